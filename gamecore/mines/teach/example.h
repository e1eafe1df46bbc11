#pragma once

#include "gamecore/base/random.h"
#include "gamecore/mines/layout.h"
#include "gamecore/mines/solver/position.h"
#include "gamecore/mines/teach/lesson.h"

namespace puzzlebox::mines {

/// A small board, played up to the point where a lesson's idea is the way on.
struct Example {
    static constexpr Size size{8, 6};
    static constexpr int mines = 8;

    Layout layout;
    Position position;
    std::vector<int> numbers; ///< Where the idea applies.
};

/// A fresh example. Once the idea has been used, single numbers finish the board.
Example drawExample(Lesson lesson, Random& random);

} // namespace puzzlebox::mines
