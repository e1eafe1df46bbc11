#include "app/editor/editor_page.h"
#include "app/editor/reading_chooser.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/maze/edit/maze_draft.h"
#include "gamecore/maze/model/geometry.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/picture_files.h"
#include "widgets/mines/mines_draft_view.h"

#include <QClipboard>
#include <QJsonArray>
#include <QSpinBox>
#include <QTemporaryDir>

namespace editor_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

EditorPage& editorOf(const OpenWindow& app) {
    if (!QTest::qWaitFor([&] { return app.window.workspace().editor() != nullptr; }, 60'000))
        qFatal("The editor is not on screen.");
    return *app.window.workspace().editor();
}

QJsonObject draftIn(const OpenWindow& app) {
    return editorOf(app).drafting().draft()->toJson();
}

const maze::Maze& mazeIn(const OpenWindow& app) {
    return *static_cast<const maze::MazeDraft&>(*editorOf(app).drafting().draft()).maze();
}

QString verdictIn(const OpenWindow& app) {
    editorOf(app).drafting().finishedAppraisal();
    return wordsOn(editorOf(app));
}

void drag(const OpenWindow& app, const Stroke& stroke, Qt::MouseButton button = Qt::LeftButton) {
    DraftView& view = editorOf(app).view();
    QTest::mousePress(&view, button, {}, view.placeOf(stroke.front()).toPoint());
    for (const QPointF point : stroke)
        QTest::mouseMove(&view, view.placeOf(point).toPoint());
    QTest::mouseRelease(&view, button, {}, view.placeOf(stroke.back()).toPoint());
}

void type(const OpenWindow& app, const QByteArray& keys) {
    for (const char key : keys)
        app.press(static_cast<Qt::Key>(key));
}

Playthrough squareMaze() {
    return *begin(maze::rules(), {{}, {6, 4}, {}});
}

void drawBlank(const OpenWindow& app) {
    app.choose("Custom…");
    app.click("Draw my own");
    editorOf(app);
    app.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&app.window));
}

