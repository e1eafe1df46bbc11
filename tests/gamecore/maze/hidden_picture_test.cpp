#include "gamecore/maze/generate/hidden_picture.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/model/maze_json.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"

#include <QRegularExpression>
#include <thread>

namespace hidden_picture_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Stencil ring(double hole = 30) {
    return Stencil::of({100, 100}, [hole](int x, int y) {
        const double radius = std::hypot(x - 49.5, y - 49.5);
        return radius < 50 && radius >= hole;
    });
}

/// Many fine strokes, as in a Chinese character.
Stencil comb() {
    return Stencil::of({190, 190}, [](int x, int y) { return y < 10 || x / 10 % 2 == 0; });
}

Spec hiding(const Stencil& stencil, const LevelSpec& level) {
    return {
        .size = level.size, .stencil = stencil, .grade = level.grade, .sizeIsAGuess = true, .reveal = true};
}

std::vector<bool> routeCells(const Maze& maze) {
    std::vector<bool> cells(maze.lattice.cells());
    for (const int cell : shortestRoute(maze))
        cells[cell] = true;
    return cells;
}

bool isOnBorder(Size size, int cell) {
    const auto [x, y] = size.pointOf(cell);
    return x % (size.columns - 1) == 0 || y % (size.rows - 1) == 0;
}

} // namespace

class HiddenPictureTest : public QObject {
    Q_OBJECT

private slots:
    void theOnlyRouteCoversAnyPicture() {
        for (const std::uint64_t seed : testSeeds(300)) {
            Random random(seed);
            const Size size{6 + random.below(22), 6 + random.below(22)};
            const Size inBlocks{size.columns / 2, size.rows / 2};
            const int density = random.below(100);
            const Stencil blocks = Stencil::of(inBlocks, [&](int x, int y) {
                return !isOnBorder(inBlocks, inBlocks.cellAt({x, y})) &&
                       (x + y == 2 || random.below(100) < density);
            });
            const Maze maze = hidePicture(blocks, size, random, {});
            QVERIFY(isPerfect(maze));
            QCOMPARE(maze.cellCount(), size.cells());
            QVERIFY(isOnBorder(size, maze.start) && isOnBorder(size, maze.goals.front()));
            const std::vector<bool> onRoute = routeCells(maze);
            for (int cell = 0; cell < size.cells(); ++cell) {
                const auto [x, y] = size.pointOf(cell);
                QCOMPARE(maze.picture.testBit(cell), blocks.isDark({x / 2, y / 2}));
                QVERIFY(onRoute[cell] || !maze.picture.testBit(cell));
            }
        }
    }

    void theRouteLooksLikeTheMask() {
        const Maze maze = built({.size = {61, 61}, .stencil = ring(), .reveal = true}, testSeed());
        const std::vector<bool> onRoute = routeCells(maze);
        int both = 0;
        int either = 0;
        for (int cell = 0; cell < 61 * 61; ++cell) {
            const auto [x, y] = maze.lattice.placeOf(cell);
            const double radius = std::hypot(x - 29.5, y - 29.5) / 26;
            const bool isInRing = radius < 1 && radius >= 0.6;
            both += isInRing && onRoute[cell] ? 1 : 0;
            either += isInRing || onRoute[cell] ? 1 : 0;
        }
        QVERIFY2(both > 0.85 * either, QByteArray::number(1.0 * both / either));
    }

    void insideAndOutsideHaveTheSameTexture() {
        const Maze maze = built({.size = {120, 120}, .stencil = ring(), .reveal = true}, testSeed());
        std::array<double, 2> cells{};
        std::array<double, 2> straight{};
        std::array<double, 2> deadEnds{};
        for (int cell = 0; cell < maze.lattice.cells(); ++cell) {
            const size_t part = maze.picture.testBit(cell) ? 1 : 0;
            const Sides open = maze.open[cell];
            cells[part] += 1;
            straight[part] +=
                open == (sideBit(East) | sideBit(West)) || open == (sideBit(South) | sideBit(North));
            deadEnds[part] += countOf(open) == 1;
        }
        // Of the usual generators the backtracker has the fewest dead ends, at a tenth.
        QVERIFY(deadEnds[0] / cells[0] < 0.05);
        QVERIFY(std::abs(straight[0] / cells[0] - straight[1] / cells[1]) < 0.1);
    }

