#include "gamecore/maze/game/steering.h"
#include "gamecore/maze/generate/journey.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/maze_json.h"
#include "gamecore/maze/solver/difficulty.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"

#include <deque>
#include <set>

namespace maze_play_test {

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

Maze furnished(Shape shape, std::uint64_t seed) {
    const int loops = seed % 2 == 0 ? 0 : 30;
    return built({shape, likeSquares(shape, {8, 7}), Algorithm::Wilson, loops, 2, 1, 2, seed % 3 == 0}, seed);
}

Maze created(const Recipe& recipe, std::uint64_t seed) {
    Random random(seed);
    const auto game = rules().create(recipe, random, Rulebook::Dealing::Now, {});
    if (!game)
        qFatal("%s", qPrintable(game.error().message));
    return (*game)->as<MazeGame>().maze();
}

/// Cells 0 to 7 in a row, from the start to the goal.
Maze straightMaze() {
    return drawnMaze({"#################", "#S             G#", "#################", "#               #",
                      "#################"});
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

const QStringList hook{"#########", "#S      #", "### ### #", "#G  #*  #", "#########"};

} // namespace

class MazePlayTest : public QObject {
    Q_OBJECT

private slots:
    void routesAreLegalAndAsShortAsBruteForce() {
        for (const Shape shape : everyShape)
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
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

    void everyDoorBarsTheWay() {
        for (const Shape shape : everyShape)
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const Maze maze = built({.shape = shape, .size = {12, 8}, .loops = 50, .keys = 4}, seed);
                QVERIFY(!shortestRoute(maze).empty());
                for (const Lock& lock : maze.locks) {
                    Maze barred = maze;
                    barred.locks = {{lock.door, lock.door}};
                    QVERIFY(shortestRoute(barred).empty());
                }
            }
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
        Random random(11);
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
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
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
        Random random(10);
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

    void difficultyEndsAtTheGoalAndIgnoresEnemies() {
        QCOMPARE(difficultyOf(drawnMaze({"#######", "#S G  #", "##### #", "#     #", "#######"})).score, 0.0);
        Maze maze = furnished(Shape::Square, 2);
        const double withEnemy = difficultyOf(maze).score;
        maze.patrols.clear();
        QCOMPARE(difficultyOf(maze).score, withEnemy);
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

    void difficultyCountsWrongTurnsByDepth() {
        const Difficulty difficulty = difficultyOf(drawnMaze(hook));
        QCOMPARE(difficulty.score, 2.32); // One wrong turn, four cells deep.
        QCOMPARE(difficulty.junctions, 1);
    }

    void levelsKeepToBandsThatDoNotOverlap() {
        double easierBelow = 0;
        for (const LevelSpec& plan : levelSpecs) {
            QVERIFY(std::exchange(easierBelow, plan.grade.below) <= plan.grade.least);
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                const Recipe recipe{plan.key, plan.size, {{"shape", shapeKeys[seed % 4]}}};
                const Maze maze = created(recipe, seed);
                const auto [score, junctions] = difficultyOf(maze);
                QVERIFY(score >= plan.grade.least && score < plan.grade.below);
                QVERIFY(junctions >= (recipe.level == "first" ? 1 : 3));
                QVERIFY(maze.locks.empty() && maze.patrols.empty());
            }
        }
    }

    void aMazeHasTheJunctionsThatItsGradeAsks() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Maze maze = built({.size = {8, 8}, .grade = Grade{0, 1000, 6}}, seed);
            QVERIFY(std::ranges::count_if(shortestRoute(maze),
                                          [&](int cell) { return countOf(maze.open[cell]) > 2; }) >= 6);
        }
    }

