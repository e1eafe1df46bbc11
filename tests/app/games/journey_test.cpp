#include "app/games/maze/journey_map.h"
#include "app/games/maze/maze_module.h"
#include "app/games/maze/shape_dialog.h"
#include "gamecore/maze/generate/journey.h"
#include "gamecore/maze/generate/lands.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/maze/solver/difficulty.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/shown_maze.h"

#include <QAccessible>
#include <QScrollArea>
#include <QSignalSpy>
#include <QToolButton>

namespace journey_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Playthrough levelOf(int level, std::uint64_t seed) {
    return *begin(gameModule().rules(), *gameModule().prepare(journeyRecipe(level, true, true)), seed);
}

const Maze& mazeOf(const Playthrough& game) {
    return game.history.game().as<MazeGame>().maze();
}

/// The map of a player who has won that many levels, each with two stars.
struct ShownMap {
    explicit ShownMap(int won, QSize size = {1100, 720}) {
        std::map<int, int> stars;
        for (int level = 1; level <= won; ++level)
            stars[level] = 2;
        window.resize(size);
        map = new JourneyMap(JourneyProgress(stars), preferences, &window);
        map->show();
        map->resize(size);
        map->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(map));
    }

    QAbstractButton* stop(int level) const { return view()->findChildren<QAbstractButton*>().at(level - 1); }
    QWidget* view() const { return map->findChild<QScrollArea*>()->viewport(); }
    bool shows(int level) const {
        return view()->rect().contains(stop(level)->mapTo(view(), stop(level)->rect().center()));
    }
    QString heard(int level, QAccessible::Text part) const {
        return QAccessible::queryAccessibleInterface(stop(level))->text(part);
    }
    void press(Qt::Key key) const { QTest::keyClick(map->windowHandle(), key); }

    Preferences preferences;
    QWidget window;
    JourneyMap* map = nullptr;
};

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void theIllustratedLevelsClimbWithTheRestAndCanBeWonWithEveryStar() {
        for (const int level : {2, 4, 6, 10, 12, 16, 20, 22, 28, 30, 36}) {
            const Spec plan = journeySpec(level);
            Playthrough game = levelOf(level, testSeed(level));
            const Maze& maze = mazeOf(game);
            QVERIFY(maze.lattice.isWinding() != !maze.picture.isEmpty());
            QCOMPARE(maze.scene(), plan.scene);
            QCOMPARE(maze.lattice.isWinding() ? std::ssize(maze.lattice.network().bridges) : 0, plan.bridges);
            // A hidden picture has no band of its own, so it is given a land's length either way.
            const int leeway = plan.reveal ? levelsInLand : 1;
            const double score = difficultyOf(maze).score;
            QVERIFY2(score >= journeySpec(level - leeway).grade->least &&
                         score < journeySpec(level + leeway).grade->below,
                     qPrintable(QString("Level %1 scores %2").arg(level).arg(score)));
            const Route route = shortestRoute(maze, {maze.start}, starBit(plan.stars) - starBit(0));
            const auto& walk = game.history.game().as<MazeGame>();
            for (size_t step = 1; step < route.size(); ++step)
                QVERIFY(game.history.append({Event::Kind::Move, 0, moveTo(walk, route[step])}));
            QVERIFY(walk.status() == Status::Won && starsEarned(walk) == mostStars);
            QCOMPARE(rules().category(game.recipe).key, QString("journey-%1").arg(level));
        }
    }

    void everySceneIsVisitedAndEveryLevelIsValid() {
        QSet<QString> visited;
        for (int level = 1; level <= 300; ++level) {
            QVERIFY(rules().validate(journeyRecipe(level, true, true)));
            visited << journeySpec(level).scene;
        }
        for (const Choice& scene : allScenes())
            QVERIFY2(visited.remove(scene.key), qPrintable(scene.key));
        QCOMPARE(visited, QSet{QString()});
    }

    void whatTheFirstReleaseCouldAskOfALevelStillWorks() {
        QVERIFY(mazeOf(*begin(rules(), journeyRecipe(4, true, true), 1)).lattice.isWinding());
        for (const int level : {4, 12, 20})
            for (const QJsonObject& options : {QJsonObject{{"shape", "hex"}},
                                               {{"algorithm", "prim"}},
                                               {{"mask", "cat"}},
                                               {{"loops", 9}}}) {
                Recipe recipe = journeyRecipe(level, true, true);
                recipe.options[options.begin().key()] = options.value(options.begin().key());
                QVERIFY(gameModule().prepare(recipe));
                QVERIFY(specOf(recipe).shape != Shape::Winding && !specOf(recipe).reveal);
            }
    }

    void aLevelThatWasStoredAsASquareMazeResumesAndCounts() {
        const QTemporaryDir folder;
        {
            const Recipe old{{}, {5, 3}, {{"journey", 6}}};
            const OpenWindow app(
                folder.path(), playthroughOf(drawnMaze({"#####", "#S  #", "# # #", "#*#G#", "#####"}), old));
            for (int level = 1; level < 6; ++level)
                app.player.winJourneyLevel(level, 2);
            app.press(Qt::Key_Down);
        }
        const OpenWindow app(folder.path());
        QCOMPARE(journeyLevelOf(app.session().recipe()), 6);
        QVERIFY(!wordsOn(app.window).contains("paths bend"));
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down})
            app.press(key);
        QCOMPARE(JourneyProgress(app.player.journey()).totalStars(), 11);
    }

    void theButtonOpensTheMapAndTheShapeDialogKeepsTheScene() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), levelOf(2, 1));
        QCOMPARE(ShapeDialog(app.session().recipe(), {}, nullptr).recipe().text("scene"), "garden");
        for (QToolButton* button : app.window.findChildren<QToolButton*>())
            if (button->text() == "Journey" && button->isVisible())
                QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(app.window.findChild<JourneyMap*>());
    }

    void theMapOpensWhereThePlayerStands() {
        for (const QSize size : {QSize(640, 420), QSize(1400, 900)})
            for (const int won : {0, 27, 100}) {
                const ShownMap shown(won, size);
                QVERIFY(shown.stop(won + 1)->hasFocus() && shown.shows(won + 1));
                QVERIFY(!shown.stop(won + 2)->isEnabled());
            }
    }

    void eachLevelIsUnderItsOwnDisc() {
        const ShownMap shown(landCount * levelsInLand);
        for (int level = 1; level <= landCount * levelsInLand; ++level) {
            QAbstractButton* stop = shown.stop(level);
            QCOMPARE(stop->parentWidget()->childAt(stop->geometry().center()), stop);
        }
    }

    void keysWalkTheRoad() {
        const ShownMap shown(13);
        const QSignalSpy chosen(shown.map, &JourneyMap::levelChosen);
        using enum Qt::Key;
        for (const auto& [key, level] : {std::pair{Key_Up, 14},
                                         {Key_Down, 13},
                                         {Key_Home, 1},
                                         {Key_Left, 1},
                                         {Key_Right, 2},
                                         {Key_End, 14},
                                         {Key_Right, 13},
                                         {Key_Down, 12}}) {
            shown.press(key);
            QVERIFY2(shown.stop(level)->hasFocus() && shown.shows(level), qPrintable(QString::number(level)));
        }
        shown.press(Key_Return);
        QCOMPARE(chosen.value(0).value(0), 12);
    }

    void aScreenReaderHearsWhatEachLevelBrings() {
        ShownMap shown(11);
        QCOMPARE(shown.heard(11, QAccessible::Name), "Level 11, with 2 of 3 stars");
        QCOMPARE(shown.heard(12, QAccessible::Name), "Level 12, where you are");
        QCOMPARE(shown.heard(12, QAccessible::Description), "Windmill Farm, Winding, Bridges");
        QCOMPARE(shown.heard(13, QAccessible::Name), "Level 13, not reached yet");
        QCOMPARE(shown.heard(13, QAccessible::Description), "Pirate Islands, Squares, Enemies");
        shown.preferences.set(journeyEnemiesSetting.key, false);
        QCOMPARE(shown.heard(13, QAccessible::Description), "Pirate Islands, Squares");
    }
};

TEST_CLASS(JourneyTest)

} // namespace journey_test

#include "journey_test.moc"
