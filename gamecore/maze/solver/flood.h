#pragma once

#include "gamecore/base/job.h"
#include "gamecore/maze/model/maze.h"

#include <span>

namespace puzzlebox::maze {

/// A breadth-first spread along passages, blind to doors and enemies.
class Flood {
public:
    /// It stops at the first of `targets` that it meets, when it has been everywhere it can, or when the
    /// job is cancelled.
    Flood(const Maze& maze, std::span<const int> sources, std::span<const int> targets = {},
          const Job& job = {});

    /// The cells reached, nearest first. The last is the target, if one was met.
    const std::vector<int>& order() const { return order_; }
    /// The same without the sources.
    std::span<const int> beyondSources() const { return std::span(order_).subspan(sourceCount_); }
    bool metTarget() const { return metTarget_; }
    /// The cell from which a reached cell, other than a source, was reached.
    int parentOf(int cell) const { return lattice_.neighbour(cell, marks_[cell] % sideCount); }
    /// By cell, how many steps it lies from the nearest source. 0 if it was not reached.
    std::vector<int> distances() const;
    /// From the first source to a cell reached from it.
    std::vector<int> routeTo(int cell) const;

private:
    const Lattice& lattice_;
    std::vector<std::uint8_t> marks_;
    std::vector<int> order_;
    int sourceCount_ = 0;
    bool metTarget_ = false;
};

} // namespace puzzlebox::maze
