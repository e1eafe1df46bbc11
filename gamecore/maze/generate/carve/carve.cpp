#include "gamecore/maze/generate/carve/carve.h"

#include "gamecore/maze/generate/carve/carver.h"
#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {

void carve(Maze& maze, Carving origin, const Job& job, std::vector<Passage>* log) {
    constexpr std::array generators{carveBacktracker, carveKruskal,     carvePrim,    carveWilson,
                                    carveEller,       carveHuntAndKill, carveDivision};
    Carver carver{maze, Random(origin.seed), job, log};
    generators[static_cast<size_t>(origin.algorithm)](carver);
    if (needsSquares(origin.algorithm) && maze.cellCount() < maze.lattice.cells())
        carveKruskal(carver);
    maze.origin = origin;
}

std::vector<Passage> buildingOrder(const Maze& maze, const Job& job) {
    const Flood flood(maze, std::array{maze.start}, {}, job);
    Maze copy = maze;
    std::ranges::fill(copy.open, 0);
    std::vector<Passage> carved;
    // A file may name an origin that its cells do not allow.
    if (maze.origin && std::ssize(flood.order()) == maze.cellCount() &&
        (maze.lattice.shape() == Shape::Square || !needsSquares(maze.origin->algorithm)))
        carve(copy, *maze.origin, job, &carved);

    std::ranges::fill(copy.open, 0);
    std::vector<Passage> order;
    const auto add = [&](int cell, int side) {
        if (maze.open[cell] & ~copy.open[cell] & sideBit(side)) {
            copy.carve(cell, side);
            order.push_back({cell, side});
        }
    };
    for (const auto [cell, side] : carved)
        add(cell, side);
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        forEachSide(maze.open[cell], [&](int side) { add(cell, side); });
    return order;
}

} // namespace puzzlebox::maze
