#include "tests/support/core/idle.h"
#include "tests/support/core/test_class.h"
#include "tests/support/shown_maze.h"
#include "widgets/maze/maze_actions.h"

namespace maze_input_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

//  0  1  2  3  4
//  5  6  7  8  9
// 10 11 12 13 14
Maze snake() {
    return drawnMaze({"###########", //
                      "#S        #", //
                      "######### #", //
                      "#         #", //
                      "# ### #####", //
                      "#  *#    G#", //
                      "###########"});
}

} // namespace

class MazeInputTest : public QObject {
    Q_OBJECT

private slots:
    void arrowsAndWasdStepAndWallsBump() {
        const ShownMaze shown(snake());
        shown.press({Qt::Key_Down, Qt::Key_A, Qt::Key_E});
        QCOMPARE(shown.session.history().steps(), 0);
        QTRY_VERIFY(shown.board()->moment().player.place != QPointF(0.5, 0.5));
        QTRY_COMPARE(shown.board()->moment().player.place, QPointF(0.5, 0.5));
        shown.press({Qt::Key_Right, Qt::Key_D, Qt::Key_D, Qt::Key_D, Qt::Key_S, Qt::Key_W, Qt::Key_Left});
        QCOMPARE(shown.game().trail(), (Route{0, 1, 2, 3}));
        QCOMPARE(shown.session.history().steps(), 7);
        // The keys came faster than the glide, and the picture catches up.
        QTRY_COMPARE(shown.board()->moment().player.place, QPointF(3.5, 0.5));
        shown.press({Qt::Key_Left});
        QTRY_VERIFY(shown.board()->moment().player.looksLeft);
    }

    void heldKeysRepeatAndSlideAroundCorners() {
        const ShownMaze shown(snake());
        QTest::keyPress(shown.board(), Qt::Key_Right);
        QKeyEvent systemRepeat(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
        QApplication::sendEvent(shown.board(), &systemRepeat);
        QCOMPARE(shown.player(), 1);
        QTest::keyPress(shown.board(), Qt::Key_Down);
        QTRY_COMPARE(shown.player(), 9);
    }

    void repeatingEndsWithTheKeyOrTheFocus() {
        const ShownMaze shown(snake());
        const auto& keys = *shown.board()->findChild<KeySteering*>();
        shown.press({Qt::Key_Right});
        QVERIFY(!hasRunningTimer(keys));
        QTest::keyPress(shown.board(), Qt::Key_Right);
        QVERIFY(hasRunningTimer(keys));
        shown.board()->clearFocus();
        QVERIFY(!hasRunningTimer(keys));
        QCOMPARE(shown.player(), 2);
    }

    void aKeyCanRunToTheNextJunction() {
        ShownMaze shown(snake());
        QTest::keyClick(shown.board(), Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(shown.player(), 7);
        shown.preferences.set(keysRunSetting.key, true);
        shown.press({Qt::Key_Left});
        QCOMPARE(shown.player(), 11);
        QCOMPARE(shown.view.counters(0).back(), (Counter{"Stars", "1 / 1"}));
    }

    void aForkWaitsForAKeyAcrossIt() {
        Maze maze(Lattice(Shape::Hex, {3, 3}));
        maze.open = maze.inner;
        maze.start = 4;
        maze.goals = {6};
        ShownMaze shown(maze);
        shown.press({Qt::Key_Up});
        QCOMPARE(shown.board()->moment().fork.size(), 2U);
        shown.press({Qt::Key_Left});
        QCOMPARE(shown.player(), 1);
        shown.press({Qt::Key_C, Qt::Key_E});
        QCOMPARE(shown.game().trail(), (Route{4, 2}));
    }

    void aClickWalksAStraightOpenLineOnly() {
        const ShownMaze shown(snake());
        for (const int refused : {5, 9})
            QTest::mouseClick(shown.board(), Qt::LeftButton, {}, shown.pointOf(refused));
        QTest::mouseClick(shown.board(), Qt::RightButton, {}, shown.pointOf(1));
        QCOMPARE(shown.player(), 0);
        QTest::mouseClick(shown.board(), Qt::LeftButton, {}, shown.pointOf(4));
        QCOMPARE(shown.player(), 4);
        QTest::mouseDClick(shown.board(), Qt::LeftButton, {}, shown.pointOf(9));
        QCOMPARE(shown.player(), 9);
    }

    void aDragWaitsAtAWallAndGoesOn() {
        const ShownMaze shown(snake());
        QTest::mousePress(shown.board(), Qt::LeftButton, {}, shown.pointOf(0));
        for (const int cell : {2, 7, 6})
            QTest::mouseMove(shown.board(), shown.pointOf(cell));
        QCOMPARE(shown.player(), 2);
        for (const int cell : {7, 2, 4, 9, 5})
            QTest::mouseMove(shown.board(), shown.pointOf(cell));
        QCOMPARE(shown.player(), 5);
        QTest::mouseRelease(shown.board(), Qt::LeftButton, {}, shown.pointOf(5));
        QTest::mouseMove(shown.board(), shown.pointOf(10));
        QCOMPARE(shown.session.history().steps(), 9);
    }

    void aWobblingFingerStillDrawsTheWay() {
        ShownMaze shown(snake());
        Finger(shown).stroke(
            {{0.6, 0.7}, {1.4, 1.15}, {2.2, 1.2}, {3.1, 0.1}, {4.6, 0.3}, {4.8, 1.6}, {3.5, 2.2}});
        QCOMPARE(shown.game().trail(), (Route{0, 1, 2, 3, 4, 9, 8}));
        QCOMPARE(shown.session.history().steps(), 6);
    }

    void aSwipeRunsAndATapWalks() {
        ShownMaze shown(snake());
        Finger(shown).stroke({{2.0, 2.5}, {2.5, 2.4}, {3.2, 2.3}});
        QCOMPARE(shown.player(), 7);
        Finger(shown).stroke({{0.5, 1.5}});
        QCOMPARE(shown.player(), 5);
    }

    void spaceAndAClickOnThePlayerWait() {
        Maze maze = snake();
        maze.patrols = {{9, 8, 7, 6, 7, 8}};
        const ShownMaze shown(maze);
        shown.press({Qt::Key_Space});
        QTest::mouseClick(shown.board(), Qt::LeftButton, {}, shown.pointOf(0));
        QCOMPARE(shown.game().position(), (Position{0, 0, 2}));
        QTRY_COMPARE(shown.board()->moment().enemies[0].place, QPointF(2.5, 1.5));
    }

    void theGoalShowsTheVictoryAndLocksTheBoard() {
        ShownMaze shown(snake());
        shown.preferences.set(characterSetting.key, "rocket");
        for (const int cell : {2, 1, 4, 9, 7, 12, 14})
            QTest::mouseClick(shown.board(), Qt::LeftButton, {}, shown.pointOf(cell));
        QVERIFY(shown.result().isVisible());
        QCOMPARE(shown.result().resultText().art, "victory/rocket");
        QTRY_COMPARE(shown.result().resultText().counters.back(), (Counter{"Fewest", "10"}));
        QCOMPARE(shown.result().resultText().counters[1], (Counter{"Steps", "12"}));
        shown.press({Qt::Key_Left});
        QTest::mouseClick(shown.board(), Qt::LeftButton, {}, shown.pointOf(12));
        QCOMPARE(shown.player(), 14);
    }
};

TEST_CLASS(MazeInputTest)

} // namespace maze_input_test

#include "maze_input_test.moc"
