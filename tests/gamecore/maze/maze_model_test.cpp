#include "gamecore/maze/generate/carve/carve.h"
#include "gamecore/maze/generate/furnish.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/maze_json.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/maze/solver/flood.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"

#include <map>
#include <set>
#include <thread>

namespace maze_model_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Stencil blots(Random& random) {
    Stencil stencil{{12, 9}, QBitArray(108)};
    for (int blot = 0; blot < 30; ++blot)
        stencil.dark[random.below(108)] = true;
    return stencil;
}

bool samePoint(QPointF a, QPointF b) {
    return QLineF(a, b).length() < 1e-9;
}

} // namespace

class MazeModelTest : public QObject {
    Q_OBJECT

private slots:
    void neighboursShareABorder() {
        for (const Shape shape : everyShape)
            for (const Size size : {Size{2, 2}, Size{2, 7}, Size{11, 2}, Size{13, 14}}) {
                const Maze maze(Lattice(shape, size));
                const Lattice& lattice = maze.lattice;
                for (int cell = 0; cell < lattice.cells(); ++cell)
                    forEachSide(maze.inner[cell], [&](int side) {
                        const int beyond = lattice.neighbour(cell, side);
                        QVERIFY(maze.inner[beyond] & sideBit(opposite(side)));
                        QCOMPARE(lattice.neighbour(beyond, opposite(side)), cell);
                        const QLineF ours = borderOf(lattice, lattice.placeOf(cell), side);
                        const QLineF theirs = borderOf(lattice, lattice.placeOf(beyond), opposite(side));
                        QVERIFY(samePoint(ours.center(), theirs.center()));
                        QCOMPARE(cellAt(lattice, pointAlong(lattice, cell, beyond, 0.3)), cell);
                        QCOMPARE(cellAt(lattice, pointAlong(lattice, cell, beyond, 0.7)), beyond);
                    });
            }
    }

    void pointsNearCornersFindTheirCell() {
        for (const Shape shape : {Shape::Square, Shape::Hex, Shape::Triangle}) {
            const Lattice lattice(shape, {7, 6});
            for (int cell = 0; cell < lattice.cells(); ++cell)
                forEachSide(lattice.outline(lattice.placeOf(cell)), [&](int side) {
                    const QLineF border = borderOf(lattice, lattice.placeOf(cell), side);
                    for (const QPointF corner : {border.p1(), border.p2()})
                        QCOMPARE(cellAt(lattice, corner * 0.97 + centreOf(lattice, cell) * 0.03), cell);
                });
            QCOMPARE(cellAt(lattice, {-0.1, 2}), std::nullopt);
        }
    }

    void runsHoldEveryCellOfAnAreaOnce() {
        Random random(testSeed(1));
        for (const Shape shape : everyShape) {
            const Lattice lattice(shape, {20, 12});
            for (int trial = 0; trial < 100; ++trial) {
                const QRectF area(random.below(250) / 10.0 - 3, random.below(250) / 10.0 - 3,
                                  1 + random.below(200) / 10.0, 1 + random.below(200) / 10.0);
                std::set<int> listed;
                for (const Run& run : runsWithin(lattice, area))
                    for (int x = run.first; x < run.end; ++x)
                        QVERIFY(x < lattice.rowLength(run.row) &&
                                listed.insert(lattice.rowStart(run.row) + x).second);
                for (int cell = 0; cell < lattice.cells(); ++cell)
                    QVERIFY(listed.contains(cell) ||
                            !area.adjusted(1e-4, 1e-4, -1e-4, -1e-4).contains(centreOf(lattice, cell)));
            }
        }
    }

    void everyGeneratorMakesPerfectMazes() {
        Random random(testSeed(2));
        for (const Shape shape : everyShape)
            for (size_t index = 0; index < algorithmKeys.size(); ++index)
                for (int trial = 0; trial < 24; ++trial) {
                    Spec plan{
                        shape, {2 + random.below(12), 2 + random.below(9)}, static_cast<Algorithm>(index)};
                    if (trial % 3 == 0) {
                        plan.size = {26, 18};
                        plan.stencil = blots(random);
                    }
                    if (needsSquares(plan.algorithm) && shape != Shape::Square)
                        QVERIFY(!checkSpec(plan));
                    else
                        QVERIFY2(isPerfect(built(plan, random.next())), algorithmKeys[index]);
                }
    }

