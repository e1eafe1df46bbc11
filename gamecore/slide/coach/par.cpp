#include "gamecore/slide/coach/par.h"

#include "gamecore/slide/solver/method.h"
#include "gamecore/slide/solver/quick_solver.h"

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
    constexpr int effortWithoutTables = 8;
    const bool hasTables = board.size().cells() <= ShortestSolver::mostCells;
    const Solution quick = quickSolution(board, budget.job(), hasTables ? 1 : effortWithoutTables);
    Par par{static_cast<int>(quick.steps.size()), quick.isShortest,
            static_cast<int>(taughtMethod(board).size()), quick.steps};
    if (par.isShortest || !hasTables)
        return par;
    // The quick solution is often a shortest one, and proving that spares the search its longest round.
    if (const std::optional<Steps> shorter = solver.solve(board, budget, par.steps - 2)) {
        par.steps = static_cast<int>(shorter->size());
        par.way = *shorter;
    }
    par.isShortest = !budget.ranOut();
    return par;
}

} // namespace puzzlebox::slide
