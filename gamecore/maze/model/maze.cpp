#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

Maze::Maze(Lattice cells) : lattice(std::move(cells)), inner(lattice.innerSides()), open(inner.size()) {}

int Maze::cellCount() const {
    return lattice.cells() - static_cast<int>(std::ranges::count(inner, 0));
}

int Maze::deadEndCount() const {
    return static_cast<int>(std::ranges::count_if(open, [](Sides sides) { return countOf(sides) == 1; }));
}

bool Maze::isPatrolled(int cell) const {
    return std::ranges::any_of(patrols,
                               [cell](const Patrol& round) { return std::ranges::count(round, cell); });
}

Items Maze::itemsAt(int cell) const {
    Items items = 0;
    for (int lock = 0; lock < std::ssize(locks); ++lock)
        items |= locks[lock].key == cell ? keyBit(lock) : 0;
    for (int star = 0; star < std::ssize(stars); ++star)
        items |= stars[star] == cell ? starBit(star) : 0;
    return items;
}

Items Maze::keyFor(int cell) const {
    for (int lock = 0; lock < std::ssize(locks); ++lock)
        if (locks[lock].door == cell)
            return keyBit(lock);
    return 0;
}

bool Maze::meetsEnemy(int from, int to, int beat) const {
    return std::ranges::any_of(patrols, [=](const Patrol& round) {
        const int next = round[(beat + 1) % beatsInRound];
        return next == to || (next == from && round[beat] == to);
    });
}

std::optional<int> Maze::passageTo(int from, int to) const {
    for (int side = 0; side < sideCount; ++side)
        if ((open[from] & sideBit(side)) && lattice.neighbour(from, side) == to)
            return side;
    return std::nullopt;
}

void Maze::cutAway(int cell) {
    forEachSide(inner[cell],
                [&](int side) { inner[lattice.neighbour(cell, side)] &= ~sideBit(opposite(side)); });
    inner[cell] = 0;
}

} // namespace puzzlebox::maze
