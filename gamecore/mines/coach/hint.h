#pragma once

#include "gamecore/mines/coach/explanation.h"
#include "gamecore/play/game.h"
#include "gamecore/play/recipe.h"

namespace puzzlebox::mines {

/// The next step, to be shown in three parts: where to look, the reason, and the move.
struct Hint {
    enum class Kind : std::uint8_t {
        Start,     ///< `cell` is the start, which needs no reason.
        Certain,   ///< Open the explanation's safe cells, or flag its mines.
        WrongFlag, ///< Lift the flag from `cell`.
        Guess      ///< Nothing is certain; `cell` is the best guess.
    };

    Kind kind = Kind::Certain;
    int cell = 0;
    QString whereToLook;
    Explanation explanation;
};

/// `focus` is the cell where the player last acted. An error if the position is impossible or finished.
Result<Hint> hintFor(const Position& position, int focus, const Job& job = {});

/// Boards that practise the step: its lesson if it has one, or else the same level with its technique.
Recipe practiceFor(const Hint& hint, Recipe recipe);

/// The moves that do what the hint says.
std::vector<Move> movesOf(const Hint& hint, const Position& position);

} // namespace puzzlebox::mines
