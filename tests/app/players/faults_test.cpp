#include "app/players/photos.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/support/autoplayer.h"
#include "tests/support/core/invariants.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/small_disk.h"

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
        std::printf("%lld %zu %s\n", page_.recorder().entry().id, shown, fingerprintOf(history).constData());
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
    app.window.workspace().showGame(*catalog()[seed % catalog().size()]);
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

/// Whether the store has what a line of the PaintReporter's says was shown.
bool holdsFrame(const OpenStore& store, const QByteArray& line) {
    const QByteArrayList words = line.split(' ');
    const auto game = store.load(words[0].toLongLong());
    const size_t shown = words[1].toULongLong();
    return game && game->history.events().size() >= shown &&
           fingerprintOf(game->history.replayed(shown)) == words[2].trimmed();
}

void shuffleAbout(const OpenWindow& app) {
    for (int round = 0; round < 5; ++round)
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down})
            app.press(key);
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    QString disk_ = SmallDisk::path();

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

            OpenStore store(folder.path());
            QCOMPARE(store.store.value("PRAGMA integrity_check"), "ok");
            for (const QByteArray& line : lines)
                QVERIFY2(holdsFrame(store, line), line.constData());
            // A kill between two games leaves none to resume.
            const GameId lastShown = lines.back().split(' ').front().toLongLong();
            const auto resumed =
                store.player.holdLastShown(catalog()[kill % catalog().size()]->rules().key());
            const auto rowOf = [&](GameId game) {
                return store.store.value("SELECT id FROM games WHERE uid = ?", {game}).toInt();
            };
            QVERIFY(resumed ? rowOf(*resumed) >= rowOf(lastShown)
                            : store.load(lastShown)->history.game().status() != Status::Playing);
            checked += lines.size();
        }
        qInfo("%d kills in play, %lld frames checked", kills, static_cast<long long>(checked));
    }

    void aFullDiskIsToldOnceAndCaughtUp() {
        if (SmallDisk::rerunsOnOne("FaultsTest"))
            return;
        const OpenWindow app(disk_, largeSlide());
        app.press(Qt::Key_Left);
        const QSignalSpy told(&app.store, &Store::problemChanged);
        SmallDisk::fill();
        shuffleAbout(app);
        QVERIFY(app.session().history().steps() >= 15);
        QCOMPARE(told.size(), 1);
        QVERIFY(app.notices().join(' ').contains("not being saved"));

        SmallDisk::free();
        QTRY_VERIFY(app.notices().isEmpty());
        QCOMPARE(OpenStore(disk_).load(app.gameId())->history.events(), app.session().history().events());
    }

    void allThatIsDoneOnAFullDiskCatchesUp() {
        if (SmallDisk::rerunsOnOne("FaultsTest"))
            return;
        const OpenWindow app(disk_, *begin(maze::rules(), maze::journeyRecipe(1, true, true)));
        SmallDisk::fill();
        app.win();
        QVERIFY(app.notices().join(' ').contains("not being saved"));
        app.press(Qt::Key_Return);
        QTRY_COMPARE(maze::journeyLevelOf(app.session().recipe()), 2);
        app.win();
        Photos(app.store).add("a photo", {1, 2, 3, 4});
        app.preferences.set(themeSetting.key, "dark");
        QCOMPARE(app.notices().size(), 1);
        QCOMPARE(recordsIn(disk_), QStringList());

        SmallDisk::free();
        QTRY_VERIFY(app.notices().isEmpty());
        QCOMPARE(recordsIn(disk_, 1, 2), (QStringList{"journey-1,won", "journey-2,won"}));
        OpenStore other(disk_);
        QCOMPARE(other.player.journey(), (std::map<int, int>{{1, 3}, {2, 3}}));
        QCOMPARE(Photos(other.store).all().at(0).crop, QRectF(1, 2, 3, 4));
        QTRY_COMPARE(DataFolder(disk_).readSettings()[themeSetting.key], "dark");
    }

    void aDiskThatIsFullAtLaunchPlaysAndCatchesUp() {
        if (SmallDisk::rerunsOnOne("FaultsTest"))
            return;
        SmallDisk::fill();
        const OpenWindow app(disk_ + "/new", largeSlide());
        shuffleAbout(app);
        QVERIFY(app.session().history().steps() >= 15 && app.notices().size() == 1);
        SmallDisk::free();
        QTRY_VERIFY(app.notices().isEmpty());
        QCOMPARE(OpenStore(disk_ + "/new").load(app.gameId())->history.events(),
                 app.session().history().events());
    }

    void theLastFreeBlocksCostNoSettings() {
        if (SmallDisk::rerunsOnOne("FaultsTest"))
            return;
        const DataFolder folder(disk_);
        QVERIFY(folder.writeSettings({{"kept", "yes"}}));
        for (int free = 0; free <= 40'960; free += 4096) {
            SmallDisk::fill(free);
            const bool wrote = static_cast<bool>(folder.writeSettings({{"free", free}}));
            const QByteArray file = *readFile(folder.settingsPath());
            QVERIFY(file.contains("kept=yes") &&
                    (!wrote || file.contains("free=" + QByteArray::number(free))));
            SmallDisk::free();
        }
    }

    void aReadOnlyFolderGivesTheGamesInItsLogToo() {
        if (SmallDisk::rerunsOnOne("FaultsTest"))
            return;
        const QTemporaryDir live;
        const OpenWindow app(live.path(), nearlySolvedSlide());
        app.win();
        for (const char* name : {"/puzzlebox.sqlite", "/puzzlebox.sqlite-wal"})
            QVERIFY(QFile::copy(live.path() + name, disk_ + name));
        SmallDisk::makeReadOnly();
        QCOMPARE(recordsIn(disk_, 2, 2), QStringList{"won"});
    }

    void aFailedSaveLeavesTheOldFile() {
        if (SmallDisk::rerunsOnOne("FaultsTest"))
            return;
        const QString path = disk_ + "/game.puzzlebox";
        QVERIFY(writeFile(path, "the old game"));
        SmallDisk::fill();
        for (const int size : {10, 100'000})
            QVERIFY(!writeFile(path, QByteArray(size, 'n')));
        QCOMPARE(*readFile(path), "the old game");
    }

    void aReadOnlyFolderResumesAndPlays() {
        if (SmallDisk::rerunsOnOne("FaultsTest"))
            return;
        int steps = 0;
        {
            const OpenWindow app(disk_, largeSlide());
            shuffleAbout(app);
            steps = app.session().history().steps();
        }
        SmallDisk::makeReadOnly();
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
