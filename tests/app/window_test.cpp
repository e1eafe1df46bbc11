#include "app/dialogs/board_preview.h"
#include "app/dialogs/custom_dialog.h"
#include "app/records/replay_page.h"
#include "app/translations/language.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/solver/route.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "widgets/controls/label.h"

#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QLayout>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

namespace window_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

class PaintLog : public QObject {
public:
    PaintLog() { qApp->installEventFilter(this); }
    QSet<const QObject*> painted;

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            painted << watched;
        return false;
    }
};

void type(const QDialog& editor, const char* box, const char* digits) {
    auto* spin = editor.findChild<QSpinBox*>(box);
    spin->selectAll();
    QTest::keyClicks(spin, digits);
}

void answerFileDialog(OpenWindow& app, const QString& path) {
    auto* dialog = app.window.findChild<QFileDialog*>();
    dialog->focusWidget()->setProperty("text", path);
    static_cast<QDialog*>(dialog)->accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    app.activate();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->path(); }

private slots:
    void init() { folder_.emplace(); }

    void theFirstLaunchShowsASmallScene() {
        const OpenWindow app(dir());
        QCOMPARE(app.session().rules().key(), "maze");
        const maze::Maze& shown = app.session().gameAs<maze::MazeGame>().maze();
        QVERIFY(!shown.scene().isEmpty() && shown.cellCount() <= 100);
        QVERIFY(app.board().hasFocus() && app.notices().isEmpty());
    }

    void noTwoActionsShareAShortcut() {
        const OpenWindow app(dir());
        for (const GameModule* module : catalog()) {
            app.window.workspace().showGame(*module);
            QSet<QKeySequence> taken;
            const std::function<void(const QList<QAction*>&)> check = [&](const QList<QAction*>& actions) {
                for (const QAction* action : actions) {
                    for (const QKeySequence& keys : action->shortcuts()) {
                        QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                        taken << keys;
                    }
                    if (action->menu() != nullptr)
                        check(action->menu()->actions());
                }
            };
            check(app.window.menuBar()->actions());
        }
    }

    void menusAreShortAndNoTwoEntriesShareALetter() {
        for (const char* language : {"en", "zh_CN", "zh_TW"}) {
            const Language spoken(language);
            const OpenWindow app(dir());
            const auto check = [&] {
                for (const QMenu* menu : app.window.findChildren<QMenu*>()) {
                    QList<QAction*> entries = menu->actions();
                    entries.removeIf(
                        [](const QAction* action) { return action->isSeparator() || !action->isVisible(); });
                    QVERIFY2(entries.size() <= 10, qPrintable(menu->title()));
                    QSet<QKeySequence> letters;
                    for (const QAction* entry : entries) {
                        const QKeySequence letter = QKeySequence::mnemonic(entry->text());
                        QVERIFY2(letter.isEmpty() || !letters.contains(letter), qPrintable(entry->text()));
                        letters << letter;
                    }
                }
            };
            for (const GameModule* module : catalog()) {
                app.window.workspace().showGame(*module);
                check();
                app.press(Qt::Key_F5);
                check();
                app.press(Qt::Key_W, Qt::ControlModifier);
            }
            app.window.workspace().showProgress();
            check();
            app.window.workspace().watch(nearlySolvedSlide());
            check();
        }
    }

    void expertShowsWholeInASmallWindow() {
        OpenWindow app(dir(), smallMinefield());
        app.window.resize(800, 560);
        app.press(Qt::Key_3, Qt::AltModifier);
        QTRY_COMPARE(app.session().recipe().level, "expert");
        QTRY_COMPARE(app.board().viewport().overflow(), QSizeF(0, 0));
    }

    void aMazesResultHidesNoWallAndOffersTheNextLevel() {
        OpenWindow app(dir(), *begin(maze::rules(), {"first", {5, 4}, {{"shape", "hex"}}}));
        for (const int cell : maze::shortestRoute(app.session().gameAs<maze::MazeGame>().maze()))
            app.session().play({maze::MazeGame::Step, cell});
        const auto* result = app.page().findChild<ResultCard*>();
        for (const QSize size : {QSize(720, 520), QSize(1100, 720)}) {
            app.window.resize(size);
            waitUntilIdle();
            QVERIFY(result->isVisible());
            QVERIFY(result->geometry().bottom() < app.board().y() + app.board().viewport().boardRect().top());
        }
        const QList<QAction*> actions = result->resultText().actions;
        (*std::ranges::find(actions, "Harder", &QAction::text))->trigger();
        QTRY_COMPARE(app.session().recipe().level, "easy");
        QCOMPARE(app.session().recipe().text("shape"), "hex");
        QVERIFY(!result->isVisible());
    }

    void spaceGoesOnFromAResultButNotByAccident() {
        const OpenWindow app(dir(), smallMinefield());
        std::int64_t now = 0;
        app.page().view().setClock([&now] { return now; });
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            app.press(key);
        // A quick hand plays on for a while before it notices.
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Space, Qt::Key_Up, Qt::Key_Space}) {
            now += 130;
            app.press(key);
            waitUntilIdle();
            QCOMPARE(app.session().game().status(), Status::Lost);
        }
        now += 550;
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.session().game().status(), Status::Playing);
    }

    void theFifthWinShowsItsAverageAndTheBestItBeat() {
        const OpenWindow app(dir());
        app.preferences.set(detailsSetting.key, true);
        for (const int seconds : {50, 40, 90, 30, 20}) {
            Playthrough game = nearlySolvedSlide();
            game.history.append({Event::Kind::Move, 0, {0, 7}});
            game.ms = 1000 * seconds;
            app.window.workspace().open(std::move(game));
            app.session().setShown(false);
            app.press(Qt::Key_Left);
        }
        QTRY_VERIFY(wordsOn(app.page()).contains("Your best average of 5!"));
        QMap<QString, QString> shown;
        for (const Counter& counter : app.page().findChild<ResultCard*>()->resultText().counters)
            shown[counter.caption] = counter.value.left(4);
        QCOMPARE(shown["Time"], "0:20");
        QCOMPARE(shown["Old best"], "0:30");
        QCOMPARE(shown["Average of 5"], "0:40");
        QVERIFY(!shown.contains("Average of 12"));
    }

    void everyLevelStartsFromTheMenu() {
        const OpenWindow app(dir());
        for (const GameModule* module : catalog()) {
            app.choose(module->rules().title());
            for (const Level& level : module->rules().levels()) {
                app.choose(level.title);
                QTRY_COMPARE(app.session().recipe().level, level.recipe.level);
                QVERIFY(OpenWindow::find(app.window.menuBar()->actions(), level.title)->isChecked());
            }
        }
    }

    void theClockStopsWhenTheBoardIsNotSeen() {
        OpenWindow app(dir(), nearlySolvedSlide());
        const Session& slide = app.session();
        QVERIFY(!slide.isClockRunning());
        app.press(Qt::Key_Left);
        QVERIFY(slide.isClockRunning());
        app.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!slide.isClockRunning());
        app.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(slide.isClockRunning());
        QCOMPARE(slide.history().steps(), 1);
        app.window.showMinimized();
        QTRY_VERIFY(!slide.isClockRunning());
        app.window.showNormal();
        QTRY_VERIFY(slide.isClockRunning());
    }

    void pauseHidesTheBoard() {
        const OpenWindow app(dir(), smallMinefield());
        app.press(Qt::Key_P);
        const QImage untouched = app.board().grab().toImage();
        app.press(Qt::Key_Space);
        QCOMPARE(app.session().history().steps(), 0);
        QTest::mouseClick(&app.board(), Qt::LeftButton);
        QVERIFY(!app.session().isPaused() && !app.session().history().hasStarted());
        app.press(Qt::Key_Space);
        QVERIFY(app.board().grab().toImage() != untouched);
        app.press(Qt::Key_P);
        QCOMPARE(app.board().grab().toImage(), untouched);
    }

    void aWinShowsItsResultAndMovesNothing() {
        const OpenWindow app(dir(), nearlySolvedSlide());
        const QRectF board = app.board().viewport().boardRect();
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Left);
        const auto* result = app.page().findChild<ResultCard*>();
        QVERIFY(result->isVisible() && result->resultText().note.isEmpty()); // A first win beats nothing.
        QCOMPARE(app.board().viewport().boardRect(), board);
        app.press(Qt::Key_Right);
        QCOMPARE(app.session().game().status(), Status::Won);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!result->isVisible());
        app.press(Qt::Key_Y, Qt::ControlModifier);
        app.press(Qt::Key_Return);
        QTRY_VERIFY(!result->isVisible() && !app.session().history().hasStarted());
    }

    void anEmptyListKeepsTheFocusOnItsPage() {
        const OpenWindow app(dir());
        app.press(Qt::Key_F4);
        QVERIFY(app.window.workspace().page()->isAncestorOf(QApplication::focusWidget()));
    }

    void aLongLevelNameGivesWayBeforeTheButtons() {
        const Recipe furnished{"medium", {17, 11}, {{"keys", 4}, {"enemies", 3}, {"stars", 3}}};
        OpenWindow app(dir(), *begin(maze::rules(), furnished, 1));
        app.window.resize(800, 600);
        QCoreApplication::processEvents();
        QVERIFY(std::ranges::any_of(app.page().findChildren<QToolButton*>(), [](const QToolButton* button) {
            return button->isVisible() && button->defaultAction()->text() == "&Wait";
        }));
    }

    void aShortResultIsNoTallerAfterALongOne() {
        const ResultText brief{.title = "Cleared!"};
        ResultCard fresh(nullptr);
        ResultCard used(nullptr);
        for (ResultCard* card : {&fresh, &used})
            card->setForm(ResultCard::Form::Upright);
        used.setText({.title = "Cleared!", .note = "A new best time!", .counters = {{"Time", "0:01"}}});
        const int tall = used.layout()->totalHeightForWidth(230);
        for (ResultCard* card : {&fresh, &used})
            card->setText(brief);
        QVERIFY(fresh.layout()->totalHeightForWidth(230) < tall);
        QCOMPARE(used.layout()->totalHeightForWidth(230), fresh.layout()->totalHeightForWidth(230));
    }

    void aDialogThatGoesWithItsViewDoesNotWakeIt() {
        const QTemporaryDir folder;
        std::optional<OpenWindow> app(std::in_place, folder.path(), nearlySolvedSlide());
        app->press(Qt::Key_Left);
        GameView& view = app->page().view();
        (new QDialog(&view))->open();
        QTRY_VERIFY(app->session().isPaused());
        bool isGoing = false;
        int lateSignals = 0;
        connect(&view, &QObject::destroyed, [&] { isGoing = true; });
        connect(&app->session(), &Session::stateChanged, [&] { lateSignals += isGoing ? 1 : 0; });
        app.reset();
        QVERIFY(isGoing);
        QCOMPARE(lateSignals, 0);
    }

    void anIdleWindowRepaintsNoBoard() {
        const OpenWindow app(dir(), smallMinefield());
        app.press(Qt::Key_Space);
        waitUntilIdle();
        const PaintLog log;
        QTRY_VERIFY(!log.painted.isEmpty());
        QVERIFY(!log.painted.contains(&app.board()));
    }

    void reopensAsItWas() {
        {
            OpenWindow app(dir(), nearlySolvedSlide());
            app.press(Qt::Key_Down);
            app.window.resize(760, 540);
            app.preferences.set(themeSetting.key, "dark");
            app.window.close();
        }
        const OpenWindow app(dir());
        QCOMPARE(app.window.size(), QSize(760, 540));
        QVERIFY(currentTheme().isDark);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Left);
        QCOMPARE(app.session().score().steps, 3);
        QVERIFY(app.session().playthrough().canSetRecord());
    }

    void versionOneSettingsStillApply() {
        QVERIFY(QFile::copy(PUZZLEBOX_SOURCE_DIR "/tests/fixtures/v1/settings.ini", dir() + "/settings.ini"));
        const OpenWindow app(dir());
        QVERIFY(currentTheme().isDark && !app.preferences.isOn(animationsSetting));
        QCOMPARE(app.session().rules().key(), "mines");
        QCOMPARE(app.board().viewport().cellSize(), 32);
    }

    void theEditorRefusesAnImpossibleBoard() {
        const OpenWindow app(dir(), smallMinefield());
        app.choose("Custom…");
        auto* editor = app.window.findChild<CustomDialog*>();
        const auto* preview = editor->findChild<BoardPreview*>();
        for (const auto& [box, digits, reason] :
             {std::tuple("mines", "15", "at most 14"), std::tuple("columns", "501", "from 2 to 500")}) {
            type(*editor, box, digits);
            QVERIFY2(wordsOn(*editor).contains(reason), qPrintable(wordsOn(*editor)));
            QTest::keyClick(editor, Qt::Key_Return);
            QVERIFY(editor->isVisible());
            QVERIFY(preview->image().isNull());
        }
        type(*editor, "columns", "40");
        QTRY_VERIFY(preview->image().width() > 5 * preview->image().height());
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE(app.session().game().size(), (Size{40, 3}));
    }

    void aLargeBoardFollowsTheCursorAndKeepsAFixedSize() {
        const OpenWindow app(dir(), *begin(mines::rules(), {{}, {200, 200}, {{"mines", 50}}}));
        const Viewport& viewport = app.board().viewport();
        for (int step = 0; step < 150; ++step)
            app.press(Qt::Key_Right);
        QVERIFY(viewport.frame().contains(viewport.toFrame({150, 0, 1, 1})));
        const double usual = viewport.cellSize();
        app.press(Qt::Key_Equal, Qt::ControlModifier);
        const double zoomed = viewport.cellSize();
        QVERIFY(zoomed > usual);
        app.choose("Keep This Cell Size");
        app.choose("Beginner");
        QTRY_COMPARE(app.session().game().size(), (Size{9, 9}));
        QCOMPARE(viewport.cellSize(), zoomed);
    }

    void twoFingersZoom() {
        const OpenWindow app(dir(), *begin(mines::rules(), {{}, {200, 200}, {{"mines", 50}}}));
        const double before = app.board().viewport().cellSize();
        QPointingDevice* screen = QTest::createTouchDevice();
        QWindow* window = app.window.windowHandle();
        const QPoint centre = app.board().mapTo(&app.window, app.board().rect().center());
        QTest::touchEvent(window, screen).press(0, centre - QPoint(40, 0));
        QTest::touchEvent(window, screen).stationary(0).press(1, centre + QPoint(40, 0));
        for (int apart = 45; apart <= 90; apart += 5)
            QTest::touchEvent(window, screen)
                .move(0, centre - QPoint(apart, 0))
                .move(1, centre + QPoint(apart, 0));
        QTest::touchEvent(window, screen)
            .release(0, centre - QPoint(90, 0))
            .release(1, centre + QPoint(90, 0));
        QVERIFY(app.board().viewport().cellSize() > 1.5 * before);
        QVERIFY(!app.session().history().hasStarted());
    }

    void aLeftGameCanBeTakenUpWatchedAndDeleted() {
        OpenWindow app(dir(), nearlySolvedSlide());
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_F2);
        QTRY_VERIFY(!app.session().history().hasStarted());
        app.press(Qt::Key_F4);
        const QAbstractItemModel* list = app.window.findChild<QTreeView*>()->model();
        QCOMPARE(list->index(0, 1).data(), "Abandoned");
        app.choose("Games");
        app.choose("Continue");
        QCOMPARE(app.session().history().standing().size(), 2U);

        app.press(Qt::Key_F4);
        QCOMPARE(list->index(0, 1).data(), "Playing");
        app.press(Qt::Key_Return);
        Replay& replay = app.window.findChild<ReplayPage*>()->replay();
        QTRY_COMPARE(replay.position(), 2);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Up);
        QCOMPARE(replay.session().history().standing(), (std::vector<Move>{{0, 3}}));
        app.choose("Play from Here");
        QVERIFY(app.window.workspace().showsGame() && app.session().score().assisted);
        app.press(Qt::Key_Left);
        QCOMPARE(app.session().history().standing(), (std::vector<Move>{{0, 3}, {0, 4}}));

        app.press(Qt::Key_F4);
        QCOMPARE(list->rowCount(), 2);
        app.choose("Delete All…");
        const auto* question = app.window.findChild<QMessageBox*>();
        QCOMPARE(list->rowCount(), 2);
        for (QAbstractButton* button : question->buttons())
            if (question->buttonRole(button) == QMessageBox::DestructiveRole)
                QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(list->rowCount(), 0);
        QTRY_VERIFY(!app.session().history().hasStarted());
    }

    void gamesTravelByFileClipboardAndDrop() {
        OpenWindow app(dir(), nearlySolvedSlide());
        app.press(Qt::Key_Down);
        const QJsonObject puzzle = app.session().game().puzzle();
        const auto isBack = [&] {
            return app.session().game().puzzle() == puzzle && app.session().history().steps() == 1 &&
                   app.session().playthrough().origin == Origin::File;
        };
        OpenWindow::find(app.window.menuBar()->actions()[2]->menu()->actions(), "Game")->trigger();
        app.choose("Save As…");
        app.click("Save…");
        answerFileDialog(app, dir() + "/mine");

        app.window.workspace().open(smallMinefield());
        app.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(isBack());

        app.window.workspace().open(nearlySolvedSlide());
        app.choose("Open…");
        answerFileDialog(app, dir() + "/mine.puzzlebox");
        QTRY_VERIFY(isBack());

        app.window.workspace().open(nearlySolvedSlide());
        app.drop(dir() + "/mine.puzzlebox");
        QTRY_VERIFY(isBack());

        QGuiApplication::clipboard()->setText(R"({"game":"<b>chess</b>"})");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(isBack() && app.notices().join(' ').contains("<b>chess</b>"));
    }
};

TEST_CLASS(WindowTest)

} // namespace window_test

#include "window_test.moc"
