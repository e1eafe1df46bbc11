#include "app/players/recorder.h"
#include "app/players/records.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace store_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

/// A session that is being recorded, with a clock that the test winds.
struct Player {
    Player(Store& store, Playthrough game)
        : session(std::move(game), [this] { return now; }), recorder(store, session, {}) {
        session.setShown(true);
    }

    void winSlide(int ms) {
        session.play({0, 7});
        now += ms;
        session.play({0, 8});
    }

    std::int64_t now = 0;
    Session session;
    Recorder recorder;
};

/// The first six columns of each record.
QStringList records(Store& store) {
    QByteArray csv;
    store.read([&](Database& database) { csv = recordsCsv(database); });
    QStringList rows;
    for (const QString& line : QString::fromUtf8(csv).split("\r\n", Qt::SkipEmptyParts).mid(1))
        rows << line.section(',', 0, 5);
    return rows;
}

Shelf slideShelf() {
    return {"slide", slide::rules().category(nearlySolvedSlide().recipe).key};
}

Summary slideSummary(Store& store) {
    Summary summary;
    store.read([&](Database& database) { summary = summaryOf(database, slideShelf()); });
    return summary;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    // These characters mean something in an SQLite URI.
    QString dir() const { return folder_->filePath("数据 ?#%20"); }

    void storeOneWin() const {
        Store store(dir());
        Player(store, nearlySolvedSlide()).winSlide(1000);
    }

private slots:
    void init() { folder_.emplace(); }

    void everyGameResumesWhole() {
        for (const Rulebook* rules : allRules()) {
            Random random(5);
            Playthrough played = seeded(*rules, 5);
            playAtRandom(played, random, 120);
            {
                Store store(dir());
                Player player(store, seeded(*rules, 5));
                player.session.setShown(false);
                for (const Event& event : played.history.events())
                    player.session.playBack({&event, 1});
            }
            Store store(dir());
            const auto resumed = store.load(store.holdLastShown(*rules).value());
            QVERIFY(resumed && !store.trouble());
            QCOMPARE(resumed->history.events(), played.history.events());
            QCOMPARE(resumed->history.game().puzzle(), played.history.game().puzzle());
            QCOMPARE(resumed->ms, played.ms);
            QCOMPARE(resumed->recipe, played.recipe);
            QCOMPARE(resumed->origin, Origin::Seeded);
        }
    }

    void aMoveIsStoredBeforeItIsShown() {
        Store store(dir());
        Player player(store, *begin(mines::rules(), mines::rules().level("expert")->recipe));
        Store reader(dir());
        std::optional<Playthrough> seen;
        connect(&player.session, &Session::changed, this,
                [&] { seen = *reader.load(*player.recorder.id()); });
        player.session.track({Pointer::Action::LeftDown, {450, 450}});
        player.session.play({0, 124});
        QTRY_VERIFY(seen);
        QCOMPARE(seen->history.events().size(), 2U);
        QCOMPARE(seen->history.game().puzzle(), player.session.game().puzzle());
        QVERIFY(seen->history.game().puzzle().contains("layout"));
    }

    void aLostGameThatIsPlayedOnKeepsItsFiguresUpToDate() {
        Store store(dir());
        const auto leftClicks = [&] {
            QVariant figures;
            store.read([&](Database& database) { figures = database.value("SELECT figures FROM games"); });
            return QJsonDocument::fromJson(figures.toByteArray())["left"].toInt();
        };
        {
            Player player(store, smallMinefield());
            player.session.play({0, 0});
            player.session.play({0, 2});
            QCOMPARE(leftClicks(), 2);
            player.session.undo();
            player.session.play({0, 14});
            QCOMPARE(leftClicks(), 3);
            player.session.undo();
            player.session.play({0, 3});
        }
        QCOMPARE(leftClicks(), 4);
    }

    void recordsCountWhatTheyShould() {
        Store store(dir());
        Player player(store, nearlySolvedSlide());
        player.session.load(nearlySolvedSlide()); // The untouched board is dropped.
        player.winSlide(3000);
        player.session.undo();
        player.session.redo();
        player.session.load(player.session.playthrough().restarted());
        player.winSlide(10);
        player.session.load(nearlySolvedSlide());
        player.winSlide(2000);
        player.session.load(nearlySolvedSlide());
        player.session.play({0, 7});
        player.session.load(nearlySolvedSlide());
        player.session.helped(Help::Solution);
        player.winSlide(20);
        player.session.load(nearlySolvedSlide());
        player.winSlide(2500);
        player.session.load(nearlySolvedSlide());
        player.session.play({0, 7});

        QCOMPARE(records(store).replaceInStrings("slide," + slideShelf().level + ',', ""),
                 (QStringList{"won,3.000,2,0", "won,0.010,2,0", "won,2.000,2,0", "abandoned,0.000,1,0",
                              "won,0.020,2,1", "won,2.500,2,0", "playing,0.000,1,0"}));
        const Summary summary = slideSummary(store);
        QCOMPARE(
            (std::array{summary.played, summary.ended, summary.won, summary.streak, summary.longestStreak}),
            (std::array{7, 6, 5, 1, 2}));
        QCOMPARE(summary.bests.ms.value(), 2000);
        std::vector<qint64> times;
        store.read([&](Database& database) { times = recentTimesOf(database, slideShelf()); });
        QCOMPARE(times, (std::vector<qint64>{3000, 2000, 2500}));
        std::vector<GameRow> rows;
        store.read(
            [&](Database& database) { rows = gamesOf(database, slideShelf(), {Sorting::By::Time}, 1, 2); });
        QCOMPARE((std::array{rows.at(0).ms, rows.at(1).ms}), (std::array<qint64, 2>{2500, 2000}));
    }

    void aFinishedFileIsNotAnotherWin() {
        Store store(dir());
        Player player(store, nearlySolvedSlide());
        player.winSlide(500);
        const QByteArray file = *writeSavedGame(player.session.playthrough(), 500);
        player.session.load(*readSavedGame(allRules(), *parseJsonObject(file)));
        player.session.undo();
        player.session.redo();
        QCOMPARE(records(store).size(), 1);
    }

    void aRestartedPuzzleIsKnownToHaveBeenSeen() {
        Store store(dir());
        Player player(store, smallMinefield());
        player.session.play({0, 0});
        const GameId first = *player.recorder.id();
        player.session.load(nearlySolvedSlide());
        player.session.play({0, 7});
        QVERIFY(!store.wasPlayedAgain(first));
        player.session.load(store.load(first)->restarted());
        player.session.play({0, 2});
        QVERIFY(store.wasPlayedAgain(first));
    }

    void twoWindowsKeepTheirGamesApart() {
        Store first(dir());
        Player one(first, nearlySolvedSlide());
        one.session.play({0, 7});
        const GameId firstGame = *one.recorder.id();
        {
            Store second(dir());
            QVERIFY(!second.holdLastShown(slide::rules()));
            QVERIFY(second.hold(firstGame));
            Player two(second, nearlySolvedSlide());
            two.session.play({0, 3});
            one.session.play({0, 4});
            two.session.play({0, 0});
            QCOMPARE(first.load(*two.recorder.id())->history.standing(), (std::vector<Move>{{0, 3}, {0, 0}}));
            QVERIFY(second.remove(firstGame));
            QCOMPARE(second.load(firstGame)->history.standing(), (std::vector<Move>{{0, 7}, {0, 4}}));
        }
        QVERIFY(first.holdLastShown(slide::rules()).value() != firstGame);
    }

    void deletingTakesEveryTrace() {
        storeOneWin();
        Store store(dir());
        Player player(store, nearlySolvedSlide());
        player.session.play({0, 7});
        const QSignalSpy removed(&player.recorder, &Recorder::gameRemoved);
        QVERIFY(!store.remove(1));
        QCOMPARE((std::pair(records(store).size(), removed.size())), (std::pair<qsizetype, qsizetype>(1, 0)));
        QVERIFY(!store.remove({}));
        player.session.play({0, 8});
        QCOMPARE(removed.size(), 1);
        QVariant left;
        store.read([&](Database& database) {
            left = database.value("SELECT (SELECT count(*) FROM events) + (SELECT count(*) FROM puzzles) + "
                                  "(SELECT count(*) FROM games)");
        });
        QCOMPARE(left, 0);
    }

    void deletingKeepsNoStatementForEachGame() {
        Store store(dir());
        const auto statementsAfterDeleting = [&](GameId id) {
            QVariant count;
            if (!store.remove(id))
                store.read(
                    [&](Database& database) { count = database.value("SELECT count(*) FROM sqlite_stmt"); });
            return count;
        };
        const QVariant first = statementsAfterDeleting(1);
        if (!first.isValid())
            QSKIP("This build of SQLite does not list its statements.");
        QCOMPARE(statementsAfterDeleting(2), first);
    }

    void whatCannotBeReadIsLeftAsItIs_data() {
        QTest::addColumn<QString>("harm");
        for (const char* harm : {"garbage", "truncated", "header only", "newer", "foreign"})
            QTest::newRow(harm) << harm;
    }

    void whatCannotBeReadIsLeftAsItIs() {
        QFETCH(QString, harm);
        storeOneWin();
        const QString path = storePath(dir());
        if (harm == "garbage")
            QVERIFY(writeFile(path, QByteArray(5000, 'x')));
        else if (harm == "newer" || harm == "foreign")
            QVERIFY(
                !Database(path, Database::Access::ReadWrite)
                     .configure({harm == "newer" ? "PRAGMA user_version = 2" : "PRAGMA user_version = 0"}));
        else
            QVERIFY(QFile::resize(path, harm == "truncated" ? QFileInfo(path).size() / 2 : 60));
        const QByteArray before = *readFile(path);
        {
            Store store(dir());
            QCOMPARE(store.trouble().value().kind,
                     harm == "newer" ? Trouble::Kind::Newer : Trouble::Kind::Damaged);
            const QSignalSpy toldAgain(&store, &Store::troubleChanged);
            Player player(store, nearlySolvedSlide());
            player.winSlide(10);
            QCOMPARE(player.session.score().status, Status::Won);
            QVERIFY(toldAgain.isEmpty());
        }
        QCOMPARE(*readFile(path), before);
    }

    void aDamagedStoreCanBeSetAside() {
        storeOneWin();
        QVERIFY(writeFile(storePath(dir()), "not a database, but precious"));
        Store store(dir());
        Player player(store, nearlySolvedSlide());
        player.session.play({0, 7});
        QVERIFY(!store.setAside() && !store.trouble());
        const QFileInfoList kept = QDir(dir()).entryInfoList({"*.damaged-*[0-9]"});
        QCOMPARE(*readFile(kept.value(0).filePath()), "not a database, but precious");
        Store reader(dir());
        QCOMPARE(records(reader).size(), 1);
    }

    void anIllegalStoredMoveIsRefused() {
        storeOneWin();
        Store store(dir());
        store.write([](Database& database) { database.run("UPDATE events SET a = 0 WHERE number = 1"); });
        QVERIFY(store.load(1).error().message.contains("event 2"));
        QCOMPARE(records(store).size(), 1);
    }

    void versionOneStillOpens() {
        QVERIFY(QDir().mkpath(dir()) &&
                QFile::copy(PUZZLEBOX_SOURCE_DIR "/tests/fixtures/v1/puzzlebox.sqlite", storePath(dir())));
        Store store(dir());
        QStringList found;
        for (const Rulebook* rules : allRules()) {
            const auto game = store.load(store.holdLastShown(*rules).value());
            QCOMPARE(problemOf(game), "");
            const Score score = game->history.score(game->ms);
            found << QStringLiteral("%1 %2").arg(statusKey(score.status)).arg(score.steps);
        }
        QCOMPARE(found, (QStringList{"playing 6", "lost 3", "won 3"}));
        QCOMPARE(records(store).size(), 3);
    }
};

TEST_CLASS(StoreTest)

} // namespace store_test

#include "store_test.moc"