    void aCircleStartsWhereItsRimIsFarthestFromTheGoal() {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Maze maze = built({Shape::Circle, {6, 6}, Algorithm::Wilson}, seed);
            QCOMPARE(maze.lattice.rowOf(maze.start), 5);
            for (int cell = maze.lattice.rowStart(5); cell < maze.lattice.cells(); ++cell)
                QVERIFY(shortestRoute(maze, {cell}).size() <= shortestRoute(maze).size());
        }
    }

    void everyEnemyHasANicheBesideTheMiddleOfItsRound() {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Maze maze = built({.size = {8, 8}, .loops = 30, .enemies = 1}, seed);
            const Patrol& round = maze.patrols.at(0);
            // The two middle cells are those that a round passes twice.
            QVERIFY(std::ranges::any_of(round, [&](int cell) {
                return std::ranges::count(round, cell) == 2 && countOf(maze.open[cell]) > 2;
            }));
        }
    }

    void noEnemyWalksOverAKeyOrADoor() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const Maze maze = built({.size = {14, 14}, .keys = 4, .enemies = 3}, seed);
            for (const Lock& lock : maze.locks)
                QVERIFY(!maze.isPatrolled(lock.key) && !maze.isPatrolled(lock.door));
        }
    }

    void theJourneyIsAsHardAsTheManualSays() {
        for (const auto& [level, difficulty] : {std::pair{1, 3}, {20, 40}, {75, 240}, {5000, 400}}) {
            const Grade grade = *journeySpec(level).grade;
            QVERIFY(grade.least <= difficulty && difficulty < grade.below);
        }
    }

    void theNextMazeIsLikeTheOneFromAFile() {
        const Recipe recipe{{},
                            {12, 9},
                            {{"shape", "hex"},
                             {"algorithm", "prim"},
                             {"stars", 3},
                             {"keys", 2},
                             {"enemies", 1},
                             {"fog", "on"}}};
        QCOMPARE(rules().recipeOf(gameOn(created(recipe, 1))), recipe);
    }

    void theJourneyClimbsAndBringsOneThingAtATime() {
        std::set<QString> known{"shape 0"};
        Grade last;
        for (int level = 1; level <= 120; ++level) {
            const Spec plan = journeySpec(level);
            QVERIFY(plan.grade->least > last.least && plan.grade->below > last.below);
            last = *plan.grade;
            const size_t before = known.size();
            known.insert(QStringLiteral("shape %1").arg(static_cast<int>(plan.shape)));
            for (const auto& [name, count] : {std::pair{"stars", plan.stars},
                                              {"keys", plan.keys},
                                              {"loops", plan.loops},
                                              {"enemies", plan.enemies},
                                              {"fog", plan.fog},
                                              {"mask", !plan.mask.isEmpty()}})
                if (count > 0)
                    known.insert(name);
            QCOMPARE(known.size() - before, noveltyAt(level) == Novelty::None ? 0U : 1U);
            if (level <= 40) {
                const Maze maze = built(plan, level);
                QCOMPARE(std::ssize(maze.patrols), plan.enemies);
                QVERIFY(!shortestRoute(maze, {maze.start}, starBit(plan.stars) - starBit(0)).empty());
            }
        }
        QVERIFY(created(journeyRecipe(13, false, true), 1).patrols.empty());
        QVERIFY(!created(journeyRecipe(18, true, false), 1).fog);
    }

    void impossibleRecipesAreRefused() {
        QVERIFY(rules()
                    .validate({{}, {9, 9}, {{"shape", "hex"}, {"algorithm", "eller"}}})
                    .error()
                    .message.contains("square"));
        QVERIFY(rules().validate({{}, {2, 2}, {{"keys", 2}}}).error().message.contains("no room"));
        QVERIFY(rules().validate({{}, {1000, 1000}, {{"keys", 4}}}));
        Random random(1);
        QVERIFY(!rules().create({"expert", {5, 5}, {}}, random, Rulebook::Dealing::Now, {}));
    }

    void otherRulesKeepOtherRecords() {
        QCOMPARE(rules().category({"easy", {10, 7}, {{"shape", "square"}, {"keys", 0}}}).key, "easy");
        QCOMPARE(rules().category({{}, {9, 9}, {{"shape", "hex"}, {"keys", 2}}}).key, "9x9 hex keys=2");
        QCOMPARE(rules().category({{}, {30, 9}, {{"shape", "circle"}}}).key, "9x9 circle");
        QCOMPARE(rules().category(journeyRecipe(7, false, false)).key, "journey-7");
    }

    void fogKeepsItsOwnRecords() {
        QCOMPARE(rules().category({"easy", {10, 7}, {{"fog", "on"}}}).key, "easy fog");
        QCOMPARE(rules().category(journeyRecipe(18, true, false)).key, "journey-18 no-fog");
    }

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

TEST_CLASS(MazePlayTest)

} // namespace maze_play_test

#include "maze_play_test.moc"
