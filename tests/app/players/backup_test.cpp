#include "app/players/backup.h"
#include "app/players/photos.h"
#include "app/players/roster.h"
#include "app/players/tables.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/on_windows.h"
#include "tests/support/stored_games.h"

#include <QCryptographicHash>
#include <QSqlRecord>
#include <QTemporaryDir>

namespace backup_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

GameId keepGame(Player& player, const Playthrough& game, std::optional<qint64> started,
                GameId id = newGameId()) {
    GameEntry entry{id, started};
    if (!player.save(game.rules->key(), game, game.history.lastMs(), entry, true))
        qFatal("The game was not stored.");
    player.release(entry.id);
    return entry.id;
}

Playthrough pushed(const QList<int>& cells) {
    Playthrough game = nearlySolvedSlide();
    for (std::int64_t ms = 0; const int cell : cells)
        game.history.append({Event::Kind::Move, ms += 100, {0, cell}});
    return game;
}

QStringList rowsOf(Store& store, const QString& sql, const QVariantList& values = {}) {
    QStringList rows;
    store.forEachRow(sql, values, [&](const QSqlQuery& row) {
        QStringList fields;
        for (int column = 0; column < row.record().count(); ++column)
            if (const QString name = row.record().fieldName(column);
                !QStringList{"id", "game_id", "player_id", "sequence"}.contains(name))
                fields << name + '=' +
                              (row.isNull(column) ? "null" : row.value(column).toByteArray().toHex());
        rows << fields.join(' ');
    });
    rows.sort();
    return rows;
}

/// Every row that the schema ties to the player, found without the lists that the backup goes by.
QMap<QString, QStringList> allOf(Store& store, PlayerId player) {
    QMap<QString, QString> queries{
        {"attachments", "SELECT uid, attachments.* FROM attachments JOIN puzzles ON attachment = hash "
                        "JOIN games ON id = game_id WHERE player_id = ?"}};
    store.forEachRow(
        "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table' "
        "AND c.name IN ('game_id', 'player_id') ORDER BY c.name DESC",
        {}, [&](const QSqlQuery& row) {
            const QString table = row.value(0).toString();
            queries[table] = row.value(1) == "player_id"
                                 ? "SELECT * FROM " + table + " WHERE player_id = ?"
                                 : "SELECT games.uid, t.* FROM " + table +
                                       " t JOIN games ON games.id = game_id WHERE games.player_id = ?";
        });
    queries.remove("holds");
    QMap<QString, QStringList> rows;
    for (const auto& [table, sql] : queries.asKeyValueRange())
        rows[table] = rowsOf(store, sql, {player});
    return rows;
}

/// Games of each kind, and a row in every other table that a player has.
void fillWithPlay(Player& player, int seed) {
    Random random(seed);
    for (const Rulebook* rules : allRules()) {
        Playthrough game = seeded(*rules, seed);
        playAtRandom(game, random, 40);
        keepGame(player, game, 1000 * seed + random.below(1000));
    }
    player.winJourneyLevel(1, seed % 3 + 1);
    player.store().keep([id = player.id(), seed](Database& database) {
        const QVariant game = database.value("SELECT max(id) FROM games WHERE player_id = ?", {id});
        database.run("INSERT INTO attachments VALUES (?, 'photo', 'bytes')", {QByteArray::number(seed)});
        database.run("UPDATE puzzles SET attachment = ? WHERE game_id = ?", {QByteArray::number(seed), game});
        for (const QString& table : tables::ofPlayer + tables::ofGame + tables::ofAnalysis) {
            QVariantList values;
            database.run("SELECT name FROM pragma_table_info(?)", {table}, [&](const QSqlQuery& row) {
                values << (row.value(0) == "player_id" ? QVariant(id)
                           : row.value(0) == "game_id" ? game
                                                       : QVariant(900 + seed));
            });
            database.run("INSERT OR IGNORE INTO " + table + " VALUES (" +
                             QStringList(values.size(), "?").join(',') + ')',
                         values);
        }
    });
}

