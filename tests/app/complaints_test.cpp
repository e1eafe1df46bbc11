#include "app/book/book.h"
#include "app/games/maze/maze_pages.h"
#include "app/players/records.h"
#include "gamecore/slide/model/picture.h"
#include "tests/support/contrast.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/shown_mines.h"
#include "widgets/maze/maze_actions.h"
#include "widgets/maze/maze_board_view.h"
#include "widgets/mines/mines_coach.h"
#include "widgets/slide/slide_actions.h"
#include "widgets/slide/slide_board_view.h"

#include <QBuffer>
#include <QDialog>
#include <QListView>
#include <QPainter>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace complaints_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

// What players report of other programs, each tried on the whole window.
namespace {

struct Player : OpenWindow {
    using OpenWindow::OpenWindow;

    QRect rectOf(Point cell) const {
        return board().viewport().toFrame(QRectF(cell.x, cell.y, 1, 1)).toRect();
    }
    QPoint inWindow(Point cell) const { return board().mapTo(&window, rectOf(cell).center()); }
    void down(Point cell, Qt::MouseButton button) const {
        QTest::mousePress(window.windowHandle(), button, {}, inWindow(cell));
    }
    void up(Point cell, Qt::MouseButton button) const {
        QTest::mouseRelease(window.windowHandle(), button, {}, inWindow(cell));
    }
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton) const {
        down(cell, button);
        up(cell, button);
    }
    QImage look(Point cell) const { return board().grab(rectOf(cell)).toImage(); }
    QString counter(int index) const {
        for (const QWidget* widget : page().findChildren<QWidget*>())
            if (const auto* counters = dynamic_cast<const Counters*>(widget);
                counters != nullptr && counters->isVisible())
                return counters->counters()[index].value;
        return {};
    }

    mines::MinesBoardView& minefield() const { return static_cast<mines::MinesBoardView&>(board()); }
    mines::Face face(Point cell) const {
        return minefield().faces().of(session().game().size().cellAt(cell));
    }
    slide::SlideBoardView& tiles() const { return static_cast<slide::SlideBoardView&>(board()); }
    const slide::Board& order() const { return session().gameAs<slide::SlideGame>().board(); }
};

/// No cell in the top two rows is blank, so a click there opens just one.
Playthrough crowded() {
    return minesBoard("*..*. ..... ..*.. *...*");
}

/// The textbook rule: inversions, and on an even width the gap's rows from the bottom.
bool canBeSolved(const slide::Board& board) {
    const Size size = board.size();
    int parity = size.columns % 2 == 0 ? size.rows - 1 - size.pointOf(board.gap()).y : 0;
    for (int first = 0; first < size.cells(); ++first)
        for (int second = first + 1; second < size.cells(); ++second)
            parity += board.tileAt(second) != 0 && board.tileAt(first) > board.tileAt(second) ? 1 : 0;
    return parity % 2 == 0;
}

/// A 3x3 board two pushes from solved.
Playthrough withPhoto(const QImage& photo) {
    QBuffer jpeg;
    photo.save(&jpeg, "jpeg", 95);
    return freshFrom(QString(R"({"game":"slide","tiles":[[1,2,3],[4,5,6],[0,7,8]],"picture":"%1"})")
                         .arg(slide::photoPicture(jpeg.data()))
                         .toUtf8());
}

QImage painted(const book::Painting& painting) {
    QImage page(400, 400, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.scale(2, 2);
    painting(painter, {0, 0, 200, 200});
    return page;
}

} // namespace

class ComplaintsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->path(); }

