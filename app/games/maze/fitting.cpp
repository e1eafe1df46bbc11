#include "app/games/maze/fitting.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/play/recipe.h"
#include "widgets/paint/maze/paper/winding_sheet.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

constexpr int oldestToddler = 4;
/// With fewer there is nothing to solve.
constexpr int fewestCells = 12;

Size withProportions(double cells, QSizeF space) {
    const int columns = std::max(2, qRound(std::sqrt(cells * space.width() / space.height())));
    return {columns, std::max(2, qRound(cells / columns))};
}

/// The upper or lower part of a level's band, so that its mazes get harder too.
Grade narrowed(Grade grade, double share) {
    const double width = grade.below - grade.least;
    grade.least += width * share / 2;
    grade.below = grade.least + width / 2;
    return grade;
}

/// Cut out by this, a circle is crossed from rim to rim.
Stencil disc() {
    constexpr int radius = 128;
    return Stencil::of({2 * radius, 2 * radius},
                       [](int x, int y) { return std::hypot(x + 0.5 - radius, y + 0.5 - radius) < radius; });
}

/// A whole circle, turned by quarters until its start is in the top one.
Maze withStartOnTop(const Maze& maze) {
    const Lattice& lattice = maze.lattice;
    const Point start = lattice.placeOf(maze.start);
    const int quarters = 4 - 4 * start.x / lattice.rowLength(start.y);
    const auto turn = [&](int& cell) {
        const auto [x, ring] = lattice.placeOf(cell);
        cell =
            lattice.rowStart(ring) + (x + quarters * lattice.rowLength(ring) / 4) % lattice.rowLength(ring);
    };
    Maze turned = maze;
    std::ranges::fill(turned.open, 0);
    for (int cell = 0; cell < lattice.cells(); ++cell)
        maze.forEachJoined(cell, [&](int to) {
            int from = cell;
            turn(from);
            turn(to);
            forEachSide(turned.inner[from], [&](int side) {
                if (lattice.neighbour(from, side) == to)
                    turned.carve(from, side);
            });
        });
    turn(turned.start);
    std::ranges::for_each(turned.stars, turn);
    for (Lock& lock : turned.locks) {
        turn(lock.key);
        turn(lock.door);
    }
    return turned;
}

/// The ways to try, best first.
std::vector<Spec> attemptsAtLevel(const Spec& spec, bool isFree, const Fit& fit) {
    const book::Step step = fit.step;
    const QSizeF room = fit.room;
    const Size largest = MazeSheet::largestSize(spec.shape, room, fit.corridor);
    const int usualCells = levelSpecs[step.level].size.cells();
    const auto variant = [&](Size size, bool sizeIsAGuess, Algorithm algorithm) {
        Spec changed = spec;
        changed.size = size;
        changed.sizeIsAGuess = sizeIsAGuess;
        // The middle of a fine circle has no room for a goal to colour.
        if (spec.shape == Shape::Circle && !spec.stencil && step.level > 2)
            changed.stencil = disc();
        changed.algorithm = isFree ? algorithm : spec.algorithm;
        return changed;
    };
    std::vector<Spec> attempts;
    // An outline needs many cells to be recognised, and the backtracker keeps many cells easy.
    if (spec.stencil && step.level <= lastCrayonLevel) {
        const int side = likeSquares(spec.shape, step.level == 0 ? Size{9, 9} : Size{15, 15}).columns;
        const bool isWide = spec.stencil->size.columns > 1.5 * spec.stencil->size.rows;
        attempts.push_back(variant(
            {isWide ? largest.columns : std::min(side, largest.columns), std::min(side, largest.rows)}, false,
            Algorithm::Backtracker));
    }
    // The screen's first mazes have so few cells that they would look lost on a page.
    if (!spec.stencil && step.level == 0) {
        const double cells = spec.shape == Shape::Square ? 25 + 20 * step.share : 42;
        attempts.push_back(
            variant(likeSquares(spec.shape, withProportions(cells, MazeSheet::roomForWalls(room))), false,
                    Algorithm::Backtracker));
    }
    const int mostCells = Lattice(spec.shape, largest).cells();
    if (mostCells < usualCells / 2)
        return attempts;
    Spec usual = spec.stencil ? variant(withProportions(usualCells * 2.5, {1, 1}), true,
                                        step.level <= 2 ? Algorithm::HuntAndKill : spec.algorithm)
                              : variant(withProportions(usualCells, MazeSheet::roomForWalls(room)), true,
                                        spec.algorithm);
    usual.grade = narrowed(*spec.grade, step.share);
    attempts.push_back(usual);
    // Where room is short, Kruskal's many forks reach the level in the fewest cells.
    if (mostCells < usualCells * (spec.stencil ? 5 : 3))
        attempts.push_back(variant(largest, false, Algorithm::Kruskal));
    return attempts;
}

