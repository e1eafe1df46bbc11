#pragma once

#include "gamecore/edit/draft.h"
#include "gamecore/maze/solver/route.h"

namespace puzzlebox::maze {

/// Whether there is a way through, and how hard it is.
struct MazeAppraisal final : Appraisal {
    MazeAppraisal(const std::shared_ptr<const Maze>& maze, const Job& job);

    Route way;
    /// By cell, where walls part the start from the goal: how far the player could get. Otherwise empty.
    std::vector<bool> reached;
};

} // namespace puzzlebox::maze
