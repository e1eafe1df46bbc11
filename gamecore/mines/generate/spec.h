#pragma once

#include "gamecore/mines/model/puzzle.h"
#include "gamecore/mines/model/technique.h"

namespace puzzlebox::mines {

/// What kind of board to make.
struct Spec {
    Size size;
    int mines = 0;
    std::optional<int> start; ///< Without one, the deal waits for the first click.
    Deal deal = Deal::NoGuess;
    std::optional<Technique> technique; ///< For a no-guess board: the hardest step that it must need.
    std::optional<Lesson> lesson;       ///< An example of it is made, and the rest does not count.
    QString hider;                      ///< As a Puzzle's.
};

} // namespace puzzlebox::mines
