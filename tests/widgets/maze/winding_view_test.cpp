#include "gamecore/maze/game/steering.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/test_class.h"
#include "tests/support/shown_maze.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/winding/scene_drawing.h"

#include <QAccessible>
#include <QScreen>

namespace winding_view_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Maze townMaze(int level, std::uint64_t seed, bool inFog = false) {
    Spec spec = windingSpec(level);
    spec.site = siteOf("town", Layout::Wide);
    spec.bridges = level;
    spec.fog = inFog;
    return built(spec, seed);
}

/// Along the curves of the route, swaying by up to `sway` widths of a path.
QList<QPointF> strokeAlong(const Maze& maze, double sway) {
    const Route route = shortestRoute(maze);
    QList<QPointF> places;
    for (size_t step = 0; step + 1 < route.size(); ++step)
        for (const double share : {0.0, 0.33, 0.67}) {
            const auto phase = static_cast<double>(places.size());
            places << pointAlong(maze.lattice, route, step, share) +
                          QPointF(std::sin(phase), std::cos(phase * 0.7)) * sway / 1.42;
        }
    return places << centreOf(maze.lattice, route.back());
}

} // namespace

class WindingViewTest : public QObject {
    Q_OBJECT

private slots:
    void aDragFollowsTheCurvesOverAndUnderBridges() {
        for (const std::uint64_t seed : testSeeds(4)) {
            const Maze maze = townMaze(static_cast<int>(seed % 4), seed);
            const ShownMaze shown(maze);
            const QList<QPointF> places = strokeAlong(maze, 0.4);
            QTest::mousePress(shown.board(), Qt::LeftButton, {}, shown.pointAt(places.front()));
            for (const QPointF place : places)
                QTest::mouseMove(shown.board(), shown.pointAt(place));
            QTest::mouseRelease(shown.board(), Qt::LeftButton, {}, shown.pointAt(places.back()));
            QCOMPARE(shown.game().trail(), shortestRoute(maze));
        }
    }

    void aFingerMayStrayOffThePath() {
        for (const std::uint64_t seed : testSeeds(3)) {
            const Maze maze = townMaze(static_cast<int>(seed % 3), seed);
            ShownMaze shown(maze);
            Finger(shown).stroke(strokeAlong(maze, 0.8));
            QCOMPARE(shown.game().status(), Status::Won);
        }
    }

    void theArrowsAloneWinIt() {
        const Maze maze = townMaze(2, testSeed());
        const ShownMaze shown(maze);
        const Route route = shortestRoute(maze);
        for (const int next : std::span(route).subspan(1)) {
            const QPointF way = headingOf(maze.lattice, shown.player(), next);
            const Qt::Key across = way.x() > 0 ? Qt::Key_Right : Qt::Key_Left;
            const Qt::Key upright = way.y() > 0 ? Qt::Key_Down : Qt::Key_Up;
            const bool isFlat = std::abs(way.x()) > std::abs(way.y());
            shown.press({isFlat ? across : upright});
            if (!shown.board()->moment().fork.empty())
                shown.press({isFlat ? upright : across});
            QCOMPARE(shown.player(), next);
        }
    }

    void aClickWalksAsFarAsTheNextFork() {
        const Maze maze = townMaze(0, testSeed());
        const ShownMaze shown(maze);
        const Route route = shortestRoute(maze);
        const auto fork = std::ranges::find_if(route, [&](int cell) { return countOf(maze.open[cell]) > 2; });
        QTest::mouseClick(shown.board(), Qt::LeftButton, {}, shown.pointOf(fork[1]));
        QCOMPARE(shown.player(), maze.start);
        QTest::mouseClick(shown.board(), Qt::LeftButton, {}, shown.pointOf(*fork));
        QCOMPARE(shown.player(), *fork);
    }

    void whatIsRepaintedAfterMovesIsAllThatChanged() {
        for (const bool inFog : {false, true}) {
            const Maze maze = townMaze(3, testSeed(), inFog);
            ShownMaze shown(maze);
            shown.board()->showWholeBoard();
            const auto onScreen = [&] {
                waitUntilIdle();
                QTRY_VERIFY_WITH_TIMEOUT(
                    shown.board()->moment().player.place == centreOf(maze.lattice, shown.player()), 5000);
                QCoreApplication::processEvents();
                const QImage patched = shown.view.screen()->grabWindow(shown.view.winId()).toImage();
                // Another size makes the board forget all that it has painted.
                shown.board()->zoom(2);
                shown.view.repaint();
                shown.board()->showWholeBoard();
                shown.view.repaint();
                const QRect board(shown.board()->mapTo(&shown.view, QPoint()), shown.board()->size());
                const QImage whole = shown.view.screen()->grabWindow(shown.view.winId()).toImage();
                const QRect hero = squareAround(shown.pointOf(shown.player()) + board.topLeft(), 40).toRect();
                int differing = 0;
                for (int y = board.top(); y <= board.bottom(); ++y)
                    for (int x = board.left(); x <= board.right(); ++x)
                        differing += !hero.contains(x, y) && std::abs(qGray(patched.pixel(x, y)) -
                                                                      qGray(whole.pixel(x, y))) > 40
                                         ? 1
                                         : 0;
                QCOMPARE(differing, 0);
            };
            const Route route = shortestRoute(maze);
            for (const int cell : std::span(route).subspan(1, 6))
                shown.session.play({MazeGame::Step, cell});
            onScreen();
            for (int left = 6; left > 0; --left)
                shown.session.undo();
            onScreen();
        }
    }

    void aHintAndAScreenReaderKnowTheWay() {
        const Maze maze = townMaze(1, testSeed());
        const ShownMaze shown(maze);
        shown.trigger("Hint");
        QTRY_VERIFY(shown.board()->moment().hint.size() > 2);
        QCOMPARE(shown.board()->moment().hint[2], shortestRoute(maze)[2]);
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(shown.board());
        const QString words = board->focusChild()->text(QAccessible::Name);
        QVERIFY2(words.contains(QRegularExpression("Open ways: (down )?right. The goal lies (down )?right.")),
                 qPrintable(words));
    }
};

TEST_CLASS(WindingViewTest)

} // namespace winding_view_test

#include "winding_view_test.moc"
