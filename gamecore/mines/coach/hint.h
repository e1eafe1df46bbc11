#pragma once

#include "gamecore/mines/coach/walkthrough.h"
#include "gamecore/play/game.h"
#include "gamecore/play/recipe.h"

namespace puzzlebox::mines {

/// The way to the next cell to open. Its first page only says where to look, and its last shows the move.
struct Hint {
    enum class Kind : std::uint8_t {
        Start,     ///< `cell` is the start, which needs no reason.
        Certain,   ///< `cell` is safe, and so may others be on the last page.
        WrongFlag, ///< `cell` is safe, though it has a flag.
        Guess      ///< Nothing is certain; `cell` is the best guess.
    };

    Kind kind = Kind::Certain;
    int cell = 0;
    Walkthrough walkthrough;
    Pattern pattern = Pattern::Single; ///< The hardest in its proof.
};

/// `focus` is the cell where the player last acted. An error if the position is impossible or finished.
Result<Hint> hintFor(const Position& position, int focus, const Job& job = {});

/// Boards that practise a pattern: its lesson if it has one, or else the same level with its technique.
Recipe practiceFor(Pattern pattern, Recipe recipe);

/// The moves that do what the hint says.
std::vector<Move> movesOf(const Hint& hint, const Position& position);

} // namespace puzzlebox::mines
