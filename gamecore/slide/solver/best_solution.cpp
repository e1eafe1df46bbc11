#include "gamecore/slide/solver/best_solution.h"

#include "gamecore/slide/solver/quick_solver.h"

namespace puzzlebox::slide {

Solution bestSolution(const Board& board, ShortestSolver& solver, Budget& budget) {
    if (board.size().cells() > ShortestSolver::mostCells)
        return quickSolution(board, budget.job(), Effort::Thorough);
    // Most boards are settled in less time than a beam would take.
    Budget brief(std::min<std::int64_t>(budget.left(), 300'000), budget.job());
    if (std::optional<Steps> steps = solver.solve(board, brief))
        return {std::move(*steps), true};
    // The quick solution is often a shortest one, and proving that spares the search its longest round.
    Solution best = quickSolution(board, {budget.job().stop, {}});
    if (best.isShortest)
        return best;
    // Only a first guess: each round of the search makes a better one.
    budget.expect(1'000'000'000);
    if (std::optional<Steps> steps = solver.solve(board, budget, static_cast<int>(best.steps.size()) - 2))
        return {std::move(*steps), true};
    best.isShortest = !budget.ranOut();
    return best;
}

} // namespace puzzlebox::slide
