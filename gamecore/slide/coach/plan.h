#pragma once

#include "gamecore/base/job.h"
#include "gamecore/slide/solver/method.h"

#include <optional>
#include <span>

namespace puzzlebox::slide {

/// A whole way to the goal, from which hints are read. A solver that is not exact could lead round in a
/// circle if asked afresh at each step; keeping the plan while the player is on it rules that out.
class Plan {
public:
    /// As short as can be found at once.
    static Plan quick(const Board& board, const Job& job = {});
    /// The method that a person can learn, with a reason for every step.
    static Plan taught(const Board& board, Method method = Method::Rows);

    /// Finds `board` on the plan, a little ahead of where it last was or behind. False if the player has
    /// strayed, and needs a new plan.
    bool catchUp(const Board& board);

    /// The step from there; nothing at the goal.
    std::optional<Advice> next() const;
    /// The next `count` steps, or as many as are left.
    std::span<const Advice> ahead(int count) const {
        return std::span(steps_).subspan(done_, std::min(count, stepsLeft()));
    }
    int stepsLeft() const { return static_cast<int>(steps_.size()) - done_; }

private:
    Plan(const Board& board, std::vector<Advice> steps);

    bool seek(const Board& board, int direction);

    int firstGap_;
    std::vector<Advice> steps_;
    int done_ = 0;
    Board board_; ///< After `done_` steps.
};

} // namespace puzzlebox::slide