private slots:
    void init() { folder_.emplace(); }

    void aChordFiresOnceInEitherOrderOfRelease() {
        const Player app(dir());
        for (const auto& [first, second] :
             {std::pair(Qt::LeftButton, Qt::RightButton), {Qt::RightButton, Qt::LeftButton}}) {
            app.window.workspace().open(crowded());
            app.click({1, 0});
            app.click({0, 0}, Qt::RightButton);
            app.down({1, 0}, Qt::LeftButton);
            app.down({1, 0}, Qt::RightButton);
            QCOMPARE(app.minefield().pressedCells().size(), 4U);
            app.up({1, 0}, first);
            app.up({4, 0}, second);
            QCOMPARE(app.face({2, 1}), mines::Face{2});
            QCOMPARE(app.face({4, 0}), mines::Face::Covered);
            QCOMPARE(app.session().history().steps(), 3);
        }
    }

    void nothingStaysPressedWhenAnotherWindowTakesTheFocus() {
        Player app(dir(), crowded());
        app.down({1, 0}, Qt::LeftButton);
        QCOMPARE(app.minefield().pressedCells().size(), 1U);
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QVERIFY(app.minefield().pressedCells().empty());
        app.activate();
        app.up({1, 0}, Qt::LeftButton);
        QCOMPARE(app.session().history().steps(), 0);
    }

    void aLosingClickOnANumberIsExplained() {
        const Player app(dir(), crowded());
        app.click({1, 0});
        app.click({0, 1}, Qt::RightButton);
        app.click({1, 0});
        QTRY_VERIFY2(wordsOn(app.window).contains(QRegularExpression("flag.* the chord")),
                     qPrintable(wordsOn(app.window)));
        QCOMPARE(app.face({0, 1}), mines::Face::WrongFlag);
    }

    void theMiddleButtonAndAChordOnAnEmptyCellAreHarmless() {
        const Player app(dir(), *begin(mines::rules(), mines::rules().level("beginner")->recipe));
        app.click({4, 4}, Qt::MiddleButton);
        QVERIFY(!app.session().history().hasStarted());
        app.window.workspace().open(smallMinefield());
        app.click({0, 0});
        QCOMPARE(app.face({0, 0}), mines::Face::Blank);
        for (const Point cell : {Point{0, 0}, {4, 0}})
            app.click(cell, Qt::MiddleButton);
        QCOMPARE(app.session().history().steps(), 1);
        app.click({2, 0}, Qt::RightButton);
        app.click({2, 1}, Qt::MiddleButton);
        QCOMPARE(app.face({3, 0}), mines::Face{1});
    }

    void aFloodLeavesAFlag() {
        const Player app(dir(), smallMinefield());
        app.click({0, 2}, Qt::RightButton);
        app.click({0, 0});
        QCOMPARE(app.face({0, 2}), mines::Face::Flag);
        QCOMPARE(app.counter(0), "001");
        app.click({0, 2}, Qt::RightButton);
        app.click({0, 2});
        QCOMPARE(app.face({0, 2}), mines::Face::Blank);
        QCOMPARE(app.counter(0), "002");
    }

    void winningNeedsNoFlag() {
        const Player app(dir(), smallMinefield());
        for (const Point cell : {Point{0, 0}, {3, 0}, {4, 0}})
            app.click(cell);
        QVERIFY(wordsOn(app.window).contains("Cleared!"));
    }

    void aBoardTooDenseForNoGuessingSaysSo() {
        const Player app(dir(), *begin(mines::rules(), {{}, {9, 9}, {{"mines", 78}}}));
        app.click({4, 4});
        QTRY_VERIFY(app.notices().join(' ').contains("too many mines"));
        QVERIFY(!app.session().gameAs<mines::MinesGame>().isDealt());
        // One mine in the last column of two rows is always a coin toss.
        app.window.workspace().open(*begin(mines::rules(), {{}, {3, 2}, {{"mines", 1}}}));
        app.click({0, 0});
        QTRY_VERIFY(app.notices().join(' ').contains("always needs a guess"));
        QVERIFY(!app.session().gameAs<mines::MinesGame>().isDealt());
    }

    void aHintExplainsTheMineCount() {
        const Player app(dir(), minesBoard("*... ...."));
        app.click({1, 0});
        app.press(Qt::Key_H);
        QTRY_VERIFY(app.minefield().coach().hint());
        app.press(Qt::Key_H);
        QVERIFY2(wordsOn(app.window).contains("one mine left to find"), qPrintable(wordsOn(app.window)));
    }

    void aHugeEmptyBoardOpens() {
        const Player app(dir(),
                         *begin(mines::rules(), {{}, {500, 500}, {{"mines", 1}, {"deal", "opening"}}}));
        app.click({2, 2});
        QTRY_VERIFY(app.session().gameAs<mines::MinesGame>().field().openSafeCells() > 249'990);
    }

    void aRestartedOrSharedBoardMarksItsStart() {
        const Player app(dir(), *begin(mines::rules(), mines::rules().level("expert")->recipe));
        app.click({7, 5});
        QTRY_VERIFY(app.session().history().hasStarted());
        app.press(Qt::Key_C, Qt::ControlModifier);
        app.choose("Restart");
        QCOMPARE(app.face({7, 5}), mines::Face::Start);
        app.window.workspace().open(smallMinefield());
        app.choose("Paste");
        QTRY_COMPARE(app.session().game().size(), (Size{30, 16}));
        app.choose("Restart");
        QCOMPARE(app.face({7, 5}), mines::Face::Start);
    }

    void numbersAsPaintedHaveContrastInTheDark() {
        for (int number = 1; number <= 8; ++number) {
            QImage cell(24, 24, QImage::Format_RGB32);
            QPainter painter(&cell);
            paintFace(painter, static_cast<mines::Face>(number), cell.rect(), Theme::dark());
            double best = 0;
            for (int pixel = 0; pixel < 16 * 16; ++pixel)
                best = std::max(
                    best, contrast(cell.pixelColor(4 + pixel % 16, 4 + pixel / 16), cell.pixelColor(3, 12)));
            QVERIFY2(best >= 4.5, qPrintable(QString::number(number)));
        }
    }

    void everyShuffleOfEveryShapeCanBeSolved() {
        const Player app(dir(), nearlySolvedSlide());
        for (int shape = 0; shape < 25; ++shape) {
            app.window.workspace().open(
                *begin(slide::rules(), {{}, {2 + shape % 5, 2 + shape / 5}, {{"picture", "numbers"}}}));
            for (int game = 0; game < 4; ++game) {
                QVERIFY(canBeSolved(app.order()));
                app.press(Qt::Key_F2);
            }
        }
    }

    void tilesThatAreHomeShowTheirOwnPartOfThePicture() {
        const auto colourOf = [](int home) {
            return QColor(40 + 80 * (home % 3), 40 + 80 * (home / 3), 128);
        };
        QImage patches(300, 300, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 300 * 300; ++pixel)
            patches.setPixelColor(pixel % 300, pixel / 300,
                                  colourOf(pixel % 300 / 100 + pixel / 300 / 100 * 3));
        const Player app(dir(), withPhoto(patches));
        QTRY_VERIFY(app.tiles().hasSharpTiles());
        for (int cell = 0; cell < 9; ++cell) {
            const QImage tile = app.look({cell % 3, cell / 3});
            const QColor shown = tile.pixelColor(tile.rect().center());
            if (const int number = app.order().tileAt(cell); number != 0)
                QVERIFY(qAbs(shown.red() - colourOf(number - 1).red()) +
                            qAbs(shown.green() - colourOf(number - 1).green()) <
                        12);
        }
    }

    void tilesThatLookAlikeGetNumbers() {
        QImage sky(300, 300, QImage::Format_RGB32);
        sky.fill(QColor(120, 170, 240));
        Player app(dir(), withPhoto(sky));
        app.preferences.set(slide::tileNumbersSetting.key, false);
        QTRY_VERIFY(app.tiles().hasSharpTiles());
        QVERIFY(app.look({0, 0}) != app.look({1, 0}));
        QVERIFY(wordsOn(app.window).contains("look alike"));
    }

    void noTileSticksAfterQuickMoves() {
        const Player app(dir(), *begin(slide::rules(), {{}, {5, 5}}, 1));
        Random random(testSeed(1));
        for (int key = 0; key < 200; ++key)
            app.press(static_cast<Qt::Key>(Qt::Key_Left + random.below(4)));
        for (int cell = 0; cell < 25; ++cell)
            if (cell != app.order().gap())
                QTRY_COMPARE(app.tiles().shownPlaceOf(app.order().tileAt(cell)), QPoint(cell % 5, cell / 5));
    }

    // book_pages_test walks these answers, and finds the openings, on the printed page.
    void printedMazesOfEveryShapeHaveAnswers() {
        for (const char* shape : maze::shapeKeys) {
            const auto made = book::makeBook({.parts = {{&maze::pageMaker(), {{}, {}, {{"shape", shape}}}}},
                                              .levels = book::Levels{1, 1},
                                              .count = 2});
            QCOMPARE(problemOf(made), "");
            const QImage blank = painted([](QPainter&, QRectF) {});
            QVERIFY(painted(made->puzzles[0].answer) != blank);
            QVERIFY(painted(made->puzzles[0].answer) != painted(made->puzzles[1].answer));
            QCOMPARE(made->pages.size(), 4U);
        }
    }

    void aRoundMazeIsAClickAwayAndItsEndsAreMarked() {
        const Player app(dir());
        app.preferences.set(maze::characterSetting.key, "plain");
        app.choose("Kind of Maze…");
        auto* kinds = app.window.findChild<QListView*>("kinds");
        QTest::keyClick(kinds, Qt::Key_End);
        QTest::keyClick(kinds, Qt::Key_Return);
        const auto shown = [&] { return app.session().gameAs<maze::MazeGame>().sharedMaze(); };
        QTRY_COMPARE(shown()->lattice.shape(), maze::Shape::Circle);
        const QImage picture = app.board().grab().toImage();
        const auto colourAt = [&](int cell) {
            return picture.pixelColor(static_cast<maze::MazeBoardView&>(app.board())
                                          .frame()
                                          .map(centreOf(shown()->lattice, cell))
                                          .toPoint());
        };
        QVERIFY(colourAt(shown()->start).blue() > colourAt(shown()->start).red() + 20);
        QVERIFY(colourAt(shown()->goals[0]).red() > colourAt(shown()->goals[0]).blue() + 20);
    }

    void theClockRunsVisiblyAndOnlyInPlay() {
        qint64 closedAt = 0;
        {
            Player app(dir(), nearlySolvedSlide());
            QCOMPARE(app.counter(0), "0:00.0");
            app.press(Qt::Key_Down);
            QTRY_VERIFY(app.counter(0) != "0:00.0");
            app.choose("Settings…");
            QTRY_VERIFY(app.session().isPaused());
            app.window.findChild<QDialog*>()->reject();
            QTRY_VERIFY(app.session().isClockRunning());
            app.window.showMinimized();
            QTRY_VERIFY(!app.session().isClockRunning());
            closedAt = app.session().elapsedMs();
            const std::int64_t stoppedAt = steadyMilliseconds();
            QTRY_VERIFY(steadyMilliseconds() > stoppedAt);
        }
        QCOMPARE(OpenStore(dir()).resume("slide")->ms, closedAt);
    }

    void aWinIsRecordedOnce() {
        {
            const Player app(dir(), nearlySolvedSlide());
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Left})
                app.press(key);
            for (const char* command : {"Undo", "Redo", "Undo"})
                app.choose(command);
            app.press(Qt::Key_Left);
        }
        Player app(dir());
        app.choose("New Game");
        const QByteArray csv = *recordsCsv(app.store.folder(), rulebooks());
        QCOMPARE(csv.count(",won,"), 1);
    }

    void helpListsTheShortcutsAndWhereGamesAreSaved() {
        const Player app(dir());
        app.press(Qt::Key_F1);
        QString help;
        for (const QTextBrowser* sheet : app.window.findChildren<QTextBrowser*>())
            help += sheet->toPlainText();
        for (const QString& wanted :
             {QDir::toNativeSeparators(app.store.folder().databasePath()), QString("F2"), QString("Ctrl+Z"),
              QString("Ctrl+2"), QString("Ctrl+0"), QString("Shift+H")})
            QVERIFY2(help.contains(wanted), qPrintable(wanted));
    }
};

TEST_CLASS(ComplaintsTest)

} // namespace complaints_test

#include "complaints_test.moc"