std::vector<Spec> attemptsAt(const Spec& spec, bool isFree, const Fit& fit) {
    std::vector<Spec> attempts = attemptsAtLevel(spec, isFree, fit);
    if (const Size largest = MazeSheet::largestSize(spec.shape, fit.room, fit.corridor);
        fit.mayBeEasier && Lattice(spec.shape, largest).cells() >= fewestCells) {
        Spec& smaller = attempts.emplace_back(spec);
        smaller.size = largest;
        smaller.sizeIsAGuess = false;
        smaller.grade = {.below = std::numeric_limits<double>::max(), .demand = Demand::Turns};
    }
    return attempts;
}

/// Winding mazes can be made at any difficulty, so theirs rises smoothly, through the gaps between the
/// levels' bands too.
Spec windingAttempt(Spec spec, const Fit& fit) {
    constexpr std::array<std::pair<double, double>, book::levelCount> spans{
        {{2.6, 6.5}, {8.8, 21}, {28, 58}, {75, 140}, {200, 260}}};
    const auto [first, last] = spans[fit.step.level];
    const double target = first * std::pow(last / first, fit.step.share);
    const double leeway = std::max(target * 0.12, 0.9);
    spec.grade->least = target - leeway;
    spec.grade->below = target + leeway;
    spec.room = windingRoom(fit.room, fit.corridor);
    return spec;
}

/// Where paths that wide leave no room for the level, a winding maze comes out easier.
bool isWorthItsPage(const Maze& maze, const Fit& fit) {
    const auto [score, junctions] = difficultyOf(maze);
    return maze.cellCount() >= fewestCells && junctions > 0 &&
           (fit.mayBeEasier || nearestLevel(score) >= fit.step.level);
}

} // namespace

double corridorFor(const book::PageSpec& page) {
    if (!page.step || page.step->level > lastCrayonLevel)
        return narrowestCorridor;
    return page.age && *page.age <= oldestToddler && !page.hasSize() ? toddlerCorridor : crayonCorridor;
}

double hiddenCorridorFor(const book::PageSpec& page) {
    if (!page.age || *page.age > book::oldestChild || page.hasSize())
        return narrowestCorridor;
    if (*page.age <= oldestToddler)
        return toddlerCorridor;
    return *page.age <= 6 ? 5 : (*page.age <= 9 ? 4 : 3);
}

Result<> checkFit(const PrintedMaze& printed, QSizeF room, double corridor) {
    if (printed.corridorIn(room) >= corridor)
        return {};
    const Lattice& lattice = printed.maze().lattice;
    if (lattice.isWinding())
        return Error{
            BookText::tr(
                "The winding maze does not fit: its paths would be under %1 mm. Choose a smaller one.")
                .arg(corridor)};
    const auto title = [&](Size size) {
        return sizeTitle(lattice.shape() == Shape::Circle ? Size{size.rows, size.rows} : size);
    };
    return Error{BookText::tr("A maze of %1 does not fit: its corridors would be under %2 mm. "
                              "The largest that fits is %3.")
                     .arg(title(lattice.size()), QString::number(corridor),
                          title(MazeSheet::largestSize(lattice.shape(), room, corridor)))};
}

Result<PrintedMaze> fitToRoom(const Spec& spec, bool isFree, const Fit& fit, Random& random, const Job& job) {
    const auto& [step, room, corridor, mayBeEasier] = fit;
    const QString tooFine = step.level == 0
                                ? BookText::tr("A maze at the level %1 does not fit: its corridors would be "
                                               "under %2 mm. Give it more room.")
                                : BookText::tr("A maze at the level %1 does not fit: its corridors would be "
                                               "under %2 mm. Choose an easier level or give it more room.");
    Error error{tooFine.arg(MazeText::tr(levelSpecs[step.level].title), QString::number(corridor))};
    const bool isWinding = spec.shape == Shape::Winding;
    for (const Spec& attempt :
         isWinding ? std::vector{windingAttempt(spec, fit)} : attemptsAt(spec, isFree, fit)) {
        auto maze = build(attempt, random, job);
        if (!maze) {
            error = attempt.sizeIsAGuess ? maze.error() : error;
            continue;
        }
        if (attempt.shape == Shape::Circle && !attempt.stencil)
            maze = withStartOnTop(*maze);
        if (isWinding && !isWorthItsPage(*maze, fit))
            continue;
        if (PrintedMaze printed(std::move(*maze)); printed.corridorIn(room) >= corridor)
            return printed;
    }
    return error;
}

} // namespace puzzlebox::maze
