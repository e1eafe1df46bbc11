#include "gamecore/maze/generate/generate.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/generate/build_winding.h"
#include "gamecore/maze/generate/carve/carve.h"
#include "gamecore/maze/generate/detour.h"
#include "gamecore/maze/generate/ends.h"
#include "gamecore/maze/generate/furnish.h"
#include "gamecore/maze/generate/hidden_picture.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/play/recipe.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

Error noRoom(const Spec& spec) {
    return {MazeText::tr("A maze of %1 has no room for that many keys, enemies and stars. "
                         "Choose a larger size or fewer of them.")
                .arg(sizeTitle(spec.size))};
}

/// One run of draws. It is counted in cells and not in seconds, so that a seed always ends the same way.
struct Round {
    int mostDraws = 0;
    int mostCells = 0;
    bool isDemanding = false; ///< If not, only the band counts, and an outline's ends may be near each other.
};

/// A whole maze leads from top left to bottom right, or to a circle's middle from a start chosen later.
Result<Maze> layOut(const Spec& spec, Size size, Round round, const Job& job) {
    Result<Maze> maze =
        spec.stencil ? cutOut(*spec.stencil, spec.shape, size, job) : Maze(Lattice(spec.shape, size));
    if (!maze)
        return maze;
    if (!spec.stencil)
        maze->goals = {spec.shape == Shape::Circle ? 0 : maze->lattice.cells() - 1};
    else if (round.isDemanding)
        placeEndsFarApart(*maze, job);
    else
        placeEndsDiagonally(*maze, job);
    maze->fog = spec.fog;
    return maze;
}

/// What came of one draw.
struct Attempt {
    bool fits = false;
    bool lackedRoom = false;
    double growth = 1; ///< How many times larger a side should be for the next draws to fit.
    double giveaway = 0;
};

std::optional<Grade> gradeAfter(std::optional<Grade> grade, Round round, int cellsDrawn) {
    constexpr int patience = 12'000;
    if (grade && !round.isDemanding)
        grade->demand = Demand::None;
    if (grade && grade->gives && cellsDrawn > patience) {
        const double leeway = 1 + (cellsDrawn - patience) / (1.5 * patience);
        grade->least /= leeway;
        grade->below *= leeway;
    }
    return grade;
}

/// Left to chance, few routes tour the maze, and with some generators none does.
void sendOnTour(Maze& maze, Random& random, const Job& job) {
    constexpr int mostDetours = 4;
    for (int detours = 0; detours < mostDetours; ++detours) {
        const Route route = shortestRoute(maze, {maze.start}, 0, job);
        if (giveawayOf(maze, route, Demand::Tours) == 0 || !addDetour(maze, route, random, job))
            return;
    }
}

Attempt judge(const Maze& maze, const Grade& grade, const Job& job) {
    const Route route = shortestRoute(maze, {maze.start}, 0, job);
    const auto [score, junctions] = difficultyOf(maze, route, job);
    if (score < grade.least || score >= grade.below || junctions < grade.junctions)
        return {.growth = std::clamp((grade.least + grade.below) / 2 / (score + 0.01), 0.5, 2.0)};
    const double giveaway = giveawayOf(maze, route, grade.demand);
    // An outline of a dozen cells is all outer wall.
    return {.fits = true,
            .growth = giveaway > 0 && grade.demand < Demand::Tours ? 1.25 : 1,
            .giveaway = giveaway};
}

Attempt draw(Maze& maze, const Spec& spec, std::optional<Grade> grade, Random& random, const Job& job) {
    constexpr Attempt cramped{.lackedRoom = true, .growth = 1.1};
    carve(maze, {spec.algorithm, random.next()}, job);
    if (job.cancelled())
        return {};
    if (spec.shape == Shape::Circle && !spec.stencil)
        maze.start = farthestOnRim(maze, job);
    const bool tours = grade && grade->demand == Demand::Tours;
    if (tours)
        sendOnTour(maze, random, job);
    if (job.cancelled())
        return {};
    if (!addLocks(maze, spec.keys, random, job))
        return cramped;
    addLoops(maze, spec.loops, tours ? ShortCuts::Shunned : ShortCuts::Welcome, random, job);
    const Attempt attempt = grade ? judge(maze, *grade, job) : Attempt{.fits = true};
    if (job.cancelled())
        return {};
    return !attempt.fits || addEnemiesAndStars(maze, spec.enemies, spec.stars, random, job) ? attempt
                                                                                            : cramped;
}

Size scaled(Size size, double factor) {
    const auto side = [factor](int cells) { return std::clamp(qRound(cells * factor), 2, largestSide); };
    return {side(size.columns), side(size.rows)};
}

