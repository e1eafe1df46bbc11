#include "gamecore/slide/coach/plan.h"

#include "gamecore/slide/solver/quick_solver.h"

namespace puzzlebox::slide {

Plan::Plan(const Board& board, std::vector<Advice> steps)
    : firstGap_(board.gap()), steps_(std::move(steps)), board_(board) {}

Plan Plan::quick(const Board& board, const Job& job) {
    std::vector<Advice> steps;
    for (const int cell : quickSolution(board, job).steps)
        steps.push_back({cell, {}});
    return {board, std::move(steps)};
}

Plan Plan::taught(const Board& board, Method method) {
    return {board, taughtMethod(board, method)};
}

bool Plan::catchUp(const Board& board) {
    return board == board_ || seek(board, 1) || seek(board, -1);
}

std::optional<Advice> Plan::next() const {
    return stepsLeft() > 0 ? std::optional(steps_[done_]) : std::nullopt;
}

bool Plan::seek(const Board& board, int direction) {
    constexpr int furthest = 64; // More than one push of a whole row.
    Board there = board_;
    const int last = std::min(done_ + furthest, static_cast<int>(steps_.size()));
    for (int done = done_ + direction; done >= std::max(done_ - furthest, 0) && done <= last;
         done += direction) {
        there.push(done == 0 ? firstGap_ : steps_[done - 1].cell);
        if (there == board) {
            done_ = done;
            board_ = board;
            return true;
        }
    }
    return false;
}

} // namespace puzzlebox::slide
