#include "gamecore/slide/coach/par.h"

#include "gamecore/slide/solver/best_solution.h"
#include "gamecore/slide/solver/method.h"

namespace puzzlebox::slide {

int Par::starsFor(int playerSteps) const {
    if (playerSteps <= steps || (playerSteps <= steps + steps / 4 && playerSteps < taughtSteps))
        return 3;
    // A person who uses the method does not take the gap the very best way each time.
    return playerSteps <= taughtSteps + taughtSteps / 2 ? 2 : 1;
}

Par parAfter(Par par, const Score& score) {
    if (score.status == Status::Won)
        par.steps = std::min(par.steps, score.steps);
    return par;
}

bool isPlayersWin(const Score& score, int coachedSteps) {
    return 2 * coachedSteps <= score.steps;
}

int starsEarned(const Par& par, const Score& score, int coachedSteps) {
    if (coachedSteps > 0)
        return isPlayersWin(score, coachedSteps) ? 1 : 0;
    return std::min(par.starsFor(score.steps), score.assisted ? 2 : 3);
}

Par parOf(const Board& board, ShortestSolver& solver, Budget& budget) {
    const Solution best = bestSolution(board, solver, budget);
    return {static_cast<int>(best.steps.size()), best.isShortest,
            static_cast<int>(taughtMethod(board).size()), best.steps};
}

} // namespace puzzlebox::slide
