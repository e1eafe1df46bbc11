#pragma once

#include "gamecore/base/grid.h"

#include <QString>
#include <optional>

namespace puzzlebox::slide {

/// What kind of puzzle to make.
struct Spec {
    Size size;
    int gentleSteps = 0;            ///< How far it is from solved, or 0 for any shuffle.
    std::optional<QString> picture; ///< As picture.h describes. Without one, any that is built in.
};

} // namespace puzzlebox::slide
