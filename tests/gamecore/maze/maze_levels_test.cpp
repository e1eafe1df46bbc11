#include "gamecore/maze/game/journey_progress.h"
#include "gamecore/maze/generate/journey.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/solver/difficulty.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"

#include <set>

namespace maze_levels_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Maze created(const Recipe& recipe, std::uint64_t seed) {
    Random random(seed);
    const auto game = rules().create(recipe, random, Rulebook::Dealing::Now, {});
    if (!game)
        qFatal("%s", qPrintable(game.error().message));
    return (*game)->as<MazeGame>().maze();
}

} // namespace

class MazeLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDoorBarsTheWay() {
        for (const Shape shape : everyShape)
            for (const std::uint64_t seed : testSeeds(20)) {
                const Maze maze = built({.shape = shape, .size = {12, 8}, .loops = 50, .keys = 4}, seed);
                QVERIFY(!shortestRoute(maze).empty());
                for (const Lock& lock : maze.locks) {
                    Maze barred = maze;
                    barred.locks = {{lock.door, lock.door}};
                    QVERIFY(shortestRoute(barred).empty());
                }
            }
    }

    void difficultyEndsAtTheGoalAndIgnoresEnemies() {
        QCOMPARE(difficultyOf(drawnMaze({"#######", "#S G  #", "##### #", "#     #", "#######"})).score, 0.0);
        Maze maze = furnished(Shape::Square, 2);
        const double withEnemy = difficultyOf(maze).score;
        maze.patrols.clear();
        QCOMPARE(difficultyOf(maze).score, withEnemy);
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
            for (const std::uint64_t seed : testSeeds(12)) {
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
        for (const std::uint64_t seed : testSeeds(10)) {
            const Maze maze = built({.size = {8, 8}, .grade = Grade{0, 1000, 6}}, seed);
            QVERIFY(std::ranges::count_if(shortestRoute(maze),
                                          [&](int cell) { return countOf(maze.open[cell]) > 2; }) >= 6);
        }
    }

    void aCircleStartsWhereItsRimIsFarthestFromTheGoal() {
        for (const std::uint64_t seed : testSeeds(5)) {
            const Maze maze = built({Shape::Circle, {6, 6}, Algorithm::Wilson}, seed);
            QCOMPARE(maze.lattice.rowOf(maze.start), 5);
            for (int cell = maze.lattice.rowStart(5); cell < maze.lattice.cells(); ++cell)
                QVERIFY(shortestRoute(maze, {cell}).size() <= shortestRoute(maze).size());
        }
    }

    void everyEnemyHasANicheBesideTheMiddleOfItsRound() {
        for (const std::uint64_t seed : testSeeds(100)) {
            const Maze maze = built({.size = {8, 8}, .loops = 30, .enemies = 1}, seed);
            const Patrol& round = maze.patrols.at(0);
            // The two middle cells are those that a round passes twice.
            QVERIFY(std::ranges::any_of(round, [&](int cell) {
                return std::ranges::count(round, cell) == 2 && countOf(maze.open[cell]) > 2;
            }));
        }
    }

    void noEnemyWalksOverAKeyOrADoor() {
        for (const std::uint64_t seed : testSeeds(50)) {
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
            known.insert(plan.scene.isEmpty() ? QStringLiteral("shape %1").arg(static_cast<int>(plan.shape))
                                              : "scene");
            for (const auto& [name, count] : {std::pair{"stars", plan.stars},
                                              {"keys", plan.keys},
                                              {"loops", plan.loops},
                                              {"enemies", plan.enemies},
                                              {"fog", plan.fog},
                                              {"bridges", plan.bridges},
                                              {"reveal", plan.reveal},
                                              {"mask", !plan.mask.isEmpty()}})
                if (count > 0)
                    known.insert(name);
            QCOMPARE(known.size() - before, noveltyAt(level) == Novelty::None ? 0U : 1U);
            if (level <= 40) {
                const Spec plain = plainJourneySpec(level);
                const Maze maze = built(plain, level);
                QCOMPARE(std::ssize(maze.patrols), plain.enemies);
                QVERIFY(!shortestRoute(maze, {maze.start}, starBit(plan.stars) - starBit(0)).empty());
            }
        }
        QVERIFY(created(journeyRecipe(13, false, true), 1).patrols.empty());
        QVERIFY(!created(journeyRecipe(18, true, false), 1).fog);
    }

    void somebodyElsesWinEarnsNoStars() {
        Playthrough game{&rules(), journeyRecipe(1, true, true), Origin::Fresh,
                         History(gameOn(straightMaze()).copy())};
        for (const int cell : shortestRoute(straightMaze()))
            game.history.append({Event::Kind::Move, 0, {MazeGame::Step, cell}});
        QCOMPARE(JourneyProgress({}).starsFor(game), 3);
        game.origin = Origin::Imported;
        QCOMPARE(JourneyProgress({}).starsFor(game), std::nullopt);
    }

    void impossibleRecipesAreRefused() {
        QVERIFY(rules()
                    .validate({{}, {9, 9}, {{"shape", "hex"}, {"algorithm", "eller"}}})
                    .error()
                    .message.contains("square"));
        QVERIFY(rules().validate({{}, {2, 2}, {{"keys", 2}}}).error().message.contains("no room"));
        QVERIFY(rules().validate({{}, {1000, 1000}, {{"keys", 4}}}));
        Random random(testSeed(1));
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
};

TEST_CLASS(MazeLevelsTest)

} // namespace maze_levels_test

#include "maze_levels_test.moc"
