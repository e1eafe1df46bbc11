// One byte for each cell holds the side that leads back. Leaving that side out of a cell's passages makes
// a corridor cell yield exactly one new cell, which the processor predicts well.
#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {

Flood::Flood(const Maze& maze, std::span<const int> sources, std::span<const int> targets, const Job& job)
    : lattice_(maze.lattice), marks_(maze.lattice.cells()), order_(maze.lattice.cells()) {
    constexpr std::uint8_t reached = 8;
    constexpr std::uint8_t target = 16;
    std::uint8_t* const marks = marks_.data();
    const Sides* const open = maze.open.data();
    int* const queue = order_.data();
    for (const int cell : targets)
        marks[cell] = target;
    int tail = 0;
    for (const int cell : sources)
        if (!(marks[cell] & reached)) {
            marks[cell] |= reached;
            queue[tail++] = cell;
        }
    const int sourceCount = sourceCount_ = tail;

    for (int head = 0; head < tail && !job.cancelled(); ++head) {
        const int cell = queue[head];
        if (marks[cell] & target) {
            metTarget_ = true;
            tail = head + 1;
            sourceCount_ = std::min(sourceCount, tail);
            break;
        }
        const Sides back = head < sourceCount ? 0 : sideBit(marks[cell] % sideCount);
        forEachSide(open[cell] ^ back, [&](int side) {
            const int next = maze.lattice.neighbour(cell, side);
            if (!(marks[next] & reached)) {
                marks[next] |= reached | opposite(side);
                queue[tail++] = next;
            }
        });
    }
    order_.resize(tail);
}

std::vector<int> Flood::distances() const {
    std::vector<int> steps(lattice_.cells());
    for (const int cell : beyondSources())
        steps[cell] = steps[parentOf(cell)] + 1;
    return steps;
}

std::vector<int> Flood::routeTo(int cell) const {
    std::vector<int> route{cell};
    while (cell != order_.front())
        route.push_back(cell = parentOf(cell));
    std::ranges::reverse(route);
    return route;
}

} // namespace puzzlebox::maze
