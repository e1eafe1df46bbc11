#include "tests/support/core/test_class.h"
#include "tests/support/shown_mines.h"
#include "widgets/mines/mines_actions.h"

namespace mines_input_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::testing;

namespace {

/// No cell in the top two rows is blank, so a click there opens just one.
Playthrough crowded() {
    return minesBoard("*..*. ..... ..*.. *...*");
}

/// The 1 at (1, 0) is open and its mine is flagged, so a chord on it opens four cells.
void prepareChord(ShownMines& shown) {
    shown.click({1, 0});
    shown.click({0, 0}, Qt::RightButton);
}

} // namespace

class MinesInputTest : public QObject {
    Q_OBJECT

private slots:
    void aCellOpensWhereTheButtonIsReleased() {
        ShownMines shown(crowded());
        shown.press({1, 0});
        QCOMPARE(shown.board().pressedCells(), std::vector{1});
        shown.move({2, 0});
        QCOMPARE(shown.steps(), 0);
        shown.release({2, 0});
        QCOMPARE(shown.face({1, 0}), Face::Covered);
        QCOMPARE(shown.face({2, 0}), Face{1});
    }

    void draggingOffTheBoardCancels() {
        ShownMines shown(crowded());
        shown.press({0, 1});
        shown.move({-1, 1});
        QVERIFY(shown.board().pressedCells().empty());
        shown.release({-1, 1});
        QCOMPARE(shown.steps(), 0);
    }

    void theGapBetweenCellsCountsAsACell() {
        ShownMines shown(crowded());
        QTest::mouseClick(&shown.board(), Qt::LeftButton, {}, shown.at(1, 1));
        QCOMPARE(shown.face({1, 1}), Face{2});
    }

    void onlyCoveredUnmarkedCellsLightUp() {
        ShownMines shown(crowded());
        prepareChord(shown);
        for (const auto& [cell, lit] : {std::pair{Point{2, 0}, 2}, {{1, 0}, -1}, {{0, 0}, -1}}) {
            shown.move(cell);
            QCOMPARE(shown.board().hoveredCell(), lit);
        }
    }

    void aRightPressFlagsAtOnceAndMayCycleThroughAQuestionMark() {
        ShownMines shown(crowded());
        shown.press({0, 0}, Qt::RightButton);
        QCOMPARE(shown.face({0, 0}), Face::Flag);
        shown.release({0, 0}, Qt::RightButton);
        shown.click({0, 0}, Qt::RightButton);
        QCOMPARE(shown.face({0, 0}), Face::Covered);
        shown.preferences.set(questionMarksSetting.key, true);
        for (const Face face : {Face::Flag, Face::Question, Face::Covered}) {
            shown.click({0, 0}, Qt::RightButton);
            QCOMPARE(shown.face({0, 0}), face);
        }
    }

    void fastClicksAreNeverLost() {
        ShownMines shown(crowded());
        QTest::mouseDClick(shown.view.windowHandle(), Qt::RightButton, {}, shown.inWindow({0, 0}));
        QCOMPARE(shown.steps(), 2);
        shown.click({0, 0}, Qt::RightButton);
        QTest::mouseDClick(shown.view.windowHandle(), Qt::LeftButton, {}, shown.inWindow({1, 0}));
        QCOMPARE(shown.game().field().openSafeCells(), 5);
    }

    void bothButtonsChordOnceInAnyOrder() {
        for (const bool leftDownFirst : {true, false})
            for (const bool leftUpFirst : {true, false}) {
                ShownMines shown(crowded());
                shown.preferences.set(clickChordsSetting.key, false);
                prepareChord(shown);
                shown.press({1, 0}, leftDownFirst ? Qt::LeftButton : Qt::RightButton);
                shown.press({1, 0}, leftDownFirst ? Qt::RightButton : Qt::LeftButton);
                QCOMPARE(shown.board().pressedCells(), std::vector({2, 5, 6, 7}));
                shown.release({1, 0}, leftUpFirst ? Qt::LeftButton : Qt::RightButton);
                QCOMPARE(shown.game().field().openSafeCells(), 5);
                shown.release({4, 0}, leftUpFirst ? Qt::RightButton : Qt::LeftButton);
                QCOMPARE(shown.steps(), 3);
                QVERIFY(shown.board().pressedCells().empty());
            }
    }

    void theMiddleButtonChordsOrDoesNothing() {
        ShownMines shown(crowded());
        shown.click({1, 0});
        shown.click({1, 0}, Qt::MiddleButton);
        shown.click({2, 2}, Qt::MiddleButton);
        QCOMPARE(shown.steps(), 1);
        shown.click({0, 0}, Qt::RightButton);
        shown.click({1, 0}, Qt::MiddleButton);
        QCOMPARE(shown.game().field().openSafeCells(), 5);
    }