Error whyNoneFits(const Spec& spec, bool lackedRoom) {
    if (lackedRoom && spec.sizeIsAGuess)
        return {MazeText::tr("This level has no room for that many keys, enemies and stars. "
                             "Choose a harder level or fewer of them.")};
    if (lackedRoom)
        return noRoom(spec);
    return {MazeText::tr("No maze of %1 with these options came out at this level. "
                         "Choose another size, or leave the level out.")
                .arg(sizeTitle(spec.size))};
}

/// The first maze that fits and is no giveaway, or else the least of a giveaway among those that fit.
Result<Maze> bestOf(Round round, const Spec& spec, Random& random, const Job& job) {
    constexpr int drawsForEachGuess = 4;
    Size size = spec.sizeIsAGuess ? likeSquares(spec.shape, spec.size) : spec.size;
    const Size firstSize = size;
    Result<Maze> floor = layOut(spec, size, round, job);
    if (!floor)
        return floor;
    double scale = 1;
    bool lackedRoom = false;
    std::optional<Maze> best;
    double leastGiveaway = std::numeric_limits<double>::max();
    for (int draws = 1, cells = 0;
         leastGiveaway > 0 && draws <= round.mostDraws && cells < round.mostCells && !job.cancelled();
         ++draws) {
        if (spec.sizeIsAGuess && draws > 1 && draws % drawsForEachGuess == 1 &&
            scaled(firstSize, scale) != size) {
            size = scaled(firstSize, scale);
            if (auto resized = layOut(spec, size, round, job))
                floor = std::move(resized);
        }
        Maze maze = *floor;
        const Attempt attempt = draw(maze, spec, gradeAfter(spec.grade, round, cells), random, job);
        lackedRoom = lackedRoom || attempt.lackedRoom;
        cells += maze.lattice.cells();
        scale = std::clamp(scale * std::pow(attempt.growth, 0.6 / drawsForEachGuess), 0.25, 8.0);
        if (attempt.fits && attempt.giveaway < leastGiveaway) {
            best = std::move(maze);
            leastGiveaway = attempt.giveaway;
        }
    }
    if (!best)
        return whyNoneFits(spec, lackedRoom);
    return *std::move(best);
}

Result<Maze> bestHiding(const Spec& spec, Random& random, const Job& job) {
    const Result<Stencil> blocks = pictureInBlocks(spec);
    if (!blocks)
        return blocks.error();
    const Size size = spec.sizeIsAGuess ? Size{2 * blocks->size.columns, 2 * blocks->size.rows} : spec.size;
    Result<Maze> best = whyNoneFits(spec, true);
    for (int draws = 1 + 50'000 / size.cells(); draws > 0 && !job.cancelled(); --draws) {
        Maze maze = hidePicture(*blocks, size, random, job);
        maze.fog = spec.fog;
        if (job.cancelled() || !addLocks(maze, spec.keys, random, job) ||
            !addEnemiesAndStars(maze, spec.enemies, spec.stars, random, job))
            continue;
        best = std::move(maze);
        // The picture decides the rest of what a level demands.
        if (!spec.grade || lureCount(*best, routeWithoutEnemies(*best, job)) > 0)
            break;
    }
    return best;
}

Result<Maze> bestCarving(const Spec& spec, Random& random, const Job& job) {
    if (Result<Maze> maze = bestOf({400, 100'000, true}, spec, random, job); maze || job.cancelled())
        return maze;
    // Detours and far ends add difficulty, and at a fixed size that may be too much for the level.
    return bestOf({3000, 3'000'000, false}, spec, random, job);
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
    if (spec.reveal && spec.shape != Shape::Square)
        return Error{
            MazeText::tr("A hidden picture needs square cells. Choose those, or leave the picture out.")};
    if (spec.reveal && spec.loops > 0)
        return Error{MazeText::tr("A hidden picture needs a maze with only one route. Leave out the loops.")};
    if (spec.shape == Shape::Winding)
        return checkWinding(spec);
    if (spec.bridges > 0 || !spec.scene.isEmpty())
        return Error{MazeText::tr(
            "Scenes and bridges need winding paths. Choose that shape, or leave the shape out.")};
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
    if (spec.shape == Shape::Winding)
        return buildWinding(spec, random, job);
    Result<Maze> maze = spec.reveal ? bestHiding(spec, random, job) : bestCarving(spec, random, job);
    // Every step stops short when it is cancelled, so what it left is not to be trusted.
    if (job.cancelled())
        return cancellation();
    return maze;
}

} // namespace puzzlebox::maze
