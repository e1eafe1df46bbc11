#include "gamecore/slide/solver/shortest_solver.h"

#include "gamecore/slide/solver/patterns.h"
#include "gamecore/slide/solver/plain_search.h"

#include <thread>

namespace puzzlebox::slide {

std::optional<Steps> ShortestSolver::solve(const Board& board, Budget& budget, int longest) {
    const Size size = board.size();
    if (size.cells() > mostCells)
        return plainSearch(board, budget, longest);
    if (size.columns > size.rows) {
        std::optional<Steps> steps = solve(transposed(board), budget, longest);
        if (steps)
            for (int& cell : *steps)
                cell = transposedCell(transposed(size), cell);
        return steps;
    }
    const std::shared_ptr<const Patterns> patterns = patternsFor(size, budget.job());
    return patterns ? patternSearch(board, *patterns, budget, longest) : std::nullopt;
}

std::shared_ptr<const Patterns> ShortestSolver::patternsFor(Size size, const Job& job) {
    // Another job may be building tables, and whoever cancels this one is waiting for it to end.
    std::unique_lock lock(mutex_, std::defer_lock);
    while (!lock.try_lock()) {
        if (job.cancelled())
            return nullptr;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    if (const auto known = std::ranges::find(known_, size, &Patterns::size); known != known_.end())
        return *known;
    auto patterns = std::make_shared<Patterns>(size);
    return loadOrBuild(*patterns, folder_, job) ? known_.emplace_back(std::move(patterns)) : nullptr;
}

} // namespace puzzlebox::slide