/// The data folder as a kill would leave it.
QString killed(const OpenWindow& app, const QTemporaryDir& copy) {
    const QDir folder(app.store.folder().path());
    for (const QString& name : folder.entryList({"puzzlebox.sqlite*"}))
        QFile::copy(folder.filePath(name), copy.filePath(name));
    return copy.path();
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void aChildDrawsARouteAndHerFatherPlaysIt() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), squareMaze());
        drawBlank(app);
        QVERIFY(verdictIn(app).contains("open floor"));
        drag(app, {{3, 0}, {3, 4}});
        QVERIFY(verdictIn(app).contains("No way through"));
        QVERIFY(!OpenWindow::find(app.window.menuBar()->actions(), "Play This Board")->isEnabled());
        app.choose("Undo");
        app.click("Path");
        drag(app, {{0.5, 0.5}, {5.5, 0.5}, {5.5, 1.5}, {0.5, 1.5}, {0.5, 3.5}, {5.5, 3.5}});
        app.click("Finish it for me");
        QTRY_VERIFY(isPerfect(mazeIn(app)));
        QCOMPARE(shortestRoute(mazeIn(app)).size(), 19U);
        const QJsonObject drawn = draftIn(app);

        app.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(readGame(QGuiApplication::clipboard()->text().toUtf8())->history.game().puzzle()["passages"],
                 drawn["passages"]);
        for (const char* entry : {"Save As…", "Print…"})
            QVERIFY(OpenWindow::find(app.window.menuBar()->actions(), entry)->isVisible());
        app.click("Play");
        QCOMPARE(app.session().game().puzzle()["passages"], drawn["passages"]);
        app.win();
        QVERIFY(!app.session().playthrough().canSetRecord());
        app.choose("Edit This Board");
        QCOMPARE(draftIn(app), drawn);
    }

    void keysAndAFingerDrawAsTheMouseDoes() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), squareMaze());
        drawBlank(app);
        drag(app, {{1, 0.5}});
        app.click("Star");
        drag(app, {{0.5, 1.5}});
        const QJsonObject byMouse = draftIn(app);
        QCOMPARE(byMouse["stars"].toArray(), QJsonArray{6});

        app.choose("Clear");
        QTRY_VERIFY(mazeIn(app).stars.empty());
        type(app, "1WW");
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        type(app, "S6 ");
        QCOMPARE(draftIn(app), byMouse);

        app.choose("Clear");
        QTRY_VERIFY(mazeIn(app).stars.empty());
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto at = [&](QPointF point) {
            return editorOf(app).view().mapTo(&app.window, editorOf(app).view().placeOf(point).toPoint());
        };
        QWindow* window = app.window.windowHandle();
        QTest::touchEvent(window, screen.get()).press(0, at({0.5, 1.5}));
        QTest::touchEvent(window, screen.get()).release(0, at({0.5, 1.5}));
        type(app, "1");
        QTest::touchEvent(window, screen.get()).press(0, at({1, 0}));
        QTest::touchEvent(window, screen.get()).move(0, at({1.1, 0.6}));
        QTest::touchEvent(window, screen.get()).release(0, at({1, 1}));
        QCOMPARE(draftIn(app), byMouse);
    }

    void theWorkSurvivesAKillAndANewBoard() {
        const QTemporaryDir folder;
        const QTemporaryDir first;
        const QTemporaryDir second;
        QJsonObject drawn;
        {
            const OpenWindow app(folder.path(), squareMaze());
            drawBlank(app);
            drag(app, {{0, 2}, {4, 2}});
            drawn = draftIn(app);
            killed(app, first);
        }
        {
            const OpenWindow app(first.path());
            QCOMPARE(draftIn(app), drawn);
            app.press(Qt::Key_2, Qt::ControlModifier);
            app.press(Qt::Key_1, Qt::ControlModifier);
            QCOMPARE(draftIn(app), drawn);
            for (int board = 0; board < 2; ++board) {
                app.choose("Close the Editor");
                app.choose("New Game");
                app.choose("Edit This Board");
            }
            QVERIFY(draftIn(app) != drawn && verdictIn(app).contains("earlier drawing"));
            app.choose("Close the Editor");
            killed(app, second);
        }
        const OpenWindow app(second.path());
        QVERIFY(app.window.workspace().showsGame());
        app.choose("Edit This Board");
        app.choose("Undo");
        QCOMPARE(draftIn(app), drawn);
    }

    void editingIsNoWayToARecord() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path());
        for (Playthrough (*fresh)() : {squareMaze, smallMinefield, nearlySolvedSlide}) {
            app.window.workspace().open(fresh());
            QVERIFY(app.session().playthrough().isUnaidedSoFar());
            app.press(Qt::Key_F5);
            app.choose("Close the Editor");
            app.win();
            QVERIFY(!app.session().playthrough().canSetRecord());
        }
        // Nor is copying a position into a blank board.
        app.window.workspace().open(smallMinefield());
        app.session().play(moveOf(mines::Action::Open, 0));
        drawBlank(app);
        QVERIFY(app.session().history().isAssisted());
    }

    void aPositionIsTypedWithItsOddsProofAndConflicts() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), smallMinefield());
        drawBlank(app);
        drag(app, {{4.5, 0.5}, {4.5, 1.5}});
        QCOMPARE(draftIn(app)["layout"].toArray(), (QJsonArray{"....*", "....*", "....."}));
        app.click("Clear");
        QTRY_VERIFY(verdictIn(app).contains("at least one mine"));
        app.click("Set up a position");
        QTRY_VERIFY(draftIn(app).contains("position"));
        type(app, "WWWAAAA1");
        editorOf(app).findChild<QSpinBox*>("mines")->setValue(1);
        QVERIFY(verdictIn(app).contains("There is a safe move"));
        const auto& view = static_cast<mines::MinesDraftView&>(editorOf(app).view());
        QCOMPARE(view.faces()[1], withOdds(mines::Face::Odds, 1.0 / 3));
        type(app, "4");
        QVERIFY(verdictIn(app).contains("The numbers conflict"));
        QCOMPARE(dynamic_cast<const mines::MinesAppraisal*>(editorOf(app).drafting().appraisal())->conflicts,
                 (std::vector{0, 1}));
        app.choose("Save As…");
        QVERIFY(app.notices().join(' ').contains("The numbers conflict"));
    }

    void anUnsolvableBoardIsMendedInTheEditor() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path());
        app.paste(R"({"game": "slide", "tiles": [[2, 1, 3], [4, 5, 6], [7, 0, 8]]})");
        app.click("Fix it in the editor");
        QVERIFY(verdictIn(app).contains("cannot be solved"));
        drag(app, {{0.5, 0.5}});
        drag(app, {{1.5, 0.5}});
        QVERIFY(verdictIn(app).contains("It can be solved"));
        drag(app, {{1.5, 2.5}, {2.5, 2.5}});
        QVERIFY(verdictIn(app).contains("solved already"));
    }

    void aPictureIsCheckedUnderItsReadingEvenAfterAKill() {
        const QTemporaryDir folder;
        const QTemporaryDir copy;
        const Playthrough game = squareMaze();
        const maze::Maze& drawn = game.history.game().as<maze::MazeGame>().maze();
        QVERIFY(exportGame(game, folder.filePath("maze.png"), false));
        QVERIFY(writeFile(folder.filePath("maze.bmp"), encoded(QImage(folder.filePath("maze.png")), "BMP")));
        {
            OpenWindow app(folder.filePath("data"));
            app.drop(folder.filePath("maze.bmp"));
            QVERIFY(verdictIn(app).contains("Is this right?"));
            killed(app, copy);
        }
        const OpenWindow app(copy.path());
        QVERIFY(mazeIn(app).open == drawn.open);
        // The picture has a wall under each wall of the reading, and none under a passage.
        const QImage under = QImage::fromData(editorOf(app).drafting().sheet().picture);
        const double cell = under.width() / (6 + 2 * Worksheet::margin);
        for (int place = 0; place < 24; ++place) {
            const QPointF side =
                maze::centreOf(drawn.lattice, place) + QPointF(0.5, 0) + QPointF(1, 1) * Worksheet::margin;
            QCOMPARE(under.pixelColor((side * cell).toPoint()).lightness() > 128,
                     (drawn.open[place] & maze::sideBit(maze::East)) != 0);
        }
        QVERIFY(!app.window.workspace().board());
        app.click("Accept");
        QVERIFY(app.window.workspace().board() && verdictIn(app).contains("There is a way through"));
        app.choose("Close the Editor");
        app.choose("Edit This Board");
        app.choose("Undo");
        QVERIFY(mazeIn(app).open == drawn.open);
    }

    void thePlayerChoosesBetweenReadings() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), nearlySolvedSlide());
        for (const char* game : {"maze", "mines"}) {
            app.paste("1111111\n0000001\n1011101\n1010001\n1010111\n1010000\n1111111\n");
            QTRY_VERIFY(app.window.findChild<ReadingChooser*>() != nullptr);
            const auto boards = app.window.findChild<ReadingChooser*>()->findChildren<DraftView*>();
            QCOMPARE(boards.size(), 2);
            QTest::mouseClick(QByteArray(game) == "maze" ? boards.front() : boards.back(), Qt::LeftButton);
            QCOMPARE(app.window.workspace().module().rules().key(), game);
            QTRY_VERIFY(app.window.findChild<ReadingChooser*>() == nullptr);
            app.activate(); // There is no window manager here to do it.
        }
        app.paste("01HH\n01HH\n01HH\nHHHH\n");
        QVERIFY(draftIn(app).contains("position") && verdictIn(app).contains("how many mines"));
    }
};

TEST_CLASS(EditorTest)

} // namespace editor_test

#include "editor_test.moc"
