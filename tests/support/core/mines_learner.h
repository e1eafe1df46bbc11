#pragma once

#include "gamecore/base/random.h"
#include "gamecore/mines/model/pattern.h"
#include "gamecore/play/playthrough.h"

namespace puzzlebox::testing {

/// Plays Minesweeper by the easiest proof, at an even pace but for one pattern.
struct Learner {
    std::optional<mines::Pattern> weak; ///< It takes `weakMs` over this one.
    bool gambles = false;               ///< At its weak pattern it opens a mine instead.
    bool flags = true;
    int plainMs = 300;
    int weakMs = 6000;

    /// To the end, on a fresh board. Where it must guess, it opens a mine that is not certain.
    Playthrough play(const QString& level, Random& random, const QString& deal = "no-guess") const;
};

} // namespace puzzlebox::testing
