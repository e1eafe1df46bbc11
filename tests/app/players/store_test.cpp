#include "app/players/attempts.h"
#include "app/players/recorder.h"
#include "app/players/records.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/on_windows.h"
#include "tests/support/stored_games.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace store_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

/// A session that is being recorded, with a clock that the test winds.
struct Board {
    Board(OpenStore& home, Playthrough game)
        : session(std::move(game), [this] { return now; }),
          recorder(home.player, session.rules().key(), session) {
        session.setShown(true);
    }

    GameId id() const { return recorder.entry().id; }

    void winSlide(int ms) {
        session.play({0, 7});
        now += ms;
        session.play({0, 8});
    }

    std::int64_t now = 0;
    Session session;
    Recorder recorder;
};

QString slideLevel() {
    return slide::rules().category(nearlySolvedSlide().recipe).key;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    // These characters mean something in an SQLite URI.
    QString dir() const { return folder_->filePath(allowedName("数据 ?#%20")); }

    GameId storeOneWin() const {
        OpenStore home(dir());
        Board board(home, nearlySolvedSlide());
        board.winSlide(1000);
        return board.id();
    }

private slots:
    void init() { folder_.emplace(); }

    void aWindowWaitsForAnotherThatIsMakingTheStore() {
        const DataFolder folder(dir());
        QVERIFY(folder.makeRoom());
        std::future<QString> problem;
        QVERIFY(Database(folder.databasePath(), Database::Access::Create).write([&] {
            problem = std::async(std::launch::async, [&] {
                return openForWriting(folder, allRules(), 60'000).problem.value_or(StoreProblem()).message;
            });
            problem.wait_for(std::chrono::milliseconds(100)); // The lock is held for that long.
        }));
        QCOMPARE(problem.get(), "");
    }

    void everyGameResumesWhole() {
        for (const Rulebook* rules : allRules()) {
            Random random(5);
            Playthrough played = seeded(*rules, 5);
            playAtRandom(played, random, 120);
            {
                OpenStore home(dir());
                Board board(home, seeded(*rules, 5));
                board.session.setShown(false);
                for (const Event& event : played.history.events())
                    board.session.playBack({&event, 1});
            }
            OpenStore home(dir());
            const auto resumed = home.resume(rules->key());
            QVERIFY(resumed && !home.store.problem());
            QCOMPARE(resumed->history.events(), played.history.events());
            QCOMPARE(resumed->history.game().puzzle(), played.history.game().puzzle());
            QCOMPARE(resumed->ms, played.ms);
            QCOMPARE(resumed->recipe, played.recipe);
            QCOMPARE(resumed->origin, Origin::Seeded);
        }
    }

    void aMoveIsStoredBeforeItIsShown() {
        OpenStore home(dir());
        Board board(home, *begin(mines::rules(), mines::rules().level("expert")->recipe));
        OpenStore reader(dir());
        std::optional<Playthrough> seen;
        connect(&board.session, &Session::changed, this, [&] { seen = *reader.load(board.id()); });
        board.session.track({Pointer::Action::LeftDown, {450, 450}});
        board.session.play({0, 124});
        QTRY_VERIFY(seen);
        QCOMPARE(seen->history.events().size(), 2U);
        QCOMPARE(seen->history.game().puzzle(), board.session.game().puzzle());
        QVERIFY(seen->history.game().puzzle().contains("layout"));
    }

    void aLostGameThatIsPlayedOnKeepsItsRecord() {
        OpenStore home(dir());
        QStringList asLost;
        {
            Board board(home, smallMinefield());
            board.session.play({0, 0});
            board.session.play({0, 2});
            asLost = recordsIn(dir(), 0, -1);
            board.session.undo();
            board.session.play({0, 14});
            board.session.undo();
            board.session.play({0, 3});
        }
        QVERIFY(asLost.size() == 1 && asLost.front().contains("lost"));
        QCOMPARE(recordsIn(dir(), 0, -1), asLost);
    }

    void recordsCountWhatTheyShould() {
        OpenStore home(dir());
        Board board(home, nearlySolvedSlide());
        board.session.load(nearlySolvedSlide()); // The untouched board is dropped.
        board.winSlide(3000);
        board.session.undo();
        board.session.redo();
        board.session.load(board.session.playthrough().restarted());
        board.winSlide(10);
        board.session.load(nearlySolvedSlide());
        board.winSlide(2000);
        board.session.load(nearlySolvedSlide());
        board.session.play({0, 7});
        board.session.load(nearlySolvedSlide());
        board.session.helped(Help::Solution);
        board.winSlide(20);
        board.session.load(nearlySolvedSlide());
        board.winSlide(2500);
        board.session.load(nearlySolvedSlide());
        board.session.play({0, 7});

        QCOMPARE(recordsIn(dir()).replaceInStrings("slide," + slideLevel() + ',', ""),
                 (QStringList{"won,3.000,2,0", "won,0.010,2,0", "won,2.000,2,0", "abandoned,0.000,1,1",
                              "won,0.020,2,1", "won,2.500,2,0", "playing,0.000,1,0"}));
        const Records records(home.player, slide::rules(), slideLevel());
        const Totals totals = records.totals();
        QCOMPARE((std::array{totals.played, totals.ended, totals.won, totals.streak, totals.longestStreak}),
                 (std::array{7, 6, 5, 1, 2}));
        QCOMPARE(records.bests().ms.value(), 2000);
        // Of five fresh boards, one was given up and one helped.
        QCOMPARE(readAverages(home.store.folder(), records.set()).at(0).current, notFinished);
        const std::vector<GameRecord> rows = records.games({Sorting::By::Time}, 1, 2);
        QCOMPARE((std::array{rows.at(0).score.ms, rows.at(1).score.ms}),
                 (std::array<std::int64_t, 2>{2500, 2000}));
    }

    void aFinishedFileIsNotAnotherWin() {
        OpenStore home(dir());
        Board board(home, nearlySolvedSlide());
        board.winSlide(500);
        const QByteArray file = *writeSavedGame(board.session.playthrough(), 500);
        board.session.load(*readSavedGame(allRules(), *parseJsonObject(file)));
        board.session.undo();
        board.session.redo();
        QCOMPARE(recordsIn(dir()).size(), 1);
    }

    void aRestartedPuzzleIsKnownToHaveBeenSeen() {
        OpenStore home(dir());
        Board board(home, smallMinefield());
        board.session.play({0, 0});
        const GameId first = board.id();
        board.session.load(nearlySolvedSlide());
        board.session.play({0, 7});
        QVERIFY(!home.player.wasPlayedAgain(first));
        board.session.load(home.load(first)->restarted());
        board.session.play({0, 2});
        QVERIFY(home.player.wasPlayedAgain(first));
    }

    void twoWindowsKeepTheirGamesApart() {
        OpenStore first(dir());
        Board one(first, nearlySolvedSlide());
        one.session.play({0, 7});
        const GameId firstGame = one.id();
        {
            OpenStore second(dir());
            QVERIFY(!second.player.holdLastShown("slide"));
            QVERIFY(!second.player.hold(firstGame));
            Board two(second, nearlySolvedSlide());
            two.session.play({0, 3});
            one.session.play({0, 4});
            two.session.play({0, 0});
            QCOMPARE(first.load(two.id())->history.standing(), (std::vector<Move>{{0, 3}, {0, 0}}));
            QVERIFY(!second.player.remove(firstGame));
            QCOMPARE(second.load(firstGame)->history.standing(), (std::vector<Move>{{0, 7}, {0, 4}}));
        }
        QVERIFY(first.player.holdLastShown("slide").value() != firstGame);
    }

    void deletingTakesEveryTrace() {
        const GameId win = storeOneWin();
        OpenStore home(dir());
        Board board(home, nearlySolvedSlide());
        board.session.play({0, 7});
        const QSignalSpy removed(&board.recorder, &Recorder::gameRemoved);
        QVERIFY(home.player.remove(win));
        QCOMPARE((std::pair(recordsIn(dir()).size(), removed.size())),
                 (std::pair<qsizetype, qsizetype>(1, 0)));
        QVERIFY(home.player.remove({}));
        board.session.play({0, 8});
        QCOMPARE(removed.size(), 1);
        QCOMPARE(home.store.value("SELECT (SELECT count(*) FROM events) + (SELECT count(*) FROM puzzles) + "
                                  "(SELECT count(*) FROM games)"),
                 0);
    }

    void deletingKeepsNoStatementForEachGame() {
        OpenStore home(dir());
        const auto statementsAfterDeleting = [&](GameId id) {
            return home.player.remove(id) ? home.store.value("SELECT count(*) FROM sqlite_stmt") : QVariant();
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
        const QString path = DataFolder(dir()).databasePath();
        if (harm == "garbage")
            QVERIFY(writeFile(path, QByteArray(5000, 'x')));
        else if (harm == "newer" || harm == "foreign")
            QVERIFY(
                Database(path, Database::Access::ReadWrite)
                    .configure({harm == "newer" ? "PRAGMA user_version = 3" : "PRAGMA user_version = 0"}));
        else
            QVERIFY(QFile::resize(path, harm == "truncated" ? QFileInfo(path).size() / 2 : 60));
        const QByteArray before = *readFile(path);
        {
            OpenStore home(dir());
            QCOMPARE(home.store.problem().value().kind,
                     harm == "newer" ? StoreProblem::Kind::Newer : StoreProblem::Kind::Damaged);
            const QSignalSpy toldAgain(&home.store, &Store::problemChanged);
            Board board(home, nearlySolvedSlide());
            board.winSlide(10);
            QCOMPARE(board.session.score().status, Status::Won);
            QVERIFY(toldAgain.isEmpty());
        }
        QCOMPARE(*readFile(path), before);
    }

    void aDamagedStoreCanBeSetAside() {
        storeOneWin();
        QVERIFY(writeFile(DataFolder(dir()).databasePath(), "not a database, but precious"));
        OpenStore home(dir());
        Board board(home, nearlySolvedSlide());
        board.session.play({0, 7});
        home.store.repair();
        QTRY_VERIFY(!home.store.problem());
        const QFileInfoList kept = QDir(dir()).entryInfoList({"*.damaged-*[0-9]"});
        QCOMPARE(*readFile(kept.value(0).filePath()), "not a database, but precious");
        QCOMPARE(recordsIn(dir()).size(), 1);
    }

    void anIllegalStoredMoveIsRefused() {
        const GameId win = storeOneWin();
        OpenStore home(dir());
        home.store.keep([](Database& database) { database.run("UPDATE events SET a = 0 WHERE number = 1"); });
        QVERIFY(home.load(win).error().message.contains("event 2"));
        QCOMPARE(recordsIn(dir()).size(), 1);
    }

    void anImportedReplayKeepsWhoPlayedIt() {
        OpenStore home(dir());
        for (const auto& name : {std::optional<QString>(), {QString()}, {"乐乐'); --"}}) {
            Playthrough replay = nearlySolvedSlide();
            replay.playedBy = name;
            QCOMPARE(home.load(Board(home, std::move(replay)).id())->playedBy, name);
        }
    }

    void aWrongClockChangesNoOtherDateAndNoOrder() {
        const QDateTime before = QDateTime::currentDateTimeUtc().addSecs(-1);
        storeOneWin();
        OpenStore home(dir());
        home.store.keep([&](Database& database) {
            database.run("UPDATE games SET started = ?", {before.addYears(10).toMSecsSinceEpoch()});
        });
        Board board(home, nearlySolvedSlide());
        board.winSlide(2000);
        QCOMPARE(recordsIn(dir(), 3, 3), (QStringList{"1.000", "2.000"}));
        const QDateTime started = QDateTime::fromString(recordsIn(dir(), 7, 7).back(), Qt::ISODate);
        QVERIFY(started >= before.addSecs(-1) && started <= QDateTime::currentDateTimeUtc());
        QCOMPARE(Records(home.player, slide::rules(), slideLevel()).games({}, 0, 1).at(0).score.ms, 2000);
    }

    void playersShareNothingButTheStore() {
        const GameId win = storeOneWin();
        OpenStore home(dir());
        home.player.winJourneyLevel(1, 2);
        home.store.keep(
            [](Database& database) { database.run("INSERT INTO players (id, name) VALUES (2, 'Ben')"); });
        Player second(home.store, 2);
        QVERIFY(second.journey().empty() && !second.holdLastShown("slide"));
        Session session(nearlySolvedSlide());
        const Recorder recorder(second, "slide", session);
        session.play({0, 7});
        QCOMPARE(Records(second, slide::rules(), slideLevel()).totals().won, 0);
        QCOMPARE(home.player.holdLastShown("slide"), win);
        QVERIFY(second.remove({}));
        QCOMPARE(recordsIn(dir(), 2, 2), QStringList{"won"});
    }

    void aGamePlayedOnInTwoPlacesBecomesTwo() {
        OpenStore first(dir());
        GameEntry entry{.started = 1};
        Playthrough one = nearlySolvedSlide();
        Playthrough other = one.copy();
        one.history.append({Event::Kind::Move, 0, {0, 7}});
        other.history.append({Event::Kind::Move, 0, {0, 3}});
        other.history.append({Event::Kind::Move, 5, {0, 0}});
        const GameId id = entry.id;
        QVERIFY(first.player.save("slide", one, 0, entry, true));
        first.player.release(id);
        OpenStore second(dir());
        QVERIFY(second.player.save("slide", other, 5, entry, false));
        QCOMPARE(first.load(id)->history.events(), one.history.events());
        QCOMPARE(first.load(entry.id)->history.events(), other.history.events());
    }
};

TEST_CLASS(StoreTest)

} // namespace store_test

#include "store_test.moc"
