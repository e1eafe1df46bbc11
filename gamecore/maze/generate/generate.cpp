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

Error noRoom(const Spec& spec) {
    return {MazeText::tr("A maze of %1 has no room for that many keys, enemies and stars. "
                         "Choose a larger size or fewer of them.")
                .arg(sizeTitle(spec.size))};
}

/// From top left to bottom right. A whole circle leads to its middle, and gets its start once it is carved.
void placeEnds(Maze& maze, bool isWhole, const Job& job) {
    const Lattice& lattice = maze.lattice;
    if (isWhole) {
        maze.goals = {lattice.shape() == Shape::Circle ? 0 : lattice.cells() - 1};
        return;
    }
    std::pair first(std::numeric_limits<double>::max(), 0);
    std::pair last(0.0, 0);
    for (int cell = 0; cell < lattice.cells() && !job.cancelled(); ++cell)
        if (maze.has(cell)) {
            const std::pair along(centreOf(lattice, cell).manhattanLength(), cell);
            first = std::min(first, along);
            last = std::max(last, along);
        }
    maze.start = first.second;
    maze.goals = {last.second};
}

/// The cell of a circle's rim that is farthest from the middle. From most others the way is short.
int farthestOnRim(const Maze& maze, const Job& job) {
    const Flood flood(maze, maze.goals, {}, job);
    if (job.cancelled())
        return maze.start;
    const int rim = maze.lattice.rowStart(maze.lattice.size().rows - 1);
    return *std::find_if(flood.order().rbegin(), flood.order().rend(),
                         [rim](int cell) { return cell >= rim; });
}

Result<Maze> layOut(const Spec& spec, Size size, const Job& job) {
    Result<Maze> maze =
        spec.stencil ? cutOut(*spec.stencil, spec.shape, size, job) : Maze(Lattice(spec.shape, size));
    if (maze) {
        placeEnds(*maze, !spec.stencil, job);
        maze->fog = spec.fog;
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

Attempt draw(Maze& maze, const Spec& spec, std::optional<Grade> grade, Random& random, const Job& job) {
    constexpr Attempt cramped{.lackedRoom = true, .growth = 1.1};
    carve(maze, {spec.algorithm, random.next()}, job);
    if (job.cancelled())
        return {};
    if (spec.shape == Shape::Circle && !spec.stencil)
        maze.start = farthestOnRim(maze, job);
    if (!addLocks(maze, spec.keys, random, job))
        return cramped;
    addLoops(maze, spec.loops, random, job);
    if (grade) {
        const auto [score, junctions] = difficultyOf(maze, job);
        if (score < grade->least || score >= grade->below || junctions < grade->junctions)
            return {.growth = std::clamp((grade->least + grade->below) / 2 / (score + 0.01), 0.5, 2.0)};
    }
    if (job.cancelled())
        return {};
    if (spec.enemies == 0 && spec.stars == 0)
        return {.fits = true};

    Route route = shortestRoute(maze, {maze.start}, 0, job);
    if (spec.enemies > 0) {
        if (route.empty() || !addEnemies(maze, route, spec.enemies, random))
            return cramped;
        route = shortestRoute(maze, {maze.start}, 0, job); // The proof that there is a way past them.
    }
    return !route.empty() && addStars(maze, route, spec.stars, random, job) ? Attempt{.fits = true} : cramped;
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

Result<> checkSpec(const Spec& spec) {
    if (needsSquares(spec.algorithm) && spec.shape != Shape::Square)
        return Error{MazeText::tr("Eller and recursive division work on square cells only. "
                                  "Choose square cells or another generator.")};
    constexpr int cellsForAnEnemy = 6;
    const int needed = 2 + 2 * spec.keys + cellsForAnEnemy * spec.enemies + spec.stars;
    if (!spec.sizeIsAGuess && spec.size.rows < needed && Lattice(spec.shape, spec.size).cells() < needed)
        return noRoom(spec);
    return {};
}

Result<Maze> build(const Spec& spec, Random& random, const Job& job) {
    // Counted in cells and not in seconds, so that a seed always ends the same way.
    constexpr int cellBudget = 3'000'000;
    constexpr int mostDraws = 3000;
    constexpr int drawsForEachGuess = 4;
    Size size = spec.sizeIsAGuess ? likeSquares(spec.shape, spec.size) : spec.size;
    const Size firstSize = size;
    Result<Maze> floor = layOut(spec, size, job);
    double scale = 1;
    bool lackedRoom = false;
    for (int draws = 1, cells = 0; floor && draws <= mostDraws && cells < cellBudget && !job.cancelled();
         ++draws) {
        Maze maze = *floor;
        const Attempt attempt = draw(maze, spec, gradeAfter(spec.grade, cells), random, job);
        // Every step stops short when it is cancelled, so what it left is not to be trusted.
        if (attempt.fits && !job.cancelled())
            return maze;
        lackedRoom = lackedRoom || attempt.lackedRoom;
        cells += maze.lattice.cells();
        scale = std::clamp(scale * std::pow(attempt.growth, 0.6 / drawsForEachGuess), 0.25, 8.0);
        if (spec.sizeIsAGuess && draws % drawsForEachGuess == 0 && scaled(firstSize, scale) != size) {
            size = scaled(firstSize, scale);
            if (auto resized = layOut(spec, size, job))
                floor = std::move(resized);
        }
    }
    if (job.cancelled())
        return Error{MazeText::tr("Cancelled.")};
    if (!floor)
        return floor;
    if (lackedRoom && spec.sizeIsAGuess)
        return Error{MazeText::tr("This level has no room for that many keys, enemies and stars. "
                                  "Choose a harder level or fewer of them.")};
    if (lackedRoom)
        return noRoom(spec);
    return Error{MazeText::tr("No maze of %1 with these options came out at this level. "
                              "Choose another size, or leave the level out.")
                     .arg(sizeTitle(spec.size))};
}

} // namespace puzzlebox::maze
