#include "gamecore/maze/generate/generate.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/generate/carve/carve.h"
#include "gamecore/maze/generate/furnish.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/maze/solver/flood.h"
#include "gamecore/play/recipe.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

Error noRoom(const Blueprint& blueprint) {
    return {Text::tr("A maze of %1 has no room for that many keys, enemies and stars. "
                     "Choose a larger size or fewer of them.")
                .arg(sizeTitle(blueprint.size))};
}

/// From top left to bottom right. A whole circle leads to its middle, and gets its start once it is carved.
void placeEnds(Maze& maze, bool isWhole) {
    const Lattice& lattice = maze.lattice;
    if (isWhole) {
        maze.goals = {lattice.shape() == Shape::Circle ? 0 : lattice.cells() - 1};
        return;
    }
    std::pair first(std::numeric_limits<double>::max(), 0);
    std::pair last(0.0, 0);
    for (int cell = 0; cell < lattice.cells(); ++cell)
        if (maze.has(cell)) {
            const std::pair along(centreOf(lattice, cell).manhattanLength(), cell);
            first = std::min(first, along);
            last = std::max(last, along);
        }
    maze.start = first.second;
    maze.goals = {last.second};
}

/// The cell of a circle's rim that is farthest from the middle. From most others the way is short.
int farthestOnRim(const Maze& maze) {
    const Flood flood(maze, maze.goals);
    const int rim = maze.lattice.rowStart(maze.lattice.size().rows - 1);
    return *std::find_if(flood.order().rbegin(), flood.order().rend(),
                         [rim](int cell) { return cell >= rim; });
}

Result<Maze> layOut(const Blueprint& blueprint, Size size) {
    Result<Maze> maze = blueprint.stencil ? cutOut(*blueprint.stencil, blueprint.shape, size)
                                          : Maze(Lattice(blueprint.shape, size));
    if (maze) {
        placeEnds(*maze, !blueprint.stencil);
        maze->fog = blueprint.fog;
    }
    return maze;
}

/// What came of one draw.
struct Attempt {
    bool fits = false;
    bool lackedRoom = false;
    double growth = 1; ///< How many times larger a side should be for the next draws to fit.
};

std::optional<Grade> gradeAfter(std::optional<Grade> grade, int cellsDrawn) {
    constexpr int patience = 12'000;
    if (grade && grade->gives && cellsDrawn > patience) {
        const double leeway = 1 + (cellsDrawn - patience) / (1.5 * patience);
        grade->least /= leeway;
        grade->below *= leeway;
    }
    return grade;
}

Attempt draw(Maze& maze, const Blueprint& blueprint, std::optional<Grade> grade, Random& random,
             const Job& job) {
    constexpr Attempt cramped{.lackedRoom = true, .growth = 1.1};
    carve(maze, {blueprint.algorithm, random.next()});
    if (blueprint.shape == Shape::Circle && !blueprint.stencil)
        maze.start = farthestOnRim(maze);
    if (!addLocks(maze, blueprint.keys, random))
        return cramped;
    addLoops(maze, blueprint.loops, random);
    if (grade) {
        const auto [score, junctions] = difficultyOf(maze);
        if (score < grade->least || score >= grade->below || junctions < grade->junctions)
            return {.growth = std::clamp((grade->least + grade->below) / 2 / (score + 0.01), 0.5, 2.0)};
    }
    if (blueprint.enemies == 0 && blueprint.stars == 0)
        return {.fits = true};

    Route route = shortestRoute(maze, {maze.start}, 0, job);
    if (blueprint.enemies > 0) {
        if (!addEnemies(maze, route, blueprint.enemies, random))
            return cramped;
        route = shortestRoute(maze, {maze.start}, 0, job); // The proof that there is a way past them.
    }
    return !route.empty() && addStars(maze, route, blueprint.stars, random) ? Attempt{.fits = true} : cramped;
}

Size scaled(Size size, double factor) {
    const auto side = [factor](int cells) { return std::clamp(qRound(cells * factor), 2, largestSide); };
    return {side(size.columns), side(size.rows)};
}

} // namespace

Size likeSquares(Shape shape, Size size) {
    if (shape == Shape::Circle) {
        const int rings = std::max(qRound(std::sqrt(size.cells() / 2.2)), 3);
        return {rings, rings};
    }
    const double stretch = std::sqrt(pitchOf(shape).height() / pitchOf(shape).width());
    return {qRound(size.columns * stretch), qRound(size.rows / stretch)};
}

Result<> checkBlueprint(const Blueprint& blueprint) {
    if (needsSquares(blueprint.algorithm) && blueprint.shape != Shape::Square)
        return Error{Text::tr("Eller and recursive division work on square cells only. "
                              "Choose square cells or another generator.")};
    constexpr int cellsForAnEnemy = 6;
    const int needed = 2 + 2 * blueprint.keys + cellsForAnEnemy * blueprint.enemies + blueprint.stars;
    if (!blueprint.sizeIsAGuess && blueprint.size.rows < needed &&
        Lattice(blueprint.shape, blueprint.size).cells() < needed)
        return noRoom(blueprint);
    return {};
}

Result<Maze> build(const Blueprint& blueprint, Random& random, const Job& job) {
    // Counted in cells and not in seconds, so that a seed always ends the same way.
    constexpr int cellBudget = 3'000'000;
    constexpr int mostDraws = 3000;
    constexpr int drawsForEachGuess = 4;
    Size size = blueprint.sizeIsAGuess ? likeSquares(blueprint.shape, blueprint.size) : blueprint.size;
    const Size firstSize = size;
    Result<Maze> floor = layOut(blueprint, size);
    double scale = 1;
    bool lackedRoom = false;
    for (int draws = 1, cells = 0; floor && draws <= mostDraws && cells < cellBudget; ++draws) {
        if (job.cancelled())
            return Error{Text::tr("Cancelled.")};
        Maze maze = *floor;
        const Attempt attempt = draw(maze, blueprint, gradeAfter(blueprint.grade, cells), random, job);
        if (attempt.fits)
            return maze;
        lackedRoom = lackedRoom || attempt.lackedRoom;
        cells += maze.lattice.cells();
        scale = std::clamp(scale * std::pow(attempt.growth, 0.6 / drawsForEachGuess), 0.25, 8.0);
        if (blueprint.sizeIsAGuess && draws % drawsForEachGuess == 0 && scaled(firstSize, scale) != size) {
            size = scaled(firstSize, scale);
            if (auto resized = layOut(blueprint, size))
                floor = std::move(resized);
        }
    }
    if (!floor)
        return floor;
    if (lackedRoom && blueprint.sizeIsAGuess)
        return Error{Text::tr("This level has no room for that many keys, enemies and stars. "
                              "Choose a harder level or fewer of them.")};
    if (lackedRoom)
        return noRoom(blueprint);
    return Error{Text::tr("No maze of %1 with these options came out at this level. "
                          "Choose another size, or leave the level out.")
                     .arg(sizeTitle(blueprint.size))};
}

} // namespace puzzlebox::maze
