#include "app/players/photos.h"
#include "app/players/play_settings.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/small_disk.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace migration_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

const QStringList familyRecords{"maze,journey-1,won,0.249,5,0,seeded,2026-12-25T19:49:45Z",
                                "maze,journey-2,won,0.313,6,0,seeded,2026-12-25T19:49:49Z",
                                "slide,easy,playing,0.808,1,0,fresh,2026-12-25T19:49:56Z"};

int versionIn(const QString& folder) {
    return openForReading(DataFolder(folder)).version;
}

/// All that the family's folder holds, in any version.
void expectFamily(const QString& folder) {
    OpenStore home(folder);
    QVERIFY(!home.store.problem());
    QCOMPARE(recordsIn(folder, 0, 7).first(3), familyRecords);
    QCOMPARE(home.player.journey(), (std::map<int, int>{{1, 3}, {2, 3}}));
    QCOMPARE(home.resume(childBoard)->history.steps(), 3);
    QVERIFY(home.resume("slide")->recipe.text("picture").startsWith("data:image/jpeg"));
    const std::vector<Photo> photos = Photos(home.store).all();
    QCOMPARE(photos.size(), 1U);
    QCOMPARE(photos[0].crop, QRectF(16, 0, 64, 64));
    QCOMPARE(Photos(home.store).jpegOf(photos[0].name),
             *readFile(PUZZLEBOX_SOURCE_DIR "/tests/fixtures/v1/family/photos/4554647b6c81029f.jpg"));
    QCOMPARE(home.store.value("PRAGMA integrity_check"), "ok");
    QVERIFY(!home.store.value("PRAGMA foreign_key_check").isValid());
}

QStringList schemaIn(const QString& folder) {
    QStringList parts;
    OpenStore(folder).store.forEachRow(
        "SELECT m.type || ' ' || m.name || ' ' || ifnull(c.name, '') FROM sqlite_master m LEFT JOIN "
        "pragma_table_info(m.name) c WHERE m.name NOT LIKE 'sqlite_%' ORDER BY m.name, c.cid",
        {}, [&](const QSqlQuery& row) { parts << row.value(0).toString(); });
    return parts;
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->path(); }

