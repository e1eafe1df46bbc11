#include "app/players/photos.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/small_disk.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace faults_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

// A real fault needs a real disk, so this program runs itself inside a private mount namespace that has one
// of a megabyte.
namespace {

Playthrough largeSlide() {
    return *begin(slide::rules(), {{}, {6, 6}}, 1);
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
