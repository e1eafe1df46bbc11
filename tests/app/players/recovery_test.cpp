#include "app/players/photos.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/on_windows.h"
#include "tests/support/open_window.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace recovery_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

std::atomic<int> syncs = 0;
std::atomic<bool> syncsFail = false;

void winJourneyLevel(OpenWindow& app, int level) {
    app.activate();
    app.window.workspace().open(*begin(maze::rules(), maze::journeyRecipe(level, false, false)));
    app.win();
}

/// Presses the button that the store's notice offers.
void acceptRepair(const OpenWindow& app) {
    for (QAbstractButton* button : app.window.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().startsWith("Rescue my games"))
            return QTest::mouseClick(button, Qt::LeftButton);
    QFAIL("No repair is offered.");
}

void zeroPage(const QString& path, int page) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek((page - 1) * 4096));
    QCOMPARE(file.write(QByteArray(4096, '\0')), 4096);
}

} // namespace

#ifdef Q_OS_LINUX
// Takes the place of the C library's, through which SQLite waits for the disk.
extern "C" int fdatasync(int file) {
    if (QFile::symLinkTarget("/proc/self/fd/" + QString::number(file)).endsWith("-wal")) {
        ++syncs;
        errno = EIO;
        if (syncsFail)
            return -1;
    }
    return static_cast<int>(syscall(SYS_fdatasync, file));
}
#endif

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->filePath("data"); }
    QString databasePath() const { return DataFolder(dir()).databasePath(); }

    /// Leaves a win and, on the board, a game of one step.
    void playTwoGames() const {
        const OpenWindow app(dir(), nearlySolvedSlide());
        app.win();
        app.window.workspace().open(nearlySolvedSlide());
        app.press(Qt::Key_Left);
    }

    /// Makes the store too large to be checked whole at launch, and gives the first page of a table or index.
    int rootOfLargeStore(const QString& name) const {
        OpenStore home(dir());
        Photos(home.store).add(QByteArray(5 << 20, 'x'), {});
        return home.store.value("SELECT rootpage FROM sqlite_master WHERE name = ?", {name}).toInt();
    }

    /// Plays on a damaged store, accepts the repair, and expects that many games from before in the new one.
    void expectRepair(qsizetype games) const {
        const QByteArray damaged = *readFile(databasePath());
        const OpenWindow app(dir(), nearlySolvedSlide());
        app.win();
        app.press(Qt::Key_F4);
        QVERIFY(app.notices().join(' ').contains("left as it is"));
        QVERIFY(!wordsOn(app.window).contains("No games yet"));
        QCOMPARE(*readFile(databasePath()), damaged);
        QCOMPARE(QFileInfo(databasePath() + "-wal").size(), 0);

        acceptRepair(app);
        QTRY_VERIFY(!app.store.problem() && app.notices().isEmpty());
        QCOMPARE(recordsIn(dir()).size(), games + 1);
        QCOMPARE(*readFile(QDir(dir()).entryInfoList({"*.damaged-*[0-9]"}).value(0).filePath()), damaged);
        QCOMPARE(app.store.value("PRAGMA integrity_check"), "ok");
    }

