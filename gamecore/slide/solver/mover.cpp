#include "gamecore/slide/solver/mover.h"

#include <cstdlib>

namespace puzzlebox::slide {

Steps stepsOf(const std::vector<Advice>& notes) {
    Steps steps(notes.size());
    std::ranges::transform(notes, steps.begin(), &Advice::cell);
    return steps;
}

Mover::Mover(const Board& board)
    : size_(board.size()), firstGap_(board.gap()), tiles_(board.tiles()), cells_(size_.cells()),
      points_(size_.cells()), neighbours_(neighboursOf(size_)), locked_(size_.cells()),
      reach_(size_.cells()) {
    for (int cell = 0; cell < size_.cells(); ++cell) {
        cells_[tiles_[cell]] = cell;
        points_[cell] = size_.pointOf(cell);
    }
}

void Mover::step(int cell) {
    if (!notes_.empty() && cell == (notes_.size() == 1 ? firstGap_ : notes_[notes_.size() - 2].cell))
        notes_.pop_back();
    else
        notes_.push_back({cell, aim_});
    const int tile = tiles_[cell];
    std::swap(tiles_[gap()], tiles_[cell]);
    std::swap(cells_[0], cells_[tile]);
}

void Mover::moveGapTo(int cell) {
    moveGapToNearer(cell, cell);
}

void Mover::carry(int tile, int target) {
    while (cellOf(tile) != target) {
        const int cell = cellOf(tile);
        const Point away = points_[target] - points_[cell];
        int across = cell + (away.x < 0 ? -1 : 1);
        int along = cell + (away.y < 0 ? -1 : 1) * size_.columns;
        if (away.x == 0 || locked_[across] != 0)
            across = along;
        else if (away.y == 0 || locked_[along] != 0)
            along = across;
        // A zigzag costs three steps a cell and a straight line five, so keep both ways open for longest.
        if (std::abs(away.y) > std::abs(away.x))
            std::swap(across, along);
        lock(cell);
        moveGapToNearer(across, along);
        lock(cell, false);
        step(cell);
    }
}

void Mover::moveGapToNearer(int first, int second) {
    reach_[gap()] = {++search_, 0, 0, gap()};
    queue_.assign(1, gap());
    std::size_t next = 0;
    for (; queue_.at(next) != first && queue_[next] != second; ++next)
        spreadFrom(queue_[next]);
    const bool firstIsAsNear =
        reach_[first].search == search_ && reach_[first].steps == reach_[queue_[next]].steps;

    queue_.clear();
    for (int cell = firstIsAsNear ? first : second; cell != gap(); cell = reach_[cell].from)
        queue_.push_back(cell);
    std::for_each(queue_.rbegin(), queue_.rend(), [this](int cell) { step(cell); });
}

void Mover::spreadFrom(int cell) {
    const Reach here = reach_[cell];
    for (const int next : neighbours_[cell]) {
        Reach& there = reach_[next];
        const bool isNew = there.search != search_;
        if (locked_[next] != 0 || (!isNew && there.steps <= here.steps))
            continue;
        const int home = tiles_[next] - 1;
        const int harm = here.harm + distance(cell, home) - distance(next, home);
        if (isNew)
            queue_.push_back(next);
        if (isNew || harm < there.harm)
            there = {search_, here.steps + 1, harm, cell};
    }
}

int Mover::distance(int from, int to) const {
    const Point away = points_[to] - points_[from];
    return std::abs(away.x) + std::abs(away.y);
}

} // namespace puzzlebox::slide