private slots:
    void init() { folder_.emplace(); }

    void theGamesOfVersionOneResume() {
        QVERIFY(QFile::copy(PUZZLEBOX_SOURCE_DIR "/tests/fixtures/v1/puzzlebox.sqlite",
                            DataFolder(dir()).databasePath()));
        OpenStore home(dir());
        QStringList found;
        for (const Rulebook* rules : allRules()) {
            const auto game = home.resume(rules->key());
            QCOMPARE(problemOf(game), "");
            const Score score = game->history.score(game->ms);
            found << QStringLiteral("%1 %2").arg(statusKey(score.status)).arg(score.steps);
        }
        QCOMPARE(found, (QStringList{"playing 6", "lost 2", "won 3"}));
        QCOMPARE(recordsIn(dir()).size(), 3);
    }

    void allThatAFamilyKeptMovesIntoTheStore() {
        copyFixture("v1/family", dir());
        QCOMPARE(recordsIn(dir(), 0, 7), familyRecords);
        QCOMPARE(versionIn(dir()), 1);
        expectFamily(dir());
        QCOMPARE(QDir(dir())
                     .entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
                     .filter(QRegularExpression("[^lm]$")),
                 (QStringList{"puzzlebox.sqlite", "settings.ini", "version-1"}));
        QCOMPARE(DataFolder(dir()).readSettings().keys(), QStringList{"window/geometry"});
        QCOMPARE(readLastSettings(DataFolder(dir()))["maze/childLevel"], "first");
        const QTemporaryDir fresh;
        QCOMPARE(schemaIn(dir()), schemaIn(fresh.path()));

        // The copy is a whole folder of version 1.
        QCOMPARE(versionIn(dir() + "/version-1"), 1);
        expectFamily(dir() + "/version-1");
    }

    void aLooseFileThatIsNoUseHoldsNothingUp() {
        copyFixture("v1/family", dir());
        QVERIFY(writeFile(dir() + "/photos/empty.jpg", {}));
        expectFamily(dir());
        QVERIFY(QFile::exists(dir() + "/version-1/photos/empty.jpg"));
    }

    void itWaitsForAnOlderWindowToClose() {
        copyFixture("v1/family", dir());
        QLockFile older(dir() + "/window-1.lock");
        QVERIFY(older.lock());
        const OpenStore home(dir());
        QVERIFY(home.store.problem().value().message.contains("older Puzzlebox"));
        QCOMPARE(versionIn(dir()), 1);
        older.unlock();
        QTRY_VERIFY(!home.store.problem());
        expectFamily(dir());
    }

    void versionTwoStillOpens() {
        copyFixture("v2", dir());
        expectFamily(dir());
    }

    void aKillDuringItLosesNothing() {
        Random random(testSeed());
        QMap<int, int> killsByVersion;
        // These appear as the copy begins, as the tables begin to change, and after the commit.
        const QStringList moments{"/version-1", "/version-1/settings.ini", "/version-1/child.puzzlebox"};
        const int kills = std::max(12, qEnvironmentVariableIntValue("PUZZLEBOX_KILLS") / 6);
        for (int kill = 0; kill < kills; ++kill) {
            folder_.emplace();
            copyFixture("v1/family", dir());
            // Enough games that there is a migration to fall in.
            QVERIFY(Database(DataFolder(dir()).databasePath(), Database::Access::ReadWrite)
                        .configure(
                            {"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000) "
                             "INSERT INTO games (game, level, origin, started) SELECT 'maze', 'easy', 0, "
                             "4e12 + i FROM n"}));
            QProcess program;
            program.start(PUZZLEBOX_PROGRAM, {"--data-dir", dir()});
            for (const QDeadlineTimer late(30'000); !QFile::exists(dir() + moments[kill % 3]);
                 QThread::usleep(100))
                QVERIFY(!late.hasExpired());
            QThread::usleep(random.below(kill / 3 % 4 * 10'000 + 1));
            program.kill();
            program.waitForFinished();
            ++killsByVersion[versionIn(dir())];
            expectFamily(dir());
            QCOMPARE(recordsIn(dir()).size(), 5003);
            QCOMPARE(recordsIn(dir() + "/version-1").size(), 5003);
        }
        qInfo("%d kills left version 1, and %d version 2", killsByVersion[1], killsByVersion[2]);
    }

    void aDiskThatFillsDuringItLosesNothing() {
        if (SmallDisk::rerunsOnOne("MigrationTest"))
            return;
        const QString folder = SmallDisk::path() + "/data";
        QMap<int, int> attemptsByVersion;
        for (int free = 0; free < 400'000; free += 8192) {
            copyFixture("v1/family", folder);
            SmallDisk::fill(free);
            {
                OpenStore home(folder);
                QCOMPARE(home.player.journey().size(), 2U);
                QCOMPARE(home.resume("slide")->history.steps(), 1);
            }
            SmallDisk::free();
            ++attemptsByVersion[versionIn(folder)];
            expectFamily(folder);
            QVERIFY(QDir(folder).removeRecursively());
        }
        QVERIFY(attemptsByVersion[1] > 0 && attemptsByVersion[2] > 0);
    }

    void aGameResumedBeforeThereIsRoomStaysOneGame() {
        if (SmallDisk::rerunsOnOne("MigrationTest"))
            return;
        copyFixture("v1/family", SmallDisk::path());
        SmallDisk::fill();
        const OpenWindow app(SmallDisk::path());
        app.press(Qt::Key_3, Qt::ControlModifier);
        app.win();
        SmallDisk::free();
        QTRY_VERIFY(app.notices().isEmpty());
        QCOMPARE(recordsIn(SmallDisk::path(), 2, 2), (QStringList{"won", "won", "won"}));
    }

    void aReadOnlyFolderOfVersionOneIsReadWhole() {
        if (SmallDisk::rerunsOnOne("MigrationTest"))
            return;
        copyFixture("v1/family", SmallDisk::path());
        SmallDisk::makeReadOnly();
        OpenStore home(SmallDisk::path());
        QCOMPARE(recordsIn(SmallDisk::path(), 0, 7), familyRecords);
        QCOMPARE(home.player.journey().size(), 2U);
        QCOMPARE(Photos(home.store).all().size(), 1U);
        QCOMPARE(home.resume("slide")->history.steps(), 1);
    }
};

TEST_CLASS(MigrationTest)

} // namespace migration_test

#include "migration_test.moc"
