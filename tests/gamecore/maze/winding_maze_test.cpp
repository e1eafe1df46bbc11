#include "gamecore/maze/game/steering.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/site/depths.h"
#include "gamecore/maze/generate/site/outline_site.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/maze_json.h"
#include "gamecore/maze/solver/difficulty.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"

#include <QJsonDocument>
#include <set>

namespace winding_maze_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

double distanceToLine(QPointF point, const QLineF& line) {
    double least = std::numeric_limits<double>::max();
    for (int step = 0; step <= 200; ++step)
        least = std::min(least, QLineF(point, line.pointAt(step / 200.0)).length());
    return least;
}

/// The passages that cross. Any others that come within a path and its two edges of each other fail the test.
int crossingsIn(const Network& network) {
    const auto lineOf = [&](Link link) { return QLineF(network.places[link.a], network.places[link.b]); };
    int crossings = 0;
    for (auto one = network.links.begin(); one != network.links.end(); ++one)
        for (auto other = network.links.begin(); other != one; ++other) {
            const QLineF a = lineOf(*one);
            const QLineF b = lineOf(*other);
            if (QLineF(a.center(), b.center()).length() > (a.length() + b.length()) / 2 + 1.3 ||
                std::set{one->a, one->b, other->a, other->b}.size() < 4)
                continue;
            crossings += a.intersects(b) == QLineF::BoundedIntersection ? 1 : 0;
            if (std::min({distanceToLine(a.p1(), b), distanceToLine(a.p2(), b), distanceToLine(b.p1(), a),
                          distanceToLine(b.p2(), a)}) < 1.3)
                return -1;
        }
    return crossings;
}

/// A ring with a block beside it: a hole, and two pieces.
Stencil ringAndBlock() {
    return Stencil::of({400, 200}, [](int x, int y) {
        const double radius = std::hypot(x - 100, y - 100);
        return (radius < 98 && radius > 35) || (x > 250 && y > 20 && y < 180);
    });
}

} // namespace

class WindingMazeTest : public QObject {
    Q_OBJECT

private slots:
    void depthsAreDistancesToTheNearestLightPixel() {
        Random random(testSeed());
        for (const int sparseness : {2, 9, 200}) {
            const Stencil stencil =
                Stencil::of({23, 17}, [&](int, int) { return random.below(sparseness) > 0; });
            const Depths depths(stencil);
            for (int cell = 0; cell < stencil.size.cells(); ++cell) {
                const Point pixel = stencil.size.pointOf(cell);
                double nearest = 99;
                for (int y = -1; y <= 17; ++y)
                    for (int x = -1; x <= 23; ++x)
                        if (!stencil.isDark({x, y}))
                            nearest = std::min(nearest, std::hypot(x - pixel.x, y - pixel.y));
                QVERIFY(std::abs(depths.at(pixel) - std::max(nearest - 0.5, 0.0)) < 1e-4);
            }
        }
    }

    void everyLevelIsAPerfectMazeInItsBand() {
        for (int level = 0; level < std::ssize(levelSpecs); ++level)
            for (const std::uint64_t seed : testSeeds(level < 3 ? 12 : 2)) {
                const Maze maze = built(windingSpec(level), seed);
                const Grade grade = levelSpecs[level].grade;
                QVERIFY(isPerfect(maze));
                QCOMPARE(crossingsIn(maze.lattice.network()), 0);
                const double score = difficultyOf(maze).score;
                QVERIFY(score >= grade.least && score < grade.below);
                QCOMPARE(giveawayOf(maze, shortestRoute(maze), grade.demand), 0);
            }
    }

    void onlyBridgesCross() {
        for (const int bridges : {1, 3, mostBridges})
            for (const std::uint64_t seed : testSeeds(3)) {
                Spec spec = windingSpec(2);
                spec.bridges = bridges;
                const Maze maze = built(spec, seed);
                QVERIFY(isPerfect(maze));
                QCOMPARE(std::ssize(maze.lattice.network().bridges), bridges);
                QCOMPARE(crossingsIn(maze.lattice.network()), bridges);
            }
    }

    void pathsFillEachPieceOfAnOutlineAndKeepOutOfItsHoles() {
        for (const std::uint64_t seed : testSeeds(4)) {
            const Maze maze =
                built({.shape = Shape::Winding, .size = {28, 14}, .stencil = ringAndBlock()}, seed);
            const Network& network = maze.lattice.network();
            QVERIFY(isPerfect(maze));
            QCOMPARE(crossingsIn(network), 0);
            QCOMPARE(network.silhouette.size(), 3U);
            double left = 999;
            double right = 0;
            double top = 999;
            for (const Contour& contour : network.silhouette)
                for (const QPointF point : contour) {
                    left = std::min(left, point.x());
                    right = std::max(right, point.x());
                    top = std::min(top, point.y());
                }
            std::array<int, 2> inPiece{};
            for (int cell = 0; cell < maze.lattice.cells(); ++cell) {
                const QPoint pixel =
                    ((network.places[cell] - QPointF(left, top)) * 397 / (right - left)).toPoint() +
                    QPoint(3, 3);
                if (cell == maze.start || maze.isGoal(cell))
                    continue;
                QVERIFY(ringAndBlock().isDark({pixel.x(), pixel.y()}));
                ++inPiece[pixel.x() > 225 ? 1 : 0];
            }
            QVERIFY(inPiece[0] > 90 && inPiece[1] > 90);
        }
    }

