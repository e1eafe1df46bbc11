#include "app/games/maze/mask_picker.h"
#include "app/games/maze/masks.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/support/core/test_class.h"
#include "tests/support/picture_difference.h"
#include "tests/support/shown_maze.h"
#include "widgets/maze/child/child_buttons.h"
#include "widgets/maze/child/child_window.h"
#include "widgets/maze/journey/journey_map.h"
#include "widgets/maze/maze_settings.h"
#include "widgets/maze/small_map.h"

#include <QBackingStore>
#include <QComboBox>
#include <QLineEdit>

#include <QSignalSpy>

namespace maze_view_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Maze corner() {
    return drawnMaze({"#####", "#S  #", "# # #", "#*#G#", "#####"});
}

QAbstractButton* buttonNamed(const QWidget& parent, const QString& start) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>())
        if (button->accessibleName().startsWith(start))
            return button;
    return nullptr;
}

/// What is on the screen, which holds whatever a too small repaint left behind.
QImage onScreen(QWidget& window) {
    return static_cast<QImage*>(window.backingStore()->paintDevice())->copy();
}

} // namespace

class MazeViewTest : public QObject {
    Q_OBJECT

private slots:
    void aHintShortensAsItIsFollowed() {
        ShownMaze shown(built({.size = {9, 7}, .algorithm = Algorithm::Wilson}, 1));
        shown.trigger("Hint");
        QTRY_VERIFY(!shown.board()->scene().hint.empty());
        QVERIFY(shown.session.score().assisted);
        const Route hint = shown.board()->coach().hint();
        QVERIFY(std::equal(hint.begin(), hint.end(), shortestRoute(shown.game().maze()).begin()));
        shown.session.play(moveTo(shown.game(), hint[1]));
        QCOMPARE(shown.board()->scene().hint.size(), hint.size() - 1);
        shown.session.undo();
        QVERIFY(shown.board()->scene().hint.empty());
    }

    void aMazeWithNoWayThroughSaysSo() {
        ShownMaze shown(drawnMaze({"#####", "#S  #", "#####", "#  G#", "#####"}));
        QString notice;
        connect(&shown.view, &GameView::noticeRaised, [&](const QString& text) { notice = text; });
        shown.trigger("Show the Solution");
        QTRY_VERIFY(notice.contains("no way through"));
        QVERIFY(!shown.board()->coach().showsSolution() && !shown.session.score().assisted);
    }

    void watchingItSolvedEndsInTheSolution() {
        ShownMaze shown(corner());
        shown.trigger("Watch It Being Built");
        QVERIFY(shown.board()->isShowing() && !shown.session.score().assisted);
        shown.press({Qt::Key_Right});
        QVERIFY(!shown.board()->isShowing());
        QCOMPARE(shown.player(), 0);
        shown.trigger("Watch It Being Solved");
        QVERIFY(shown.session.score().assisted);
        QTRY_COMPARE(shown.board()->coach().solution(), (Route{0, 1, 3}));
    }

    void smallRepaintsLeaveNothingBehind() {
        for (const Shape shape : everyShape) {
            const Maze maze =
                built({shape, likeSquares(shape, {14, 9}), Algorithm::Wilson, 20, 2, 1, 3, true}, 2);
            ShownMaze shown(maze);
            shown.preferences.set(animationsSetting.key, false);
            const Route route = shortestRoute(maze);
            for (const int cell : std::span(route).subspan(1, route.size() - 2)) {
                shown.session.play(moveTo(shown.game(), cell));
                QApplication::processEvents();
            }
            for (int step = 0; step < 5; ++step) {
                shown.session.undo();
                QApplication::processEvents();
            }
            const QImage piecemeal = onScreen(shown.view);
            shown.trigger("Solid Blocks");
            QApplication::processEvents();
            QVERIFY(onScreen(shown.view) != piecemeal);
            shown.trigger("Thin Walls");
            QApplication::processEvents();
            // Smoothing varies a little with the clip. The faintest thing painted, the trail, is twice this.
            QCOMPARE(pixelsThatDiffer(onScreen(shown.view), piecemeal, 14), 0);
        }
    }

    void aLargeMazeFollowsThePlayerAndHasASmallMap() {
        ShownMaze shown(built({.size = {150, 150}}, 3));
        auto* map = shown.view.findChild<SmallMap*>();
        QVERIFY(map->isVisible());
        const Route route = shortestRoute(shown.game().maze());
        for (const int cell : std::span(route).subspan(1, route.size() - 2))
            shown.session.play(moveTo(shown.game(), cell));
        QTRY_VERIFY(shown.board()->rect().contains(shown.pointOf(shown.player())));
        QTRY_COMPARE(shown.board()->scene().player.place,
                     maze::centreOf(shown.game().maze().lattice, shown.player()));
        QTest::mouseClick(map, Qt::LeftButton, {}, {10, 10});
        QVERIFY(shown.board()->rect().contains(shown.pointOf(0)));
        shown.board()->showWholeBoard();
        QVERIFY(!map->isVisible());
    }

