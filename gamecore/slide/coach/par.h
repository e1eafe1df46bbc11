#pragma once

#include "gamecore/play/history.h"
#include "gamecore/slide/solver/shortest_solver.h"

namespace puzzlebox::slide {

/// What a solved board's steps are measured against.
struct Par {
    int steps = 0;
    bool isShortest = false; ///< Otherwise only the best known.
    int taughtSteps = 0;
    Steps way; ///< The best that the search found.

    /// One to three. The taught method earns two, or three where nothing shorter is known.
    int starsFor(int playerSteps) const;
};

/// A win in fewer steps than the best known is the best known.
Par parAfter(Par par, const Score& score);
/// A win is the player's own unless the coach made most of its steps.
bool isPlayersWin(const Score& score, int coachedSteps);
/// The stars that a win is worth. The second is for making every step, and the third for finding a short way
/// oneself.
int starsEarned(const Par& par, const Score& score, int coachedSteps = 0);

/// Some seconds of search, which all but the hardest boards of 16 cells stay far below.
constexpr std::int64_t parNodes = 200'000'000;

Par parOf(const Board& board, ShortestSolver& solver, Budget& budget);

} // namespace puzzlebox::slide