    void everyStepStopsWhenItsJobIsCancelled() {
        std::stop_source source;
        source.request_stop();
        const Job job{source.get_token()};
        Random random(testSeed(1));
        for (const Shape shape : everyShape) {
            for (size_t index = 0; index < algorithmKeys.size(); ++index) {
                const auto algorithm = static_cast<Algorithm>(index);
                if (needsSquares(algorithm) && shape != Shape::Square)
                    continue;
                Maze maze(Lattice(shape, {100, 100}));
                carve(maze, {algorithm, 1}, job);
                QVERIFY2(passageCount(maze) < maze.cellCount() / 20, algorithmKeys[index]);
            }
            QVERIFY(!cutOut(blots(random), shape, {40, 40}, job));

            Maze maze = built({shape, {40, 40}, Algorithm::Wilson}, 1);
            QCOMPARE(Flood(maze, std::array{maze.start}, {}, job).order().size(), 1U);
            QCOMPARE(difficultyOf(maze, job).score, 0.0);
            QVERIFY(!addLocks(maze, 1, random, job));
            QVERIFY(!addEnemiesAndStars(maze, 0, 1, random, job));
            addLoops(maze, 100, ShortCuts::Shunned, random, job);
            QVERIFY(isPerfect(maze));
        }
    }

    void aCancelledMazeIsWholeOrNone() {
        Random random(testSeed(3));
        for (int trial = 0; trial < 60; ++trial) {
            Spec spec{everyShape[trial % 4], {24, 24}, static_cast<Algorithm>(trial / 4 % 4), 10, 2, 1, 3};
            spec.stencil = trial % 3 == 0 ? std::optional(blots(random)) : std::nullopt;
            const auto make = [&](const Job& job) {
                Random seeded(trial);
                return build(spec, seeded, job);
            };
            std::optional<Result<Maze>> cut;
            {
                const std::jthread maker([&](const std::stop_token& stop) { cut = make({stop}); });
                std::this_thread::sleep_for(std::chrono::microseconds(random.below(1500)));
            }
            if (*cut)
                QCOMPARE(toJson(**cut), toJson(*make({})));
            else
                QCOMPARE(cut->error().message, "Cancelled.");
        }
    }

    void deadEndsMatchPublishedShares() {
        for (const auto& [algorithm, share] : {std::pair{Algorithm::Backtracker, 0.10},
                                               {Algorithm::Kruskal, 0.306},
                                               {Algorithm::Wilson, 0.294},
                                               {Algorithm::Prim, 0.356},
                                               {Algorithm::HuntAndKill, 0.095}}) {
            const double ours =
                built({.size = {160, 160}, .algorithm = algorithm}, 3).deadEndCount() / 25600.0;
            QVERIFY2(std::abs(ours - share) < 0.012, qPrintable(QString::number(ours)));
        }
    }

    void wilsonDrawsEveryMazeEquallyOften() {
        constexpr int trees = 192; // The spanning trees of a 3x3 grid.
        constexpr int each = 50;
        std::map<std::vector<Sides>, int> counts;
        Random seeds(testSeed(4));
        for (int draw = 0; draw < trees * each; ++draw)
            ++counts[built({.size = {3, 3}, .algorithm = Algorithm::Wilson}, seeds.next()).open];
        QCOMPARE(std::ssize(counts), trees);
        double chiSquare = 0;
        for (const auto& [open, count] : counts)
            chiSquare += std::pow(count - each, 2) / each;
        QVERIFY(chiSquare < 257); // The 99.9th percentile.
    }