    void theJourneyKeepsTheBestStarsAndMovesOn() {
        ShownMaze shown(corner(), journeyRecipe(1, true, true));
        int requested = 0;
        connect(&shown.view, &GameView::recipeRequested,
                [&](const Recipe& recipe) { requested = journeyLevelOf(recipe); });
        shown.press({Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(requested, 2);
        shown.session.load(shown.session.playthrough().restarted());
        shown.press({Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(shown.result().resultText().stars, 0);
        shown.session.load(playthroughOf(corner(), journeyRecipe(9, true, true)));
        shown.press({Qt::Key_Right, Qt::Key_Down});

        Preferences reopened(shown.folder.filePath("settings.ini"));
        QCOMPARE(JourneyProgress(reopened).starsOn(1), 1);
        QCOMPARE(JourneyProgress(reopened).nextLevel(), 2);
        shown.trigger("Journey Map…");
        const auto* map = shown.view.findChild<JourneyMap*>();
        QVERIFY(buttonNamed(*map, "Level 2,")->isEnabled() && !buttonNamed(*map, "Level 3,")->isEnabled());
        QTest::mouseClick(buttonNamed(*map, "Level 1,"), Qt::LeftButton);
        QCOMPARE(requested, 1);
    }

    void theMaskPickerOffersOutlinesAndText() {
        QString chosen;
        const std::unique_ptr<QWidget> picker(
            makeMaskPicker("heart", [&](const QString& mask) { chosen = mask; }));
        picker->show();
        auto* kinds = picker->findChild<QComboBox*>();
        auto* text = picker->findChild<QLineEdit*>();
        QTest::keyClick(kinds, Qt::Key_Down);
        QCOMPARE(chosen, "star");
        QVERIFY(!text->isVisible());
        QTest::keyClick(kinds, Qt::Key_End);
        QVERIFY(withMaskRead({{}, {9, 9}, {{"mask", chosen}}}).error().message.contains("Choose a picture"));
        QTest::keyClick(kinds, Qt::Key_Up);
        QTest::keyClicks(text, "Mia");
        QCOMPARE(chosen, "text:Mia");
    }

    void aChildFindsTheMazeAsItWasLeft() {
        const QTemporaryDir folder;
        Preferences preferences(folder.filePath("settings.ini"));
        const Recipe easy = rules().level("easy")->recipe;
        QJsonObject puzzle;
        {
            ChildWindow child(easy, preferences);
            child.show();
            auto* board = child.findChild<MazeBoardView*>();
            const Maze maze = child.session().gameAs<MazeGame>().maze();
            QTest::mouseClick(
                board, Qt::LeftButton, {},
                board->frame().map(maze::centreOf(maze.lattice, shortestRoute(maze)[1])).toPoint());
            puzzle = child.session().game().puzzle();
            // Already on disk while the window is open, as a pulled plug would find it.
            const auto keptSteps = [&] {
                const auto kept = KeptMaze::read(folder.filePath("child.puzzlebox"));
                return kept ? kept->history.steps() : 0;
            };
            QTRY_COMPARE(keptSteps(), 1);
            QTest::mouseClick(buttonNamed(child, "Another character"), Qt::LeftButton);
            QCOMPARE(board->scene().pair.key, "rocket");
        }
        {
            const ChildWindow again(easy, preferences);
            QCOMPARE(again.session().game().puzzle(), puzzle);
            QCOMPARE(again.session().history().steps(), 1);
        }
        QCOMPARE(ChildWindow(rules().level("first")->recipe, preferences).session().recipe().level, "first");
    }

    void childModeHasOneWayOnAndOneWayOut() {
        ShownMaze shown(corner(), journeyRecipe(1, true, true));
        shown.trigger("Child Mode");
        QTRY_VERIFY(qobject_cast<ChildWindow*>(QApplication::activeWindow()));
        auto* child = static_cast<ChildWindow*>(QApplication::activeWindow());
        QVERIFY(child->isFullScreen() && !shown.view.isVisible());
        auto* board = child->findChild<MazeBoardView*>();
        QAbstractButton* next = buttonNamed(*child, "Next maze");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F2, Qt::Key_P, Qt::Key_Return})
            QTest::keyClick(board, key);
        QVERIFY(child->isVisible() && !next->isVisible());
        const QRectF unzoomed = board->viewport().boardRect();
        board->zoom(0.5);
        board->zoom(3);
        QCOMPARE(board->viewport().boardRect(), unzoomed);

        const Maze maze = child->session().gameAs<MazeGame>().maze();
        for (const int cell : shortestRoute(maze))
            QTest::mouseClick(board, Qt::LeftButton, {},
                              board->frame().map(maze::centreOf(maze.lattice, cell)).toPoint());
        QVERIFY(next->isVisible());
        QTest::mouseClick(next, Qt::LeftButton);
        QCOMPARE(journeyLevelOf(child->session().recipe()), 2);
        QVERIFY(shown.session.history().events().empty());

        QTest::keyPress(board, Qt::Key_Escape);
        auto* filling = child->findChild<HoldButton*>()->findChild<QVariantAnimation*>();
        filling->setCurrentTime(HoldButton::holdMs / 2);
        QCOMPARE(filling->state(), QAbstractAnimation::Running);
        QVERIFY(!shown.view.isVisible());
        const QSignalSpy asked(&shown.view, &GameView::recipeRequested);
        QTRY_VERIFY(shown.view.isVisible());
        QCOMPARE(journeyLevelOf(asked.at(0).at(0).value<Recipe>()), 2);
    }
};

TEST_CLASS(MazeViewTest)

} // namespace maze_view_test

#include "maze_view_test.moc"
