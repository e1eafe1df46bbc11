#include "gamecore/maze/generate/furnish.h"
#include "gamecore/maze/generate/journey.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/maze_json.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/maze/solver/effort.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"

#include <set>

namespace maze_giveaway_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

/// The most that a whole maze of squares meets, worked out from its columns and rows alone.
Demand demandMetBy(const Maze& maze) {
    const Size size = maze.lattice.size();
    const Route route = shortestRoute(maze);
    const auto remoteness = [&](int cell) {
        const Point gap = size.pointOf(cell) - size.pointOf(route.back());
        return gap.x * gap.x + gap.y * gap.y;
    };
    int turns = 0;
    int onRim = 0;
    bool misleads = false;
    std::set<int> ninths;
    for (size_t step = 0; step < route.size(); ++step) {
        const auto [x, y] = size.pointOf(route[step]);
        onRim += x == 0 || y == 0 || x == size.columns - 1 || y == size.rows - 1 ? 1 : 0;
        ninths.insert(3 * x / size.columns + 3 * (3 * y / size.rows));
        if (step + 1 == route.size())
            break;
        turns += step > 0 && 2 * route[step] != route[step - 1] + route[step + 1] ? 1 : 0;
        maze.forEachJoined(route[step], [&](int way) {
            misleads = misleads || ((step == 0 || way != route[step - 1]) &&
                                    remoteness(way) < remoteness(route[step + 1]));
        });
    }
    if (turns < 3 || onRim * 5 > std::ssize(route) * 4)
        return Demand::None;
    if (!misleads)
        return Demand::Turns;
    return ninths.size() < 7 ? Demand::Misleads : Demand::Tours;
}

Spec specAt(const LevelSpec& level, Shape shape = Shape::Square) {
    return {.shape = shape,
            .size = level.size,
            .algorithm = level.algorithm,
            .grade = level.grade,
            .sizeIsAGuess = true};
}

/// A body with a neck that rises from its right, so that neither end of the diagonal is in the neck.
Stencil longNecked() {
    return Stencil::of({60, 60}, [](int x, int y) { return y >= 35 || x >= 48; });
}

} // namespace

class MazeGiveawayTest : public QObject {
    Q_OBJECT

private slots:
    void whatPassesMeetsTheDemandAtAnySize() {
        std::set<Demand> passed;
        for (const std::uint64_t seed : testSeeds(400)) {
            Random random(seed);
            const Maze maze = built({.size = {3 + random.below(12), 3 + random.below(12)},
                                     .algorithm = static_cast<Algorithm>(seed % algorithmKeys.size())},
                                    seed);
            const Route route = shortestRoute(maze);
            QCOMPARE(giveawayOf(maze, route, Demand::Turns) == 0, demandMetBy(maze) >= Demand::Turns);
            for (const Demand demand : {Demand::Misleads, Demand::Tours})
                if (giveawayOf(maze, route, demand) == 0) {
                    QVERIFY(demandMetBy(maze) >= demand);
                    passed.insert(demand);
                }
        }
        QCOMPARE(passed.size(), 2U);
    }

    void aStraightRowOfTrianglesHasNoTurn() {
        QCOMPARE(turnCount(Lattice(Shape::Triangle, {6, 2}), {0, 1, 2, 3, 4, 5}), 0);
        // Two bends of 60 degrees to the same side.
        QCOMPARE(turnCount(Lattice(Shape::Hex, {4, 3}), {0, 1, 5, 9}), 1);
    }

    void aNicheLuresNobody() {
        const Maze niche = drawnMaze({"#######", "#S  # #", "# ### #", "#    G#", "#######"});
        const Maze lure = drawnMaze({"#######", "#S    #", "# #####", "#    G#", "#######"});
        QCOMPARE(lureCount(niche, shortestRoute(niche)), 0);
        QCOMPARE(lureCount(lure, shortestRoute(lure)), 1);
    }

    void loopsThatShunShortCutsKeepTheRouteLong() {
        std::array<size_t, 2> lengths{};
        for (const std::uint64_t seed : testSeeds(10))
            for (const ShortCuts shortCuts : {ShortCuts::Welcome, ShortCuts::Shunned}) {
                Maze maze = built({.size = {24, 24}}, seed);
                Random random(seed);
                addLoops(maze, 40, shortCuts, random, {});
                lengths[static_cast<size_t>(shortCuts)] += shortestRoute(maze).size();
            }
        QVERIFY(lengths[1] > lengths[0] * 11 / 10);
    }

    void everyLevelMeetsItsDemandWithEveryGenerator() {
        for (const LevelSpec& level : levelSpecs)
            for (const std::uint64_t seed : testSeeds(14)) {
                Spec spec = specAt(level);
                spec.algorithm = static_cast<Algorithm>(seed % algorithmKeys.size());
                const Maze maze = built(spec, seed);
                QVERIFY2(demandMetBy(maze) >= level.grade.demand, level.key);
                QVERIFY(isPerfect(maze));
            }
    }

