#include "gamecore/maze/game/steering.h"
#include "gamecore/maze/model/geometry.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"

#include <set>

namespace maze_steering_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

class MazeSteeringTest : public QObject {
    Q_OBJECT

private slots:
    void arrowKeysReachEveryNeighbour() {
        for (const Shape shape : everyShape)
            for (const int loops : {0, 100, -1}) {
                Maze maze = built({.shape = shape, .size = {12, 24}, .loops = std::abs(loops)}, 11);
                if (loops < 0)
                    maze.open = maze.inner;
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

    void runsStopAtJunctionsAndThings() {
        MazeGame game = gameOn(drawnMaze(hook));
        QCOMPARE(runThrough(game, 1), Route{1});
        QCOMPARE(straightTo(game, 3), (Route{1, 2, 3}));
        QCOMPARE(straightTo(game, 5), Route());
        game.play({MazeGame::Step, 1});
        QCOMPARE(runThrough(game, 2), (Route{2, 3, 7, 6}));
    }

    void runsStopOnAStarAndBeforeADoorOrAnEnemy() {
        Maze maze = straightMaze();
        maze.patrols = {{6, 6, 6, 6, 6, 6}};
        QCOMPARE(runThrough(gameOn(maze), 1).back(), 5);
        maze.locks = {{8, 4}};
        QCOMPARE(runThrough(gameOn(maze), 1).back(), 3);
        maze.stars = {2};
        QCOMPARE(runThrough(gameOn(maze), 1).back(), 2);
    }

    void aDragNeverGoesAroundAWall() {
        const MazeGame game = gameOn(drawnMaze(hook));
        QCOMPARE(stepsAfter(game, {1.5, 1.5}, 0), (Route{1, 5}));
        QCOMPARE(stepsAfter(game, {0.5, 1.5}, 0), Route());
        QCOMPARE(stepsAfter(game, {0.5, 1.5}, 1.3), Route());
        // A finger that strays over the wall still leads along the corridor.
        QCOMPARE(stepsAfter(game, {2.5, -0.3}, 0), Route());
        QCOMPARE(stepsAfter(game, {2.5, -0.3}, 1.3), (Route{1, 2}));
    }

    void aChildsTapCountsOnlyNearAWay() {
        const MazeGame game = gameOn(drawnMaze(hook));
        QCOMPARE(stepsToNear(game, {3.5, -0.2}, 1, 1), (Route{1, 2, 3}));
        QCOMPARE(stepsToNear(game, {3.5, -2}, 1, 1), Route());
    }

    void aSwipeTakesOnlyAWayThatLiesRoughlyAlongIt() {
        QCOMPARE(wayOfSwipe(drawnMaze(hook), 0, {1, 1}), 1);
        QCOMPARE(wayOfSwipe(drawnMaze(hook), 0, {1, 4}), std::nullopt);
    }

    void aHintLeadsPastOneChoiceToTheNext() {
        const Maze maze = drawnMaze({"#################", "#S             G#", "### ####### #####",
                                     "#     #         #", "#################"});
        QCOMPARE(nextStretch(maze, shortestRoute(maze)), (Route{0, 1, 2, 3, 4, 5}));
    }

    void followingHintsWinsInTheFewestSteps() {
        for (const Shape shape : everyShape) {
            MazeGame game = gameOn(furnished(shape, 12));
            const Route best = shortestRoute(game.maze());
            while (game.status() == Status::Playing) {
                const Route stretch = nextStretch(game.maze(), shortestRoute(game.maze(), game.position()));
                QVERIFY(stretch.size() >= 2);
                for (const int cell : std::span(stretch).subspan(1))
                    QVERIFY(game.play(moveTo(game, cell)));
            }
            QCOMPARE(game.movesMade(), std::ssize(best) - 1);
        }
    }
};

TEST_CLASS(MazeSteeringTest)

} // namespace maze_steering_test

#include "maze_steering_test.moc"