    void aLevelChoosesASizeAtWhichThePictureReads() {
        const auto sizeFor = [](const Stencil& stencil, int level) {
            return built(hiding(stencil, levelSpecs[level]), testSeed()).lattice.size();
        };
        QVERIFY(sizeFor(ring(0), 0).rows <= 26);
        QVERIFY(sizeFor(ring(0), 3).cells() > 2 * sizeFor(ring(0), 0).cells());
        QVERIFY(sizeFor(ring(0), 4).cells() > 2 * sizeFor(ring(0), 3).cells());
        // Ten teeth, nine gaps and the margins.
        QCOMPARE(sizeFor(comb(), 0).columns, 2 * (19 + 2));
    }

    void aLevelsPictureHasAWrongTurnThatTempts() {
        for (const std::uint64_t seed : testSeeds(40)) {
            const Maze maze =
                built(hiding(Stencil::of({2, 2}, [](int, int) { return true; }), levelSpecs[0]), seed);
            QVERIFY(lureCount(maze, shortestRoute(maze)) > 0);
        }
    }

    void aSizeThatIsTooSmallNamesOneThatWorks() {
        for (const Stencil& stencil : {ring(), ring(44), comb()}) {
            Random random(testSeed());
            const QString refusal =
                build({.size = {9, 9}, .stencil = stencil, .reveal = true}, random).error().message;
            const auto needed = QRegularExpression("about (\\d+)×(\\d+)").match(refusal);
            const Size size{needed.captured(1).toInt(), needed.captured(2).toInt()};
            QCOMPARE(built({.size = size, .stencil = stencil, .reveal = true}, testSeed()).lattice.size(),
                     size);
        }
        Random random(testSeed());
        QVERIFY(build(hiding(ring(49.5), levelSpecs[0]), random).error().message.contains("bolder"));
    }

    void itTakesThingsAndKeepsItsPictureInAFile() {
        Spec spec = hiding(ring(), levelSpecs[1]);
        spec.keys = spec.enemies = spec.stars = 2;
        const Maze maze = built(spec, testSeed());
        QVERIFY(maze.locks.size() == 2 && maze.patrols.size() == 2 && maze.stars.size() == 2);
        QVERIFY(!shortestRoute(maze).empty());
        QJsonObject json = toJson(maze);
        QCOMPARE(mazeFromJson(json)->picture, maze.picture);
        json["picture"] = "AA==";
        QVERIFY(mazeFromJson(json).error().message.contains("picture"));
    }

    void whatWouldSpoilThePictureIsRefused() {
        const auto recipeWith = [](const QString& key, const QJsonValue& value) {
            return Recipe{{}, {30, 30}, {{revealOption, "heart"}, {key, value}}};
        };
        QVERIFY(rules().validate(recipeWith("shape", "hex")).error().message.contains("square"));
        QVERIFY(rules().validate(recipeWith("loops", 5)).error().message.contains("loops"));
        QVERIFY(rules().validate(recipeWith("mask", "star")).error().message.contains("outline"));
        QVERIFY(rules().validate(recipeWith("journey", 2)).error().message.contains("Journey"));
        QVERIFY(rules().validate(recipeWith("algorithm", "prim")).error().message.contains("generator"));
        QVERIFY(rules().validate(recipeWith("loops", 0)));
        QCOMPARE(rules().category(recipeWith("shape", "square")).key, "30x30 reveal");
    }

    void aCancelledMazeIsWholeOrNone() {
        Random random(testSeed());
        const Spec spec{.size = {41, 40}, .stars = 1, .stencil = ring(), .reveal = true};
        for (int trial = 0; trial < 40; ++trial) {
            std::optional<Result<Maze>> cut;
            {
                const std::jthread maker([&](const std::stop_token& stop) {
                    Random seeded(trial);
                    cut = build(spec, seeded, {stop});
                });
                std::this_thread::sleep_for(std::chrono::microseconds(random.below(1 << (4 + trial % 12))));
            }
            if (*cut)
                QCOMPARE(toJson(**cut), toJson(built(spec, trial)));
            else
                QCOMPARE(cut->error().message, "Cancelled.");
        }
    }
};

TEST_CLASS(HiddenPictureTest)

} // namespace hidden_picture_test

#include "hidden_picture_test.moc"