    void aContourHasNoStaircase() {
        const auto contours = contoursOf(
            Stencil::of({220, 220}, [](int x, int y) { return std::hypot(x - 109.5, y - 109.5) < 100; }));
        QCOMPARE(contours.size(), 1U);
        for (const QPointF point : contours.front())
            QVERIFY(std::abs(QLineF({110, 110}, point).length() - 100) < 0.35);
    }

    void pathsAreAsWideAsTheRoomDemands() {
        Spec spec = windingSpec(1);
        spec.room = QSizeF(16, 14);
        const QSizeF extent = extentOf(built(spec, testSeed()).lattice);
        QVERIFY(extent.width() <= 16 && extent.height() <= 14);
    }

    void itsThingsCanAllBeReachedAndItReadsBackTheSame() {
        for (const std::uint64_t seed : testSeeds(6)) {
            Spec spec = windingSpec(2);
            std::tie(spec.keys, spec.enemies, spec.stars, spec.bridges) = std::tuple(2, 2, 3, 1);
            spec.loops = seed % 2 == 0 ? 50 : 0;
            const Maze made = built(spec, seed);
            QCOMPARE(isPerfect(made), spec.loops == 0);
            QCOMPARE(crossingsIn(made.lattice.network()), 1);
            const auto read =
                mazeFromJson(QJsonDocument::fromJson(QJsonDocument(toJson(made)).toJson()).object());
            QVERIFY(read);
            QCOMPARE(toJson(*read), toJson(made));
            MazeGame game = gameOn(*read);
            const Route route = shortestRoute(made, {made.start}, starBit(0) | starBit(1) | starBit(2));
            for (const int cell : std::span(route).subspan(1))
                QVERIFY(game.play(moveTo(game, cell)) && !game.wasCaught());
            QCOMPARE(game.status(), Status::Won);
            QCOMPARE(game.starsHeld(), 3);
        }
    }

    void theFourArrowsReachEveryCell() {
        for (const std::uint64_t seed : testSeeds(6)) {
            Spec spec{.shape = Shape::Winding, .size = {28, 14}, .loops = 50, .stencil = ringAndBlock()};
            const Maze maze = built(spec, seed);
            for (int cell = 0; cell < maze.lattice.cells(); ++cell) {
                std::set<int> reached;
                for (const QPointF key : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
                    if (const auto ways = waysToward(maze, cell, key); !ways.empty())
                        reached.insert({branchToward(maze, cell, ways, key.transposed()),
                                        branchToward(maze, cell, ways, -key.transposed())});
                QCOMPARE(std::ssize(reached), countOf(maze.open[cell]));
            }
        }
    }

    void aDamagedFileIsRefusedByTheFieldsName_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("words");
        const std::array<std::array<const char*, 3>, 11> rows{{{"extent", "[0, 5]", "extent"},
                                                               {"extent", "[1e9, 1e9]", "extent"},
                                                               {"places", "[[1, 1], [-3, 2]]", "places"},
                                                               {"links", "[[0, 0]]", "links"},
                                                               {"links", "[[0, 99999]]", "links"},
                                                               {"links", "[[0, 1], [1, 0]]", "linked twice"},
                                                               {"links", "[[0, 1]]", "from 1 to 4 links"},
                                                               {"bridges", "[[[0, 1], [0, 9]]]", "bridges"},
                                                               {"figures", "[]", "figures"},
                                                               {"silhouette", "[[]]", "silhouette"},
                                                               {"scene", "[]", "scene"}}};
        for (const auto& [field, value, words] : rows)
            QTest::addRow("%s %s", field, value) << QString(field) << QByteArray(value) << QString(words);
    }

    void aDamagedFileIsRefusedByTheFieldsName() {
        QFETCH(QString, field);
        QFETCH(QByteArray, value);
        QFETCH(QString, words);
        static const QJsonObject whole = toJson(built(windingSpec(0), 1));
        QJsonObject json = whole;
        json[field] = QJsonDocument::fromJson(value).array();
        const auto read = mazeFromJson(json);
        QVERIFY(!read);
        QVERIFY2(read.error().message.contains(words), qPrintable(read.error().message));
    }

    void whatCannotBeMadeIsRefusedWithItsCause() {
        const auto refusal = [](const Recipe& recipe) {
            const Result<> valid = rules().validate(recipe);
            Random random(1);
            if (!valid)
                return valid.error().message;
            const auto game = rules().create(recipe, random, Rulebook::Dealing::Now, {});
            return game ? QString() : game.error().message;
        };
        QVERIFY(refusal({{}, {101, 9}, {{"shape", "winding"}}}).contains("at most 100"));
        QVERIFY(refusal({{}, {9, 9}, {{"shape", "hex"}, {"bridges", 1}}}).contains("need winding paths"));
        QVERIFY(
            refusal({{}, {9, 9}, {{"scene", "whale"}, {"mask", "heart"}}}).contains("outline of its own"));
        QVERIFY(refusal({{}, {4, 4}, {{"bridges", 9}}}).contains("no room"));
        QVERIFY(refusal({"hard", {5, 5}, {{"shape", "winding"}}}).contains("at this level"));
        QVERIFY(refusal({{}, {9, 9}, {{"scene", "whale"}}}).contains("no drawings"));
    }
};

TEST_CLASS(WindingMazeTest)

} // namespace winding_maze_test

#include "winding_maze_test.moc"
