#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/autoplayer.h"
#include "tests/support/core/invariants.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>
#include <cstdio>

namespace faults_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

// Real faults need other processes, so this program runs itself: as a player to be killed, and inside a
// private mount namespace that has a one-megabyte disk.
namespace {

constexpr const char* playerVariable = "PUZZLEBOX_TEST_PLAYER";
constexpr const char* seedVariable = "PUZZLEBOX_SEED";
constexpr const char* lastFrameVariable = "PUZZLEBOX_TEST_LAST_FRAME";
constexpr const char* killsVariable = "PUZZLEBOX_KILLS";
constexpr const char* diskVariable = "PUZZLEBOX_TEST_DISK";

/// The puzzle, the log and the board that they lead to.
QByteArray fingerprintOf(const History& history) {
    QByteArray text = QJsonDocument(history.game().puzzle()).toJson();
    for (const Move move : history.standing())
        text += QByteArray::number(move.cell) + ' ';
    for (const int part : stateOf(history.game()))
        text += QByteArray::number(part) + ' ';
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex();
}

/// As the board is about to be painted, prints its game's id, the events that it shows and their fingerprint.
class PaintReporter : public QObject {
public:
    explicit PaintReporter(GamePage& page) : page_(page) { page.view().board().installEventFilter(this); }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const History& history = page_.session().history();
        if (event->type() != QEvent::Paint || !history.hasStarted())
            return false;
        size_t shown = history.events().size();
        while (!history.events()[shown - 1].changesBoard())
            --shown;
        std::printf("%lld %zu %s\n", page_.recorder().id().value_or(0), shown,
                    fingerprintOf(history).constData());
        std::fflush(stdout);
        if (--framesLeft_ == 0)
            QThread::sleep(30);
        return false;
    }

    GamePage& page_;
    int framesLeft_ = qEnvironmentVariableIntValue(lastFrameVariable);
};

/// The seed picks the game too. Games are resumed, undone, won and begun, so a kill can fall in any of those.
[[noreturn]] void playUntilKilled(const QString& dataDir, int seed) {
    const OpenWindow app(dataDir);
    app.window.workspace().showGame(catalog()[seed % catalog().size()]);
    const PaintReporter reporter(app.page());
    Random random(seed);
    Autoplayer player(seed);
    for (const QDeadlineTimer orphaned(30'000); !orphaned.hasExpired();) {
        if (random.below(6) == 0)
            app.press(Qt::Key_Z, Qt::ControlModifier);
        else if (!player.play(app.board()))
            app.press(Qt::Key_F2);
        QCoreApplication::processEvents();
    }
    std::_Exit(1);
}

/// Kills a player a moment after that many frames, and returns every line that it printed.
/// With no moment at all, the player stands still in that frame: the earliest that a move can be seen.
QByteArrayList linesOfKilledPlayer(const QString& dataDir, int seed, int frames, int microseconds) {
    QProcess player;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(playerVariable, dataDir);
    environment.insert(seedVariable, QString::number(seed));
    environment.insert(lastFrameVariable, QString::number(microseconds == 0 ? frames : 0));
    player.setProcessEnvironment(environment);
    player.start(QCoreApplication::applicationFilePath(),
                 {"FaultsTest", "-silent", "-o", QProcess::nullDevice() + ",txt"});
    player.waitForStarted();
    QByteArray printed;
    while (printed.count('\n') < frames && player.waitForReadyRead())
        printed += player.readAllStandardOutput();
    QThread::usleep(microseconds);
    player.kill();
    player.waitForFinished();
    QByteArrayList lines = (printed + player.readAllStandardOutput()).split('\n');
    lines.removeLast();
    return lines;
}

Playthrough largeSlide() {
    return *begin(slide::rules(), {{}, {6, 6}}, 1);
}

bool isIntact(Store& store) {
    QVariant check;
    store.read([&](Database& database) { check = database.value("PRAGMA integrity_check"); });
    return check == "ok";
}

/// Whether the store has what a line of the PaintReporter's says was shown.
bool holdsFrame(Store& store, const QByteArray& line) {
    const QByteArrayList words = line.split(' ');
    const auto game = store.load(words[0].toLongLong());
    const size_t shown = words[1].toULongLong();
    return game && game->history.events().size() >= shown &&
           fingerprintOf(game->history.replayed(shown)) == words[2];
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
                                                               "FaultsTest", QTest::currentTestFunction()}),
            0);
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet(playerVariable))
            playUntilKilled(qEnvironmentVariable(playerVariable), qEnvironmentVariableIntValue(seedVariable));
    }

    void aKillLosesNoShownMove() {
        const QTemporaryDir folder;
        const int kills = std::max(24, qEnvironmentVariableIntValue(killsVariable));
        Random random(1);
        qsizetype checked = 0;
        for (int kill = 0; kill < kills; ++kill) {
            // Some more kills come during start-up, the first of them while there is no store yet.
            QByteArrayList lines;
            if (kill % 4 == 0)
                lines = linesOfKilledPlayer(folder.path(), kill, 0, random.below(120'000));
            const int frames = 1 + random.below(30);
            lines += linesOfKilledPlayer(folder.path(), kill, frames, kill % 2 * random.below(10'000));
            QVERIFY(lines.size() >= frames);

            Store store(folder.path());
            QVERIFY(isIntact(store));
            for (const QByteArray& line : lines)
                QVERIFY2(holdsFrame(store, line), line.constData());
            // A kill between two games leaves none to resume.
            const GameId lastShown = lines.back().split(' ').front().toLongLong();
            const auto resumed = store.holdLastShown(catalog()[kill % catalog().size()].rules);
            QVERIFY(resumed ? *resumed >= lastShown
                            : store.load(lastShown)->history.game().status() != Status::Playing);
            checked += lines.size();
        }
        qInfo("%d kills in play, %lld frames checked", kills, static_cast<long long>(checked));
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
        QVERIFY(writeFile(path, "the old game"));
        fill(disk_ + "/filler");
        for (const int size : {10, 100'000})
            QVERIFY(!writeFile(path, QByteArray(size, 'n')));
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

TEST_CLASS(FaultsTest)

} // namespace faults_test

#include "faults_test.moc"
