// A depth-first walk. Only a cell that still has another way to try goes on the stack, so backing out of a
// dead end skips the corridors. Where cells lie in rows, all sides are read without a branch: the unvisited
// marks have a margin of a row at each end, and the cell's inner sides mask off what lay beyond the edge.
#include "gamecore/maze/generate/carve/carver.h"

#include <memory>

namespace puzzlebox::maze {
namespace {

template <typename Step, typename UnvisitedSides>
void walk(Carver& carver, Step step, UnvisitedSides unvisitedSides) {
    const int cells = carver.maze.lattice.cells();
    const int margin = carver.maze.lattice.size().columns + 1;
    std::vector<std::uint8_t> marks(cells + 2 * margin, 1);
    const auto stack = std::make_unique_for_overwrite<int[]>(cells);
    // Copies in locals, because a store to a byte might change anything that is reached by pointer.
    std::uint8_t* const unvisited = marks.data() + margin;
    const Sides* const inner = carver.maze.inner.data();
    Sides* const open = carver.maze.open.data();
    std::vector<Passage>* const log = carver.log;
    const Job& job = carver.job;
    std::ptrdiff_t cell = carver.anyCell();
    Random random = carver.random;

    unvisited[cell] = 0;
    for (int* top = stack.get();;) {
        if (const Sides free = unvisitedSides(unvisited, cell, inner[cell])) {
            const int side = anySide(free, random);
            if (log)
                log->push_back({static_cast<int>(cell), side});
            *top = static_cast<int>(cell);
            top += (free & (free - 1)) != 0;
            open[cell] |= sideBit(side);
            cell = step(cell, side);
            open[cell] = sideBit(opposite(side));
            unvisited[cell] = 0;
        } else if (top != stack.get() && !job.cancelled()) {
            cell = *--top;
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
        [down](const std::uint8_t* unvisited, std::ptrdiff_t cell, Sides inner) -> Sides {
            const auto at = [=](std::ptrdiff_t offset, int side) { return unvisited[cell + offset] << side; };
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
    walk(carver, step, [step](const std::uint8_t* unvisited, std::ptrdiff_t cell, Sides inner) {
        Sides free = 0;
        forEachSide(inner, [&](int side) { free |= unvisited[step(cell, side)] << side; });
        return free;
    });
}

} // namespace

void carveBacktracker(Carver& carver) {
    switch (carver.maze.lattice.shape()) {
    case Shape::Square:
    case Shape::Triangle: return walkRows<false>(carver);
    case Shape::Hex: return walkRows<true>(carver);
    case Shape::Circle:
    case Shape::Winding: return walkRings(carver);
    }
}

} // namespace puzzlebox::maze