    void aLeftClickChordsWhereTheSettingSaysSo() {
        ShownMines shown(crowded());
        prepareChord(shown);
        for (const bool chords : {false, true}) {
            shown.preferences.set(clickChordsSetting.key, chords);
            shown.click({1, 0});
            QCOMPARE(shown.game().field().openSafeCells(), chords ? 5 : 1);
        }
    }

    void keepingTheRightButtonDownAfterAFlagChords() {
        ShownMines shown(crowded());
        shown.preferences.set(clickChordsSetting.key, false);
        shown.click({1, 0});
        shown.press({0, 0}, Qt::RightButton);
        shown.click({1, 0});
        shown.release({1, 0}, Qt::RightButton);
        QCOMPARE(shown.game().field().openSafeCells(), 5);
    }

    void nothingStaysPressedWhenTheFocusLeaves() {
        ShownMines shown(crowded());
        shown.press({1, 0});
        shown.board().clearFocus();
        QVERIFY(shown.board().pressedCells().empty());
        shown.release({1, 0});
        QCOMPARE(shown.steps(), 0);
    }

    void theSwitchMakesALeftClickFlagUntilTheNextBoard() {
        ShownMines shown(crowded());
        QVERIFY(shown.clickButton("Flag"));
        shown.click({1, 0});
        QCOMPARE(shown.face({1, 0}), Face::Flag);
        shown.session.load(crowded());
        shown.click({1, 0});
        QCOMPARE(shown.face({1, 0}), Face{1});
    }

    void aTapOpensAndALongTouchFlags() {
        ShownMines shown(crowded());
        QPointingDevice* screen = QTest::createTouchDevice();
        QWindow* window = shown.view.windowHandle();
        QTest::touchEvent(window, screen).press(0, shown.inWindow({1, 0}));
        QTest::touchEvent(window, screen).release(0, shown.inWindow({1, 0}));
        QTRY_COMPARE(shown.face({1, 0}), Face{1});
        QTest::touchEvent(window, screen).press(0, shown.inWindow({0, 0}));
        QTRY_COMPARE(shown.face({0, 0}), Face::Flag);
        QTest::touchEvent(window, screen).release(0, shown.inWindow({0, 0}));
        QCOMPARE(shown.steps(), 2);
        QCOMPARE(shown.board().hoveredCell(), -1);
    }

    void itPlaysByKeyboardFromTheMarkedStart() {
        ShownMines shown(minesBoard("*.. ... ...", {{"start", QJsonArray{1, 0}}}));
        QCOMPARE(shown.face({1, 0}), Face::Start);
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_Left, Qt::Key_Left, Qt::Key_F, Qt::Key_D, Qt::Key_Space})
            QTest::keyClick(&shown.board(), key);
        QCOMPARE(shown.game().status(), Status::Won);
    }

    void clicksDuringALongDealWaitTheirTurn() {
        ShownMines shown(*begin(mines::rules(), {{}, {200, 200}, {{"mines", 11'000}}}));
        shown.click({3, 3});
        shown.click({15, 15}, Qt::RightButton);
        QTRY_VERIFY_WITH_TIMEOUT(shown.game().isDealt(), 30'000);
        QCOMPARE(shown.face({3, 3}), Face::Blank);
        QVERIFY(shown.face({15, 15}) != Face::Covered);
    }

    void theEndShowsEachKindOfCellDistinctly() {
        ShownMines shown(crowded());
        for (int x = 0; x < 5; ++x)
            shown.click({x, 1}, Qt::RightButton);
        shown.click({0, 0}, Qt::RightButton);
        QCOMPARE(shown.view.counters(7999).at(0).value, "−01");
        QCOMPARE(shown.view.counters(7999).at(1).value, "007");
        shown.click({2, 2});
        QCOMPARE(
            std::vector({shown.face({2, 2}), shown.face({3, 0}), shown.face({0, 1}), shown.face({0, 0})}),
            std::vector({Face::Exploded, Face::Mine, Face::WrongFlag, Face::Flag}));
        shown.click({1, 0});
        QCOMPARE(shown.face({1, 0}), Face::Covered);

        shown.session.load(minesBoard("*.. ... ..."));
        shown.click({2, 2});
        QCOMPARE(shown.face({0, 0}), Face::Flag);
        QVERIFY(shown.words().contains("Cleared!") && !shown.words().contains("Flagless"));
        shown.preferences.set(detailsSetting.key, true);
        QVERIFY(shown.words().contains("1 left, 0 right, 0 chord · Flagless"));
    }
};

TEST_CLASS(MinesInputTest)

} // namespace mines_input_test

#include "mines_input_test.moc"
