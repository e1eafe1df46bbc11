#pragma once

#include "gamecore/slide/model/board.h"
#include "gamecore/slide/solver/budget.h"

#include <QString>
#include <memory>
#include <mutex>
#include <optional>

namespace puzzlebox::slide {

struct Patterns;

/// Finds shortest solutions, making the tables for a size when it first needs them. Any thread may call it.
class ShortestSolver {
public:
    /// Up to this many cells, any board can be solved. A larger one can only if it is nearly solved.
    static constexpr int mostCells = 16;

    /// Large tables are cached in `folder`, unless that is empty.
    explicit ShortestSolver(QString folder = {}) : folder_(std::move(folder)) {}

    /// `board` is solvable. Empty if it takes more than `longest` steps, or if the budget ran out.
    std::optional<Steps> solve(const Board& board, Budget& budget, int longest = anyLength);

private:
    std::shared_ptr<const Patterns> patternsFor(Size size, const Job& job);

    QString folder_;
    std::mutex mutex_;
    std::vector<std::shared_ptr<const Patterns>> known_;
};

} // namespace puzzlebox::slide