QStringList titlesIn(Store& store) {
    QStringList titles;
    for (const Profile& player : Roster(store).all())
        titles << player.title();
    return titles;
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir(const QString& name) const { return folder_->filePath(name); }
    // These characters mean something in an SQLite URI, and in SQL.
    QString file() const { return dir(allowedName("备份 ?#%20'")) + backupSuffix; }

    Restored move(const OpenStore& from, const OpenStore& to, std::optional<PlayerId> player = {}) const {
        const Result<> made = backUp(from.store.folder(), player, file());
        const Result<Restored> restored = made ? restore(to.store.folder(), file()) : made.error();
        if (!restored)
            qFatal("%s", qPrintable(restored.error().message));
        return *restored;
    }

private slots:
    void init() { folder_.emplace(); }

    void everyTableIsKnown() {
        OpenStore home(dir("home"));
        QStringList known =
            tables::ofPlayer + tables::ofGame + tables::ofAnalysis + tables::apart + tables::passing;
        known.sort();
        QStringList present;
        home.store.forEachRow("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name", {},
                              [&](const QSqlQuery& row) { present << row.value(0).toString(); });
        QCOMPARE(known.join(' '), present.join(' '));
    }

    void everyoneArrivesWholeAndOnlyOnce() {
        OpenStore home(dir("home"));
        for (const char* name : {"Di", "Al", "Cy", "Bo"})
            QVERIFY(Roster(home.store).add({.name = name}));
        Player mia(home.store,
                   *Roster(home.store).add({.name = "../<b>乐乐's", .picture = "characters/crab", .age = 4}));
        fillWithPlay(home.player, 1);
        fillWithPlay(mia, 2);
        const QString photo = Photos(home.store).add("jpeg", {0, 0, 4, 4});
        OpenStore away(dir("away"));
        QCOMPARE(move(home, away).games, 6);

        for (int round = 0; round < 2; ++round) {
            QCOMPARE(titlesIn(away.store), titlesIn(home.store));
            const Profile arrived = Roster(away.store).all().back();
            QVERIFY(arrived.picture == "characters/crab" && arrived.age == 4);
            for (const auto& [here, there] :
                 {std::pair(firstPlayer, firstPlayer), std::pair(mia.id(), arrived.id)}) {
                const auto before = allOf(home.store, here);
                for (const auto& [table, rows] : allOf(away.store, there).asKeyValueRange()) {
                    QVERIFY2(!rows.isEmpty(), qPrintable(table));
                    QCOMPARE(rows, before[table]);
                }
            }
            QCOMPARE(recordsIn(dir("away"), 0, 99), recordsIn(dir("home"), 0, 99));
            QCOMPARE(Photos(away.store).jpegOf(photo), "jpeg");
            QVERIFY(!restore(away.store.folder(), file())->isNews);
        }
        QVERIFY(!move(away, home).isNews);
        QCOMPARE(
            QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
            3);
    }

    void onePlayersBackupHoldsNobodyElse() {
        OpenStore home(dir("home"));
        Player mia(home.store, *Roster(home.store).add({.name = "Mia"}));
        fillWithPlay(home.player, 1);
        fillWithPlay(mia, 2);
        Photos(home.store).add("jpeg", {});
        OpenStore away(dir("away"));
        fillWithPlay(away.player, 3);
        const auto before = allOf(away.store, firstPlayer);
        QCOMPARE(move(home, away, mia.id()).games, 3);
        QCOMPARE(titlesIn(away.store), (QStringList{"Player 1", "Mia"}));
        QCOMPARE(allOf(away.store, firstPlayer), before);
        QCOMPARE(allOf(away.store, Roster(away.store).chosen("Mia").id), allOf(home.store, mia.id()));
        QVERIFY(Photos(away.store).all().empty());
    }

    void aNewComputersUnusedPlayerGivesWay() {
        OpenStore home(dir("home"));
        QVERIFY(Roster(home.store).change({firstPlayer, "Ann", "characters/cat"}));
        keepGame(home.player, pushed({7, 8}), 1);
        const GameId untouched = keepGame(home.player, pushed({}), {});
        OpenStore away(dir("away"));
        keepGame(away.player, pushed({}), {});
        move(home, away);
        QCOMPARE(titlesIn(away.store), QStringList{"Ann"});
        QCOMPARE(away.player.holdLastShown("slide"), untouched);
    }

    void aNamesakeIsJoinedAndLosesNothing() {
        OpenStore home(dir("home"));
        OpenStore away(dir("away"));
        Player there(home.store, *Roster(home.store).add({.name = "Mia"}));
        Player here(away.store, *Roster(away.store).add({.name = "MIA"}));
        for (const int day : {1, 4, 3})
            keepGame(there, pushed({7, 8}), 1000 * day);
        keepGame(here, pushed({7, 8}), 2000);
        const GameId onBoard = keepGame(here, pushed({7}), 5000);
        for (const auto& [player, first, second] : {std::tuple(&there, 3, 1), std::tuple(&here, 1, 2)}) {
            player->winJourneyLevel(1, first);
            player->winJourneyLevel(2, second);
            player->keepSetting("maze/character", player->profile().name);
        }
        QCOMPARE(move(home, away, there.id()).games, 3);
        QCOMPARE(here.journey(), (std::map<int, int>{{1, 3}, {2, 2}}));
        QCOMPARE(Player(away.store, here.id()).settings()["maze/character"], "MIA");
        QCOMPARE(here.holdLastShown("slide"), onBoard);
        QString seconds;
        for (const QString& date : recordsIn(dir("away"), 7, 7))
            seconds += date.chopped(1).back();
        QCOMPARE(seconds, "12435");

        QVERIFY(Roster(away.store).change({here.id(), "Amelia", "characters/cat"}));
        QVERIFY(!restore(away.store.folder(), file())->isNews);
    }

    void aGamePlayedOnElsewhereComesBesideItsBeginning() {
        OpenStore home(dir("home"));
        OpenStore away(dir("away"));
        const GameId id = keepGame(home.player, pushed({7}), 1);
        move(home, away);
        keepGame(away.player, pushed({7, 8}), 1, id);
        QVERIFY(!restore(away.store.folder(), file())->isNews);
        QCOMPARE(move(away, home).games, 1);
        QCOMPARE(home.load(id)->history.events(), pushed({7}).history.events());
        QCOMPARE(recordsIn(dir("home"), 2, 2), (QStringList{"playing", "won"}));
        QVERIFY(!move(away, home).isNews);
        QVERIFY(!move(home, away).isNews);
    }

    void aBadFileIsNamedAndChangesNothing() {
        OpenStore home(dir("home"));
        fillWithPlay(home.player, 1);
        QVERIFY(backUp(home.store.folder(), {}, file()));
        const QByteArray whole = *readFile(file());
        const auto changed = [&](qsizetype at, int bits) {
            QByteArray bytes = whole;
            bytes[at] = static_cast<char>(bytes[at] ^ bits);
            return bytes;
        };
        QVERIFY(writeFile(dir("less"), whole.chopped(32)));
        QVERIFY(Database(dir("less"), Database::Access::ReadWrite).configure({"DROP TABLE journey"}));
        const QByteArray lacking = *readFile(dir("less"));
        std::vector<std::pair<QByteArray, QString>> files{
            {"", "not a Puzzlebox backup"},
            {*writeSavedGame(pushed({7}), 100), "not a Puzzlebox backup"},
            {*readFile(PUZZLEBOX_SOURCE_DIR "/tests/fixtures/v2/puzzlebox.sqlite"), "not a Puzzlebox backup"},
            {changed(63, 64), "newer Puzzlebox"},
            {whole.left(whole.size() / 2), "damaged"},
            {whole.chopped(1), "damaged"},
            {lacking + QCryptographicHash::hash(lacking, QCryptographicHash::Sha256), "journey"}};
        Random random(testSeed());
        for (int flip = 0; flip < 20; ++flip)
            files.emplace_back(
                changed(100 + random.below(static_cast<int>(whole.size()) - 100), 1 << random.below(8)),
                "damaged");

        OpenStore away(dir("away"));
        for (const auto& [bytes, cause] : files) {
            QVERIFY(writeFile(dir("bad"), bytes));
            const auto restored = restore(away.store.folder(), dir("bad"));
            QVERIFY(!restored);
            QVERIFY2(restored.error().message.contains(cause) && restored.error().message.contains("“bad”"),
                     qPrintable(restored.error().message));
        }
        QVERIFY(readBackup(away.store.folder(), dir("none")).error().message.contains("could not be read"));
        QVERIFY(
            readBackup(away.store.folder(), dir("home")).error().message.contains("not a Puzzlebox backup"));
        QVERIFY(recordsIn(dir("away")).isEmpty());
    }

    void whatIsCancelledOrCannotBeWrittenLeavesNoTrace() {
        OpenStore home(dir("home"));
        fillWithPlay(home.player, 1);
        QVERIFY(backUp(home.store.folder(), {}, file()));
        const QByteArray whole = *readFile(file());
        const auto halfway = [] {
            const auto source = std::make_shared<std::stop_source>();
            return Job{source->get_token(), [source](double share) {
                           if (share > 0)
                               source->request_stop();
                       }};
        };
        QVERIFY(!backUp(home.store.folder(), {}, file(), halfway()));
        QCOMPARE(*readFile(file()), whole);
        OpenStore away(dir("away"));
        QVERIFY(!restore(away.store.folder(), file(), halfway()));
        QVERIFY(recordsIn(dir("away")).isEmpty());
        QVERIFY(
            backUp(home.store.folder(), {}, dir("no/such")).error().message.contains("cannot be written"));
        QVERIFY(!backUp(home.store.folder(), {}, home.store.folder().databasePath()));
    }
};

TEST_CLASS(BackupTest)

} // namespace backup_test

#include "backup_test.moc"