    void loopsOpenTheirShareOfDeadEnds() {
        const int before = built({.size = {40, 40}}, 5).deadEndCount();
        for (const int percent : {1, 25, 50, 100}) {
            const int after = built({.size = {40, 40}, .loops = percent}, 5).deadEndCount();
            QVERIFY(std::abs(before - after - before * percent / 100.0) <= 1.5);
        }
    }

    void aMaskKeepsItsShapeAndBridgesItsPieces() {
        const Stencil twoSquares = Stencil::of({30, 10}, [](int x, int) { return x / 10 != 1; });
        const Maze maze = built({.size = {15, 40}, .stencil = *Stencil::fromText(twoSquares.toText())}, 6);
        QCOMPARE(maze.lattice.size(), (Size{15, 5}));
        QCOMPARE(maze.cellCount(), 25 + 5 + 25);
        QVERIFY(Stencil::fromText(Stencil{{4, 4}, QBitArray(16)}.toText()).error().message.contains("empty"));
        QVERIFY(!Stencil::fromText("99999x99999:AA=="));
    }

    void buildingOrderIsTheGeneratorsOwn() {
        Maze maze = built({.size = {9, 9}, .algorithm = Algorithm::Prim, .loops = 40}, 7);
        const std::vector<Passage> order = buildingOrder(maze);
        QCOMPARE(std::ssize(order), passageCount(maze));
        std::set<int> grown{maze.lattice.neighbour(order[0].cell, order[0].side)};
        for (const auto [cell, side] : order) {
            QVERIFY(grown.contains(maze.lattice.neighbour(cell, side)));
            grown.insert(cell);
        }
        maze.origin->seed = 1;
        QCOMPARE(std::ssize(buildingOrder(maze)), passageCount(maze));
    }

    void jsonHoldsEverything() {
        Random random(testSeed(8));
        for (const Shape shape : everyShape) {
            const Maze maze =
                built({shape, {30, 20}, Algorithm::Kruskal, 10, 2, 1, 3, true, blots(random)}, 8);
            const Result<Maze> read = mazeFromJson(toJson(maze));
            QVERIFY(read);
            QVERIFY(read->open == maze.open && read->inner == maze.inner && read->patrols == maze.patrols);
            QVERIFY(read->stars == maze.stars && read->fog && read->locks[1].door == maze.locks[1].door);
            QCOMPARE(toJson(*read), toJson(maze));
        }
    }

    void badJsonIsRefusedByName_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* key, const QJsonValue& value, const char* cause) {
            static int number = 0;
            QTest::addRow("%s %d", key, ++number) << key << value << cause;
        };
        row("shape", "oval", "shape");
        row("rows", 1001, "rows");
        row("columns", 2.5, "columns");
        row("passages", "", "passages");
        row("passages", "!!==", "passages");
        row("passages", "/w==", "passages");
        row("outline", 7, "outline");
        row("start", 6, "start");
        row("goals", QJsonArray(), "goals");
        row("goals", QJsonArray{0}, "two things");
        row("stars", QJsonArray{1, 2, 3, 4}, "stars");
        row("stars", "many", "stars");
        row("keys", QJsonArray{1}, "doors");
        row("enemies", QJsonArray{QJsonArray{1, 2}, QJsonArray{1, 2}}, "enemies");
        row("enemies", QJsonArray{QJsonValue(QJsonArray{1, 4, 1, 4, 1, 4})}, "wall");
        row("enemies", QJsonArray{QJsonValue(QJsonArray{0, 1, 0, 1, 0, 1})}, "start");
        row("fog", 1, "fog");
    }

    void badJsonIsRefusedByName() {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QFETCH(QString, cause);
        QJsonObject json = toJson(drawnMaze({"#######", "#S    #", "##### #", "#G    #", "#######"}));
        QVERIFY(mazeFromJson(json));
        json[key] = value;
        const Result<Maze> read = mazeFromJson(json);
        QVERIFY(!read);
        QVERIFY2(read.error().message.contains(cause), qPrintable(read.error().message));
    }
};

TEST_CLASS(MazeModelTest)

} // namespace maze_model_test

#include "maze_model_test.moc"
