// A depth-first walk with no stack. One byte for each cell says whether it is still unvisited (the low
// bit) and which side leads back. Where cells lie in rows, all sides are read without a branch: the bytes
// have a margin of a row at each end, and the cell's inner sides mask off what lay beyond the edge.
#include "gamecore/maze/carve/carver.h"

namespace puzzlebox::maze {
namespace {

constexpr std::uint8_t unvisited = 1;

template <typename Step, typename UnvisitedSides>
void walk(Carver& carver, Step step, UnvisitedSides unvisitedSides) {
    const int margin = carver.maze.lattice.size().columns + 1;
    std::vector<std::uint8_t> storage(carver.maze.lattice.cells() + 2 * margin, unvisited);
    // Copies in locals, because a store to a byte might change anything that is reached by pointer.
    std::uint8_t* const marks = storage.data() + margin;
    const Sides* const inner = carver.maze.inner.data();
    Sides* const open = carver.maze.open.data();
    std::vector<Passage>* const log = carver.log;
    const std::ptrdiff_t root = carver.anyCell();
    Random random = carver.random;

    marks[root] = 0;
    for (std::ptrdiff_t cell = root;;) {
        if (const Sides free = unvisitedSides(marks, cell, inner[cell])) {
            const int side = anySide(free, random);
            if (log)
                log->push_back({static_cast<int>(cell), side});
            open[cell] |= sideBit(side);
            cell = step(cell, side);
            open[cell] = sideBit(opposite(side));
            marks[cell] = static_cast<std::uint8_t>(opposite(side) * 2);
        } else if (cell != root) {
            cell = step(cell, marks[cell] / 2);
        } else {
            return;
        }
    }
}

template <bool withDiagonals>
void walkRows(Carver& carver) {
    const auto offsets = carver.maze.lattice.offsets();
    const std::ptrdiff_t down = offsets[South];
    walk(
        carver, [&offsets](std::ptrdiff_t cell, int side) { return cell + offsets[side]; },
        [down](const std::uint8_t* marks, std::ptrdiff_t cell, Sides inner) -> Sides {
            const auto at = [=](std::ptrdiff_t offset, int side) {
                return (marks[cell + offset] & unvisited) << side;
            };
            int free = at(1, East) | at(-1, West) | at(down, South) | at(-down, North);
            if constexpr (withDiagonals)
                free |= at(down + 1, SouthEast) | at(-down - 1, NorthWest) | at(down - 1, SouthWest) |
                        at(1 - down, NorthEast);
            return free & inner;
        });
}

void walkRings(Carver& carver) {
    const auto step = [&lattice = carver.maze.lattice](std::ptrdiff_t cell, int side) {
        return lattice.neighbour(static_cast<int>(cell), side);
    };
    walk(carver, step, [step](const std::uint8_t* marks, std::ptrdiff_t cell, Sides inner) {
        Sides free = 0;
        forEachSide(inner, [&](int side) { free |= (marks[step(cell, side)] & unvisited) << side; });
        return free;
    });
}

} // namespace

void carveBacktracker(Carver& carver) {
    switch (carver.maze.lattice.shape()) {
    case Shape::Square:
    case Shape::Triangle: return walkRows<false>(carver);
    case Shape::Hex: return walkRows<true>(carver);
    case Shape::Circle: return walkRings(carver);
    }
}

} // namespace puzzlebox::maze
