#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/model/maze_json.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"

#include <deque>
#include <set>

namespace maze_rules_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

std::vector<int> choicesOf(const MazeGame& game) {
    std::vector<int> cells{game.player()};
    game.maze().forEachJoined(game.player(), [&](int cell) { cells.push_back(cell); });
    return cells;
}

/// Plays every move from every position, without being caught. `visit` gets the nearest positions first.
template <typename Visit>
void explore(const MazeGame& first, Visit visit) {
    std::set<std::tuple<int, int, int>> known;
    for (std::deque<MazeGame> todo{first}; !todo.empty(); todo.pop_front()) {
        visit(todo.front());
        for (const int cell : choicesOf(todo.front())) {
            MazeGame next = todo.front();
            if (!next.play(moveTo(next, cell)) || next.wasCaught())
                continue;
            const Position at = next.position();
            if (known.emplace(at.cell, at.held, next.maze().patrols.empty() ? 0 : at.beat).second)
                todo.push_back(std::move(next));
        }
    }
}

int fewestMovesByPlaying(const Maze& maze, int stars) {
    int fewest = -1;
    explore(gameOn(maze), [&](const MazeGame& game) {
        if (fewest < 0 && game.status() == Status::Won && game.starsHeld() >= stars)
            fewest = game.movesMade();
    });
    return fewest;
}

bool walk(MazeGame& game, const Route& cells) {
    return std::ranges::all_of(cells, [&](int cell) { return game.play(moveTo(game, cell)).has_value(); });
}

/// All that a cell shows, but for the player.
auto lookOf(const MazeGame& game, int cell) {
    const Position at = game.position();
    const auto enemies =
        std::ranges::count(game.maze().patrols, cell, [&](const Patrol& round) { return round[at.beat]; });
    return std::tuple(game.canSee(cell), std::ranges::count(game.trail(), cell), enemies,
                      (game.maze().itemsAt(cell) | game.maze().keyFor(cell)) & ~at.held);
}

} // namespace

class MazeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void routesAreLegalAndAsShortAsBruteForce() {
        for (const Shape shape : everyShape)
            for (const std::uint64_t seed : testSeeds(4)) {
                const Maze maze = furnished(shape, seed);
                for (const int stars : {0, 2}) {
                    const Route route =
                        shortestRoute(maze, {maze.start}, stars ? starBit(0) | starBit(1) : 0);
                    QCOMPARE(std::ssize(route) - 1, fewestMovesByPlaying(maze, stars));
                    MazeGame game = gameOn(maze);
                    for (const int cell : std::span(route).subspan(1))
                        QVERIFY(game.play(moveTo(game, cell)) && !game.wasCaught());
                    QCOMPARE(game.status(), Status::Won);
                    QCOMPARE(game.starsHeld(), stars);
                }
                const Maze plain = built({.shape = shape, .size = {9, 6}, .loops = 60}, seed);
                QCOMPARE(std::ssize(shortestRoute(plain)) - 1, fewestMovesByPlaying(plain, 0));
            }
    }

    void theNearestGoalCountsAndNoRouteIsOrdinary() {
        const Maze two = drawnMaze({"#########", "#G   S G#", "#########", "#       #", "#########"});
        QCOMPARE(shortestRoute(two), (Route{2, 3}));
        const auto answer =
            rules().solve(toJson(drawnMaze({"#####", "#S  #", "#####", "#  G#", "#####"})), {});
        QVERIFY((*answer)["route"].isNull() && (*answer)["steps"].isNull());
    }

    void thePlayerIsNeverLeftWithoutAWay() {
        for (const Shape shape : everyShape) {
            const Maze maze = built({shape, likeSquares(shape, {8, 6}), Algorithm::Kruskal, 0, 1, 2}, 9);
            explore(gameOn(maze), [&](const MazeGame& game) {
                if (game.status() == Status::Won || !shortestRoute(maze, game.position()).empty())
                    return;
                // Cornered: any move is caught, and leads back to where there is a way.
                QVERIFY(maze.isPatrolled(game.player()));
                MazeGame caught = game;
                while (!caught.wasCaught())
                    QVERIFY(caught.play(moveTo(caught, caught.player())));
                QVERIFY(!shortestRoute(maze, caught.position()).empty());
            });
        }
    }

    void beingCaughtSendsThePlayerBack() {
        Maze corridor =
            drawnMaze({"#############", "#S         G#", "####### #####", "#           #", "#############"});
        corridor.patrols = {{4, 3, 2, 2, 3, 4}};
        MazeGame game = gameOn(corridor);
        QVERIFY(game.play(moveTo(game, 1)) && game.play(moveTo(game, 2)));
        QVERIFY(game.wasCaught());
        QCOMPARE(game.trail(), Route{0});
        QCOMPARE(game.status(), Status::Playing);
    }

    void beingCaughtCostsTwoCellsAndEndsOffTheEnemysRound() {
        Maze maze = straightMaze();
        maze.patrols = {{5, 5, 5, 5, 5, 5}};
        MazeGame game = gameOn(maze);
        QVERIFY(walk(game, {1, 2, 3, 4, 5}) && game.wasCaught());
        QCOMPARE(game.player(), 2);

        // A second enemy's round lies where the player would land.
        maze = built({.size = {8, 2}}, 1);
        maze.open = maze.inner;
        maze.patrols = {{5, 5, 5, 5, 5, 5}, {2, 10, 10, 10, 10, 10}};
        game = gameOn(maze);
        QVERIFY(walk(game, {1, 2, 3, 4, 5}) && game.wasCaught());
        QCOMPARE(game.player(), 1);
    }

    void nobodySlipsPastAnEnemy() {
        Maze maze = straightMaze();
        maze.patrols = {{3, 2, 1, 1, 2, 3}};
        MazeGame game = gameOn(maze);
        QVERIFY(walk(game, {1}) && !game.wasCaught());
        QVERIFY(!game.play({MazeGame::Wait, 2}));
        QVERIFY(walk(game, {2}) && game.wasCaught());
        QVERIFY(shortestRoute(maze).empty());
    }

    void aDoorOpensOnlyToItsOwnKey() {
        Maze maze = straightMaze();
        maze.locks = {{1, 4}, {2, 3}, {6, 5}};
        MazeGame game = gameOn(maze);
        QVERIFY(walk(game, {1, 2, 3, 4}));
        QVERIFY(!walk(game, {5}));
    }

    void aChangeListsEveryCellThatLooksDifferent() {
        Random random(testSeed(11));
        for (const Shape shape : everyShape) {
            MazeGame game = gameOn(furnished(shape, 3));
            for (int turn = 0; turn < 1500; ++turn) {
                const MazeGame before = game;
                const std::vector<int> cells = choicesOf(game);
                const bool undoes = game.movesMade() > 0 && random.below(5) == 0;
                const auto change =
                    undoes ? game.takeBack()
                           : game.play(moveTo(game, cells[random.below(static_cast<int>(cells.size()))]));
                if (!change)
                    continue;
                QCOMPARE(change->steps, undoes ? 0 : 1);
                for (int cell = 0; cell < game.maze().lattice.cells(); ++cell)
                    QVERIFY(lookOf(game, cell) == lookOf(before, cell) ||
                            std::ranges::count(change->cells, cell) > 0);
            }
        }
    }

    void everyStarHasItsOwnCellThisSideOfTheGoal() {
        for (const std::uint64_t seed : testSeeds(100)) {
            const Maze maze = built({.size = {4, 3}, .algorithm = Algorithm::Wilson, .stars = 3}, seed);
            QCOMPARE(std::set(maze.stars.begin(), maze.stars.end()).size(), 3U);
            QVERIFY(fewestMovesByPlaying(maze, 3) > 0);
        }
    }

    void theTrailShortensAndTheGoalLocksTheBoard() {
        MazeGame game = gameOn(drawnMaze(hook));
        for (const Move refused : {Move{0, 4}, Move{0, 2}, Move{0, -1}, Move{0, 0}, Move{1, 0}, Move{7, 1}})
            QVERIFY(!game.play(refused));
        for (const int cell : {1, 2, 1, 5})
            QVERIFY(game.play({MazeGame::Step, cell}));
        QCOMPARE(game.trail(), (Route{0, 1, 5}));
        QVERIFY(game.play({MazeGame::Step, 4}));
        QCOMPARE(game.status(), Status::Won);
        QVERIFY(!game.play({MazeGame::Step, 5}));
    }

    void takingBackRestoresEverything() {
        Random random(testSeed(10));
        for (const Shape shape : everyShape) {
            MazeGame game = gameOn(furnished(shape, 3));
            std::vector<MazeGame> before;
            for (int move = 0; move < 1500; ++move) {
                const std::vector<int> cells = choicesOf(game);
                before.push_back(game);
                if (!game.play(moveTo(game, cells[random.below(static_cast<int>(cells.size()))])))
                    before.pop_back();
            }
            for (; !before.empty(); before.pop_back()) {
                game.takeBack();
                QVERIFY(game.position() == before.back().position() && game.trail() == before.back().trail());
                QVERIFY(game.seen() == before.back().seen());
            }
        }
    }

    void fogLiftsAlongLinesAndAroundCorners() {
        Maze maze =
            drawnMaze({"#############", "#S          #", "### ####### #", "#G  #       #", "#############"});
        maze.fog = true;
        const MazeGame game = gameOn(maze);
        QVERIFY(game.canSee(5) && game.canSee(6));
        QVERIFY(!game.canSee(11) && !game.canSee(8));
    }

    void fogLiftsThreeStepsAroundCorners() {
        Maze maze = drawnMaze({"#########", "#S  #   #", "### # # #", "#G    # #", "#########"});
        maze.fog = true;
        const MazeGame game = gameOn(maze);
        QVERIFY(game.canSee(4) && game.canSee(6));
        QVERIFY(!game.canSee(2));
    }

    void fogLiftsAlongAWholeRowOfAnyShape() {
        for (const Shape shape : {Shape::Square, Shape::Hex, Shape::Triangle}) {
            Maze maze = built({.shape = shape, .size = {16, 12}, .fog = true}, 1);
            maze.open = maze.inner;
            maze.start = maze.lattice.rowStart(6);
            const MazeGame game = gameOn(maze);
            for (int cell = maze.start; cell < maze.lattice.rowStart(7); ++cell)
                QVERIFY(game.canSee(cell));
            QVERIFY(!game.canSee(maze.lattice.rowStart(8) - 1));
        }
    }

    void fogLiftsAllAroundAnOpenRing() {
        Maze maze = built({.shape = Shape::Circle, .size = {6, 6}, .fog = true}, 1);
        maze.open = maze.inner;
        const MazeGame game = gameOn(maze);
        for (int cell = maze.lattice.rowStart(5); cell < maze.lattice.cells(); ++cell)
            QVERIFY(game.canSee(cell));
    }

    void aWinEarnsTheStarsFetchedOrAllWhereThereAreNone() {
        for (const auto& [stars, wanted, earned] :
             {std::tuple<int, Items, int>{0, 0, 3}, {3, 0, 0}, {1, starBit(0), 1}}) {
            const Maze maze = built({.size = {9, 9}, .algorithm = Algorithm::Wilson, .stars = stars}, 1);
            MazeGame game = gameOn(maze);
            for (const int cell : shortestRoute(maze, {maze.start}, wanted))
                game.play({MazeGame::Step, cell});
            QCOMPARE(game.status(), Status::Won);
            QCOMPARE(starsEarned(game), earned);
        }
    }
};

TEST_CLASS(MazeRulesTest)

} // namespace maze_rules_test

#include "maze_rules_test.moc"
