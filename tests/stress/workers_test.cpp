#include "gamecore/files/read_file.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/invariants.h"
#include "tests/support/core/test_class.h"
#include "tests/support/job_watch.h"
#include "tests/support/long_jobs.h"
#include "tests/support/open_window.h"
#include "tests/support/platform_remarks.h"
#include "tests/support/private_home.h"
#include "widgets/sound/sounds.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <thread>

namespace workers_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

/// Sorted. Two that share a name would count as one in the jobs, so it is listed twice.
QStringList workersInSource() {
    const QRegularExpression declared("\\b(?:new Worker|Worker \\w+_)\\b[({]?\"?([^\";]*)");
    QStringList names;
    for (const QString layer : {"/app", "/widgets", "/gamecore"})
        for (QDirIterator files(PUZZLEBOX_SOURCE_DIR + layer, {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            for (const QRegularExpressionMatch& match :
                 declared.globalMatch(QString::fromUtf8(*readFile(files.next()))))
                names << match.captured(1);
    names.sort();
    return names;
}

// Quitting and a new game come first: they stop the pattern tables, which a switch lets finish for good.
class WorkersTest : public QObject {
    Q_OBJECT

    PrivateHome home_;
    std::optional<QTemporaryDir> folder_;
    std::optional<JobWatch> watch_;
    std::optional<OpenWindow> app_;
    int interrupted_ = 0;
    int atWork_ = 0;

    void waitForAnswer() {
        QVERIFY(watch_->waitForEnd());
        waitUntilIdle();
        QCOMPARE(brokenRule(app_->session()), QString());
        QCOMPARE(brokenReplay(app_->session()), QString());
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("job");
        for (int job = 0; job < std::ssize(longJobs); ++job)
            QTest::newRow(longJobs[job].title) << job;
    }

    void initTestCase() {
        dropPlatformRemarks();
#ifdef Q_OS_LINUX
        QSet<QString> named;
        for (const LongJob& job : longJobs)
            named << job.worker;
        QStringList covered = named.values();
        covered.sort();
        QCOMPARE(workersInSource(), covered);
#endif
    }

    /// Leaves the job a little way in. One that is quicker than that is kept from handing in its answer.
    void init() {
        QFETCH_GLOBAL(int, job);
        watch_.emplace(longJobs[job].worker, longJobs[job].earlier);
        app_.emplace(folder_.emplace().path()).preferences.set(soundSetting(false).key, true);
        longJobs[job].start(*app_, 10);
        QVERIFY(watch_->waitForJob());
        watch_->letBegin();
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        QVERIFY(watch_->isInFlight());
        ++interrupted_;
        atWork_ += watch_->isWorking() ? 1 : 0;
        watch_->letEnd();
    }

    void cleanup() {
        watch_->letBegin();
        watch_->letEnd();
        app_.reset();
        watch_.reset();
    }

    void cleanupTestCase() { qInfo("%d jobs were interrupted, %d still at work", interrupted_, atWork_); }

    void quittingEndsTheJobAndKeepsTheGame() {
        app_->window.close();
        const Rulebook& rules = app_->session().rules();
        const std::vector<Event> events = app_->session().history().events();
        app_.reset();
        Worker::waitForAll();
        QVERIFY(!watch_->isInFlight());
        const auto stored = OpenStore(folder_->path()).resume(rules.key());
        QVERIFY(stored && stored->history.events() == events);
    }

    void aNewGameGetsNoHelpMeantForTheLast() {
        closeDialogs();
        GamePage& page = app_->page();
        app_->window.workspace().showGame(page.module());
        const QSignalSpy loaded(&page.session(), &Session::loaded);
        page.start(page.module().defaultRecipe());
        QTRY_VERIFY_WITH_TIMEOUT(!loaded.isEmpty(), 60'000);
        waitForAnswer();
        QVERIFY(page.session().history().events().empty());
    }

    void aSwitchLeavesBothGamesWhole() {
        const GameModule& first = app_->page().module();
        switchToNextGame(*app_);
        const Session& other = app_->session();
        waitForAnswer();
        QVERIFY(other.history().events().empty());
        app_->window.workspace().showGame(first);
        waitForAnswer();
    }
};

TEST_CLASS(WorkersTest)

} // namespace workers_test

#include "workers_test.moc"
