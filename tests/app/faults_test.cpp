#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/open_window.h"
#include "tests/support/sample_games.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <cstdio>

using namespace puzzlebox;
using namespace puzzlebox::testing;

// Real faults need other processes, so this program runs itself: as a player to be killed, and inside a
// private mount namespace that has a one-megabyte disk.
namespace {

constexpr const char* playerVariable = "PUZZLEBOX_TEST_PLAYER";
constexpr const char* diskVariable = "PUZZLEBOX_TEST_DISK";

/// Prints how many steps the board shows whenever it is painted.
class PaintReporter : public QObject {
public:
    explicit PaintReporter(const Session& session) : session_(session) {}

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            std::printf("%d\n", session_.history().steps());
            std::fflush(stdout);
        }
        return false;
    }

    const Session& session_;
};

[[noreturn]] void playUntilKilled(const QString& dataDir) {
    const OpenWindow app(dataDir);
    PaintReporter reporter(app.session());
    app.board().installEventFilter(&reporter);
    Random random(freshSeed());
    for (const QDeadlineTimer orphaned(30'000); !orphaned.hasExpired();) {
        app.press(static_cast<Qt::Key>(Qt::Key_Left + random.below(4)));
        QCoreApplication::processEvents();
    }
    std::_Exit(1);
}

Playthrough largeSlide() {
    return *begin(slide::rules(), {{}, {6, 6}}, 1);
}

int storedSteps(const QString& dataDir) {
    Store store(dataDir);
    QVariant check;
    store.read([&](Database& database) { check = database.value("PRAGMA integrity_check"); });
    const auto game = store.load(store.holdLastShown(slide::rules()).value_or(0));
    return game && check == "ok" ? game->history.steps() : -1;
}

void fill(const QString& path) {
    QFile filler(path);
    QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    while (filler.write(QByteArray(512, 'x')) == 512) {
    }
}

void shuffleAbout(const OpenWindow& app) {
    for (int round = 0; round < 5; ++round)
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down})
            app.press(key);
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    QString disk_ = qEnvironmentVariable(diskVariable);

    void rerunOnSmallDisk() {
        const QTemporaryDir folder;
        const QStringList mounted{"-rm", "sh", "-c", R"(mount -t tmpfs -o size=1m tmpfs "$0" && exec "$@")",
                                  folder.path()};
        if (QProcess::execute("unshare", mounted + QStringList{"true"}) != 0)
            QSKIP("This system does not let a test mount a small disk of its own.");
        QCOMPARE(
            QProcess::execute("unshare", mounted + QStringList{"env", diskVariable + ('=' + folder.path()),
                                                               QCoreApplication::applicationFilePath(),
                                                               QTest::currentTestFunction()}),
            0);
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet(playerVariable))
            playUntilKilled(qEnvironmentVariable(playerVariable));
    }

    void aKillLosesNoShownMove() {
        const QTemporaryDir folder;
        { const OpenWindow first(folder.path(), largeSlide()); }
        Random random(1);
        int shown = 0;
        for (int kill = 0; kill < 25; ++kill) {
            QProcess player;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(playerVariable, folder.path());
            player.setProcessEnvironment(environment);
            player.start(QCoreApplication::applicationFilePath(),
                         {"-silent", "-o", QProcess::nullDevice() + ",txt"});
            // Every fifth kill comes during start-up.
            QVERIFY(kill % 5 == 4 ? player.waitForStarted() : player.waitForReadyRead());
            QTest::qWait(random.below(80));
            player.kill();
            QVERIFY(player.waitForFinished());
            for (const QByteArray& line : player.readAllStandardOutput().split('\n'))
                shown = std::max(shown, line.toInt());
            QVERIFY2(storedSteps(folder.path()) >= shown, qPrintable(QString::number(kill)));
        }
        QVERIFY(shown >= 20);
    }

    void aFullDiskIsToldOnceAndCaughtUp() {
        if (disk_.isEmpty())
            return rerunOnSmallDisk();
        const OpenWindow app(disk_, largeSlide());
        app.press(Qt::Key_Left);
        const QSignalSpy told(&app.store, &Store::troubleChanged);
        fill(disk_ + "/filler");
        shuffleAbout(app);
        QVERIFY(app.session().history().steps() >= 15);
        QCOMPARE(told.size(), 1);
        QVERIFY(app.notices().join(' ').contains("not being saved"));

        QVERIFY(QFile::remove(disk_ + "/filler"));
        QTRY_VERIFY(app.notices().isEmpty());
        Store reader(disk_);
        QCOMPARE(reader.load(*app.page().recorder().id())->history.events(),
                 app.session().history().events());
    }

    void aDiskThatIsFullAtLaunchStillPlays() {
        if (disk_.isEmpty())
            return rerunOnSmallDisk();
        fill(disk_ + "/filler");
        {
            const OpenWindow app(disk_ + "/new", largeSlide());
            shuffleAbout(app);
            QVERIFY(app.session().history().steps() >= 15 && app.notices().size() == 1);
        }
        QVERIFY(QFile::remove(disk_ + "/filler"));
        QVERIFY(!Store(disk_ + "/new").trouble());
    }

    void aFailedSaveLeavesTheOldFile() {
        if (disk_.isEmpty())
            return rerunOnSmallDisk();
        const QString path = disk_ + "/game.puzzlebox";
        QVERIFY(!writeFile(path, "the old game"));
        fill(disk_ + "/filler");
        for (const int size : {10, 100'000})
            QVERIFY(writeFile(path, QByteArray(size, 'n')));
        QCOMPARE(*readFile(path), "the old game");
    }

    void aReadOnlyFolderResumesAndPlays() {
        if (disk_.isEmpty())
            return rerunOnSmallDisk();
        int steps = 0;
        {
            const OpenWindow app(disk_, largeSlide());
            shuffleAbout(app);
            steps = app.session().history().steps();
        }
        QCOMPARE(QProcess::execute("mount", {"-o", "remount,bind,ro", disk_}), 0);
        const OpenWindow app(disk_);

        QCOMPARE(app.session().history().steps(), steps);
        shuffleAbout(app);
        QVERIFY(app.session().history().steps() > steps);
        QCOMPARE(app.notices().size(), 1);
        app.press(Qt::Key_F2);
        QTRY_COMPARE(app.session().history().steps(), 0);
    }
};

QTEST_MAIN(FaultsTest)
#include "faults_test.moc"