    void otherShapesAndOutlinesMeetItToo() {
        for (const LevelSpec& level : std::span(levelSpecs).first(4))
            for (const std::uint64_t seed : testSeeds(8)) {
                Spec spec = specAt(level, everyShape[seed % 4]);
                spec.stencil = seed % 8 < 4 ? std::optional(longNecked()) : std::nullopt;
                const Maze maze = built(spec, seed);
                QCOMPARE(giveawayOf(maze, shortestRoute(maze), level.grade.demand), 0.0);
            }
    }

    void theJourneyMeetsItEvenWithLoops() {
        for (const int level : {1, 2, 6, 10, 22, 30, 60}) {
            Spec spec = plainJourneySpec(level);
            spec.keys = spec.enemies = 0;
            const Demand demand = level < 5 ? Demand::Turns : (level < 20 ? Demand::Misleads : Demand::Tours);
            for (const std::uint64_t seed : testSeeds(3))
                QVERIFY(demandMetBy(built(spec, seed)) >= demand);
        }
    }

    void anOutlineIsCrossedFromEndToEnd() {
        for (const Shape shape : everyShape) {
            const Maze maze = built({.shape = shape, .size = {24, 24}, .stencil = longNecked()}, testSeed());
            const auto share = [&](int cell) {
                return centreOf(maze.lattice, cell) / extentOf(maze.lattice).width();
            };
            QVERIFY(share(maze.start).x() > 0.6 && share(maze.start).y() < 0.25);
            QVERIFY(share(maze.goals.front()).x() < 0.25);
        }
    }

    void noEndLiesInAHole() {
        // A frame with a long spur into its hole, whose tip is the farthest cell on foot.
        const Stencil spiral = Stencil::of({21, 21}, [](int x, int y) {
            const bool isFrame = std::min(x, y) == 0 || std::max(x, y) == 20;
            return isFrame || (y == 17 && x >= 3) || (x == 3 && y >= 3 && y <= 17) ||
                   (y == 3 && x >= 3 && x <= 17);
        });
        const Maze maze = built({.size = {21, 21}, .stencil = spiral}, testSeed());
        for (const int end : {maze.start, maze.goals.front()}) {
            const auto [x, y] = maze.lattice.placeOf(end);
            QVERIFY(x % 20 == 0 || y % 20 == 0);
        }
    }

    void whereTheDemandCannotBeMetTheBandDecides() {
        // Two rows are all outer wall.
        const Grade grade{5, 9, 1, false, Demand::Tours};
        const Maze maze =
            built({.size = {14, 2}, .algorithm = Algorithm::Kruskal, .grade = grade}, testSeed());
        QCOMPARE(demandMetBy(maze), Demand::None);
        QVERIFY(difficultyOf(maze).score >= grade.least && difficultyOf(maze).score < grade.below);
    }

    void farEndsGiveWayToTheBand() {
        // A hairpin: from tip to tip it is twice as hard as along its diagonal.
        const Stencil hairpin = Stencil::of({60, 7}, [](int x, int y) { return y < 3 || y > 3 || x < 3; });
        const Maze maze = built({.size = {60, 7},
                                 .algorithm = Algorithm::Kruskal,
                                 .stencil = hairpin,
                                 .grade = Grade{0, 70, 1, false, Demand::Tours}},
                                testSeed());
        QCOMPARE(maze.start, 0);
    }

    void effortCountsLengthTurnsLuresAndNarrowness() {
        QCOMPARE(effortOf(straightMaze()), 1.66); // 7 steps / 4 × (8 / 10)^¼
        // A wrong turn 4 deep, 3 steps and 2 turns: (2.32 + 3 / 4 + 2 / 2) × (4 / 10)^¼
        QCOMPARE(effortOf(drawnMaze(hook)), 3.24);
        // The same wrong turn, but it heads for the goal: (2.32 + 4 / 4 + 1 / 2 + 2) × (3 / 10)^¼
        QCOMPARE(effortOf(drawnMaze(
                     {"#######", "#S    #", "### # #", "#   # #", "# ### #", "#   #G#", "#######"})),
                 4.31);
    }

    void levelsClimbInEffortWhateverTheShape() {
        double easierMost = 0;
        for (const LevelSpec& level : levelSpecs) {
            std::vector<double> means;
            for (const Shape shape : everyShape) {
                double& mean = means.emplace_back();
                for (const std::uint64_t seed : testSeeds(4))
                    mean += effortOf(built(specAt(level, shape), seed)) / 4;
            }
            QVERIFY2(std::ranges::min(means) > std::exchange(easierMost, std::ranges::max(means)), level.key);
        }
    }

    void infoHasColumnsAndRowsWhereCellsLieInRows() {
        for (const Shape shape : everyShape) {
            const Maze maze = built({shape, {7, 5}}, testSeed());
            const QJsonObject facts = *rules().describe(toJson(maze), false);
            QCOMPARE(facts["columns"].toInt(), shape == Shape::Circle ? 0 : 7);
            QCOMPARE(facts["rows"].toInt(), shape == Shape::Circle ? 0 : 5);
            QCOMPARE(facts["effort"].toDouble(), effortOf(maze));
        }
    }
};

TEST_CLASS(MazeGiveawayTest)

} // namespace maze_giveaway_test

#include "maze_giveaway_test.moc"