private slots:
    void init() { folder_.emplace(); }

    void twoWindowsAddToOneJourney() {
        OpenWindow one(dir());
        winJourneyLevel(one, 1);
        OpenWindow other(dir());
        for (const int level : {2, 3, 4})
            winJourneyLevel(one, level);
        winJourneyLevel(other, 2);
        other.press(Qt::Key_J, Qt::ControlModifier);
        QTRY_COMPARE(maze::journeyLevelOf(other.session().recipe()), 5);
    }

    void aLockAtLaunchOnlyPutsSavingOff_data() {
        QTest::addColumn<QStringList>("lock");
        QTest::newRow("a writer") << QStringList{"BEGIN IMMEDIATE"};
        QTest::newRow("no readers either")
            << QStringList{"PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE"};
    }

    void aLockAtLaunchOnlyPutsSavingOff() {
        QFETCH(QStringList, lock);
        playTwoGames();
        std::optional<Database> locker(std::in_place, databasePath(), Database::Access::ReadWrite);
        QVERIFY(locker->configure(lock));
        const OpenWindow app(dir(), smallMinefield());
        app.win();
        QVERIFY(app.notices().join(' ').contains("locked"));
        locker.reset();
        QTRY_VERIFY(app.notices().isEmpty());
        QCOMPARE(recordsIn(dir(), 2, 2), (QStringList{"won", "playing", "won"}));
    }

    void aRemovedFolderIsMadeAgainWithWhatIsOnTheBoards() {
        if (onWindows)
            QSKIP("Windows lets nobody remove a store that is open.");
        playTwoGames();
        const QString resumed = recordsIn(dir(), 7, 7).back();
        OpenWindow app(dir());
        winJourneyLevel(app, 1);
        OpenWindow other(dir(), smallMinefield());
        other.session().play({0, 0});
        QVERIFY(QDir(dir()).removeRecursively());
        app.session().undo();
        QVERIFY(app.notices().join(' ').contains("was removed"));
        QCOMPARE(recordsIn(dir(), 0, 0), (QStringList{"slide", "maze"}));
        QCOMPARE(recordsIn(dir(), 7, 7).front(), resumed);
        other.session().play({0, 3});
        QCOMPARE(recordsIn(dir(), 0, 0), (QStringList{"slide", "maze", "mines"}));
        OpenStore third(dir());
        QCOMPARE(third.player.journey().size(), 1U);
        QVERIFY(!third.player.holdLastShown("maze") && !third.player.holdLastShown("mines"));
    }

    void aStoreDamagedInTheMiddleIsLeftAndItsGamesAreOffered_data() {
        QTest::addColumn<QString>("part");
        for (const char* part : {"by_time", "by_level", "games", "events", "puzzles", "shown", "journey"})
            QTest::newRow(part) << part;
    }

    void aStoreDamagedInTheMiddleIsLeftAndItsGamesAreOffered() {
        QFETCH(QString, part);
        playTwoGames();
        const int page =
            OpenStore(dir()).store.value("SELECT rootpage FROM sqlite_master WHERE name = ?", {part}).toInt();
        zeroPage(databasePath(), page);
        expectRepair(2);
        QCOMPARE(recordsIn(dir(), 4, 4), (QStringList{"2", "1", "2"}));
    }

    void aDamagedStoreOfVersionOneKeepsItsJourneyAndPhotos() {
        copyFixture("v1/family", dir());
        zeroPage(databasePath(), 3);
        expectRepair(3);
        OpenStore home(dir());
        QCOMPARE(home.player.journey().size(), 2U);
        QCOMPARE(Photos(home.store).all().size(), 1U);
    }

    void damageThatIsMetInPlayStopsAllWriting() {
        playTwoGames();
        zeroPage(databasePath(), rootOfLargeStore("by_level"));
        const QByteArray damaged = *readFile(databasePath());
        {
            const OpenWindow app(dir(), smallMinefield());
            QVERIFY(app.notices().isEmpty());
            app.win();
            QVERIFY(app.notices().join(' ').contains("damaged"));
        }
        QVERIFY(*readFile(databasePath()) == damaged);
    }

    void aWindowThatClosesOnARemovedFolderStillSaves() {
        if (onWindows)
            QSKIP("Windows lets nobody remove a store that is open.");
        {
            OpenWindow app(dir());
            winJourneyLevel(app, 1);
            app.preferences.set(themeSetting.key, "dark");
            app.press(Qt::Key_F4);
            waitUntilIdle();
            QVERIFY(QDir(dir()).removeRecursively());
        }
        QCOMPARE(recordsIn(dir(), 1, 2), QStringList{"journey-1,won"});
        QCOMPARE(OpenStore(dir()).player.journey().size(), 1U);
        QCOMPARE(DataFolder(dir()).readSettings()[themeSetting.key], "dark");
    }

    void aStoreThatIsCutShortGivesUpItsGames() {
        playTwoGames();
        QVERIFY(QFile::resize(databasePath(), QFileInfo(databasePath()).size() - 4096));
        expectRepair(2);
    }

    void damageThatOnlyALoadMeetsStopsWritingToo() {
        playTwoGames();
        QVERIFY(Database(databasePath(), Database::Access::ReadWrite)
                    .configure({"UPDATE puzzles SET attachment = x'00'"}));
        zeroPage(databasePath(), rootOfLargeStore("sqlite_autoindex_attachments_1"));
        const OpenWindow app(dir());
        QVERIFY(app.notices().join(' ').contains("is damaged"));
    }

    void aRepairThatAnotherWindowHoldsUpSaysSo() {
        if (!onWindows)
            QSKIP("Only Windows keeps an open store from being renamed.");
        playTwoGames();
        zeroPage(databasePath(), 3);
        const OpenWindow repairing(dir(), smallMinefield());
        {
            const OpenWindow other(dir(), nearlySolvedSlide());
            acceptRepair(repairing);
            QTRY_VERIFY(repairing.notices().join(' ').contains("Close any other"));
        }
        acceptRepair(repairing);
        QTRY_VERIFY(!repairing.store.problem());
        QCOMPARE(recordsIn(dir()).size(), 2);
    }

    void savingBeginsOnceTheDamagedFileIsGone() {
        if (onWindows)
            QSKIP("Windows lets nobody remove a store that is open.");
        playTwoGames();
        zeroPage(databasePath(), 3);
        const OpenWindow repairing(dir(), smallMinefield());
        const OpenWindow other(dir(), nearlySolvedSlide());
        other.win();
        acceptRepair(repairing);
        QTRY_VERIFY(other.notices().isEmpty());
        QCOMPARE(recordsIn(dir()).size(), 3);
    }

    void aWindowThatCannotWriteStillLeavesAnothersGame() {
        const OpenWindow first(dir(), nearlySolvedSlide());
        first.win();
        waitUntilIdle();
        std::optional<Database> locker(std::in_place, databasePath(), Database::Access::ReadWrite);
        QVERIFY(locker->configure({"BEGIN IMMEDIATE"}));
        const OpenWindow second(dir());
        QVERIFY(second.gameId() != first.gameId());
        locker.reset();
        QTRY_VERIFY(second.notices().isEmpty());
        QCOMPARE(recordsIn(dir(), 2, 2), QStringList{"won"});
    }

    void aBoardThatIsReopenedBeforeItIsSavedHasItsMoves() {
        playTwoGames();
        std::optional<Database> locker(std::in_place, databasePath(), Database::Access::ReadWrite);
        QVERIFY(locker->configure({"BEGIN IMMEDIATE"}));
        OpenStore home(dir());
        {
            Session session(nearlySolvedSlide());
            const Recorder recorder(home.player, childBoard, session);
            session.play({0, 7});
        }
        QCOMPARE(home.resume(childBoard)->history.steps(), 1);
        locker.reset();
        QTRY_VERIFY(!home.store.problem());
        QCOMPARE(OpenStore(dir()).resume(childBoard)->history.steps(), 1);
    }

    void aFolderCopiedWhileInUseResumes() {
        const OpenWindow first(dir(), nearlySolvedSlide());
        first.press(Qt::Key_Left);
        const QDir copy(folder_->filePath("elsewhere"));
        QVERIFY(copy.mkpath("."));
        for (const QFileInfo& file : QDir(dir()).entryInfoList(QDir::Files))
            QVERIFY(writeFile(copy.filePath(file.fileName()), file.suffix() == "lock"
                                                                  ? QByteArray("1\npuzzlebox\nold-laptop\n")
                                                                  : *readFile(file.filePath())));
        const OpenWindow second(copy.path());
        second.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(second.gameId(), first.gameId());
    }

    void helpAndSettingsHoldNoGame() {
        playTwoGames();
        const OpenWindow first(dir(), smallMinefield());
        for (const char* title : {"How to Play", "Settings…"}) {
            first.choose(title);
            delete first.window.findChild<QDialog*>();
        }
        const OpenWindow second(dir());
        second.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(second.session().history().steps(), 1);
    }

    void aGameThatCannotBeTakenUpIsNotHeld() {
        playTwoGames();
        const OpenWindow app(dir(), nearlySolvedSlide());
        app.store.keep([](Database& database) { database.run("UPDATE events SET a = 2"); });
        const auto broken = app.store.value("SELECT uid FROM games WHERE status = 'abandoned'").toLongLong();
        app.press(Qt::Key_F4);
        app.choose("Games");
        app.choose("Continue");
        QVERIFY(app.notices().join(' ').contains("could not be read"));
        QVERIFY(OpenStore(dir()).player.hold(broken));
    }

    void settingsThatCannotBeWrittenAreToldOfAndCatchUp() {
        const OpenWindow app(dir());
        waitUntilIdle();
        const QString path = DataFolder(dir()).settingsPath();
        QFile::remove(path);
        QVERIFY(QDir().mkdir(path));
        app.preferences.set(themeSetting.key, "dark");
        QTRY_VERIFY(app.notices().join(' ').contains("Settings are not being saved"));
        QVERIFY(QDir().rmdir(path));
        QTRY_VERIFY(app.notices().isEmpty());
        QVERIFY(readFile(path)->contains("theme=dark"));
    }

    void movesReachTheDiskWhileAnotherProgramReads() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Syncs can be watched only on Linux.");
        playTwoGames();
        Database reader(databasePath(), Database::Access::ReadOnly);
        QVERIFY(reader.configure({"BEGIN", "SELECT count(*) FROM games"}));
        const OpenWindow app(dir(), {}, {.retryMs = 20, .syncMs = 0});
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_Right}) {
            waitUntilIdle();
            const int before = syncs;
            app.press(key);
            QTRY_VERIFY(syncs > before);
        }
    }

    void aFailedSyncIsToldUntilOneSucceeds() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Syncs can be watched only on Linux.");
        const OpenWindow app(dir(), nearlySolvedSlide(), {.retryMs = 20, .syncMs = 0});
        waitUntilIdle();
        syncsFail = true;
        const auto mend = qScopeGuard([] { syncsFail = false; });
        app.store.keep([](Database&) {});
        QTRY_VERIFY(app.notices().join(' ').contains("I/O"));
        syncsFail = false;
        QTRY_VERIFY(app.notices().isEmpty());
    }
};

TEST_CLASS(RecoveryTest)

} // namespace recovery_test

#include "recovery_test.moc"
