#include "app/dialogs/export_dialog.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/job_watch.h"
#include "tests/support/open_window.h"

#include <QMimeData>
#include <QProcess>
#include <QTemporaryDir>

namespace waiting_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

class WaitingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->path(); }

    static void release(JobWatch& watch) {
        watch.letBegin();
        watch.letEnd();
        waitUntilIdle();
    }

    GameId leaveOneStep() const {
        const OpenWindow app(dir(), nearlySolvedSlide());
        app.press(Qt::Key_Left);
        const GameId game = app.gameId();
        waitUntilIdle();
        return game;
    }

private slots:
    void init() { folder_.emplace(); }

    void theWindowOpensWhileItsFirstBoardIsMade() {
        JobWatch watch("awaited game");
        const Application application(dir(), "en", {.module = catalog().back(), .make = [](const Job&) {
                                                        return nearlySolvedSlide();
                                                    }});
        QVERIFY(application.window().isVisible() &&
                wordsOn(application.window()).contains("Making the board"));
        release(watch);
        QVERIFY(application.window().workspace().showsGame());
        QCOMPARE(application.window().workspace().game().session().game().puzzle(),
                 nearlySolvedSlide().history.game().puzzle());
    }

    void aFirstBoardThatCannotBeMadeEndsTheProgram() {
        QProcess program;
        program.start(
            PUZZLEBOX_PROGRAM,
            QString("--game mines --size 9x9 --mines 78 --start 4,4 --seed 1 --language en --data-dir")
                    .split(' ')
                << dir());
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(program.readAllStandardError().contains("too many mines"));
    }

    void aLongGameIsReadWhileTheWindowAnswers() {
        const GameId game = leaveOneStep();
        JobWatch watch("awaited game");
        const Application application(dir(), "en");
        Workspace& workspace = application.window().workspace();
        QVERIFY(wordsOn(application.window()).contains("Opening the game"));
        QVERIFY(!OpenStore(dir()).player.hold(game));
        workspace.showProgress();
        QVERIFY(OpenStore(dir()).player.hold(game));
        workspace.showGame(*catalog().back());
        release(watch);
        QCOMPARE(workspace.game().session().history().steps(), 1);
    }

    void aPhotoThatIsDroppedMeanwhileWaitsForItsGame() {
        leaveOneStep();
        QImage photo(90, 60, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(dir() + "/photo.png"));
        const OpenWindow app(dir(), smallMinefield());
        waitUntilIdle();
        JobWatch watch("awaited game");
        app.window.workspace().offer(*catalog().back(), asDropped(dir() + "/photo.png"));
        QVERIFY(app.window.workspace().isWaiting());
        release(watch);
        QTRY_VERIFY(QApplication::activeModalWidget() != nullptr);
        QCOMPARE(app.session().history().steps(), 1);
    }

    void givingUpOnALongGameLeavesItInTheRecords() {
        const GameId game = leaveOneStep();
        JobWatch watch("awaited game");
        const Application application(dir(), "en");
        OpenWindow::find(application.window().menuBar()->actions(), "Cancel")->trigger();
        release(watch);
        QVERIFY(!application.window().workspace().game().session().history().hasStarted());
        QCOMPARE(recordsIn(dir(), 2, 2), QStringList{"playing"});
        QVERIFY(OpenStore(dir()).player.hold(game));
    }

    void aCancelledExportHoldsNothingUpAndWritesNothing() {
        const OpenWindow app(dir(), nearlySolvedSlide());
        for (const char* name : {"/board.png", "/board.pdf"}) {
            waitUntilIdle();
            JobWatch watch("export");
            app.choose("Save As…");
            auto* dialog = app.window.findChild<ExportDialog*>();
            dialog->exportTo(dir() + name);
            QVERIFY(watch.waitForJob());
            dialog->reject();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QVERIFY(watch.isInFlight() && app.window.findChild<ExportDialog*>() == nullptr);
            release(watch);
            QVERIFY(!QFile::exists(dir() + name));
        }
    }
};

TEST_CLASS(WaitingTest)

} // namespace waiting_test

#include "waiting_test.moc"
