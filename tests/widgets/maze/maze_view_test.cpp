#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/test_class.h"
#include "tests/support/picture_difference.h"
#include "tests/support/shown_maze.h"
#include "widgets/maze/maze_actions.h"
#include "widgets/maze/small_map.h"

#include <QBackingStore>

namespace maze_view_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Maze corner() {
    return drawnMaze({"#####", "#S  #", "# # #", "#*#G#", "#####"});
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
        QTRY_VERIFY(!shown.board()->moment().hint.empty());
        QVERIFY(shown.session.score().assisted);
        const Route hint = shown.board()->coach().hint();
        QVERIFY(std::equal(hint.begin(), hint.end(), shortestRoute(shown.game().maze()).begin()));
        shown.session.play(moveTo(shown.game(), hint[1]));
        QCOMPARE(shown.board()->moment().hint.size(), hint.size() - 1);
        shown.session.undo();
        QVERIFY(shown.board()->moment().hint.empty());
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
        shown.trigger("Being Built");
        QVERIFY(shown.board()->isShowing() && !shown.session.score().assisted);
        shown.press({Qt::Key_Right});
        QVERIFY(!shown.board()->isShowing());
        QCOMPARE(shown.player(), 0);
        shown.trigger("Being Solved");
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
            testing::waitUntilIdle();
            const QImage piecemeal = onScreen(shown.view);
            shown.preferences.set(lookSetting.key, "blocks");
            QApplication::processEvents();
            QVERIFY(onScreen(shown.view) != piecemeal);
            shown.preferences.set(lookSetting.key, "walls");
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
        QTRY_COMPARE(shown.board()->moment().player.place,
                     maze::centreOf(shown.game().maze().lattice, shown.player()));
        QTest::mouseClick(map, Qt::LeftButton, {}, {10, 10});
        QVERIFY(shown.board()->rect().contains(shown.pointOf(0)));
        shown.board()->showWholeBoard();
        QVERIFY(!map->isVisible());
    }
};

TEST_CLASS(MazeViewTest)

} // namespace maze_view_test

#include "maze_view_test.moc"
