#include "gamecore/base/worker.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/play/next_recipe.h"
#include "gamecore/play/replay.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"

#include <QSignalSpy>
#include <map>
#include <thread>

namespace session_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

/// Takes any move, once a deal that the test holds back has been let go.
class SlowDeal final : public Game {
public:
    explicit SlowDeal(std::shared_ptr<std::atomic<bool>> released) : released_(std::move(released)) {}

    QJsonObject puzzle() const override { return {{"dealt", !released_}}; }
    GamePtr restarted() const override { return std::make_unique<SlowDeal>(released_); }
    GamePtr copy() const override { return std::make_unique<SlowDeal>(*this); }
    Size size() const override { return {9, 9}; }
    Status status() const override { return Status::Playing; }
    std::optional<Change> play(Move move) override { return Change{{move.cell}, 1}; }
    Change takeBack() override { return {}; }

    Dealer dealerFor(Move /*move*/) const override {
        if (!released_)
            return {};
        return [released = released_](const Job& job) -> Result<GamePtr> {
            while (!*released && !job.cancelled())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            return std::make_unique<SlowDeal>(nullptr);
        };
    }

private:
    std::shared_ptr<std::atomic<bool>> released_;
};

/// Every move that the board takes now, with the cells that it changes: a fingerprint of its state.
std::map<std::pair<int, int>, std::vector<int>> legalMoves(History& history, int actions) {
    std::map<std::pair<int, int>, std::vector<int>> moves;
    for (int action = 0; action < actions; ++action)
        for (int cell = 0; cell < history.game().size().cells(); ++cell)
            if (const auto change = history.append({Event::Kind::Move, history.lastMs(), {action, cell}})) {
                moves[{action, cell}] = change->cells;
                history.append({Event::Kind::Undo, history.lastMs()});
            }
    return moves;
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

    std::int64_t now_ = 0;
    Clock clock() {
        return [this] { return now_; };
    }

private slots:
    void randomMatchesPublishedSplitMix() {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
    }

    void shufflesAreEven() {
        Random random(testSeed(1));
        std::map<std::array<int, 4>, int> seen;
        for (int draw = 0; draw < 24'000; ++draw) {
            std::array items{0, 1, 2, 3};
            random.shuffle(items);
            ++seen[items];
        }
        QCOMPARE(seen.size(), 24U);
        for (const auto& [order, count] : seen)
            QVERIFY(count > 870 && count < 1130);
    }

    void clockRunsOnlyInPlay() {
        Session session(nearlySolvedSlide(), clock());
        session.setShown(true);
        now_ += 5000;
        QCOMPARE(session.elapsedMs(), 0);
        session.play({0, 7});
        now_ += 100;
        session.setPaused(true);
        now_ += 5000;
        session.play({0, 8});
        session.undo();
        QCOMPARE(session.history().events().size(), 1U);
        session.setPaused(false);
        now_ += 20;
        session.setShown(false);
        now_ += 5000;
        session.setShown(true);
        now_ += 3;
        session.play({0, 8});
        now_ += 5000;
        QCOMPARE(session.elapsedMs(), 123);
        QCOMPARE(session.score(), (Score{Status::Won, 123, 2, false}));
        QVERIFY(session.playthrough().canSetRecord());
    }

    void aMarkBeforeTheFirstOpenStartsNoClock() {
        using mines::Action;
        for (const Playthrough& game : {smallMinefield(), *begin(mines::rules(), {{}, {9, 9}})}) {
            Session session(game.copy(), clock());
            session.setShown(true);
            session.play(moveOf(Action::Flag, 2));
            now_ += 10'000;
            session.play(moveOf(Action::Question, 2));
            QVERIFY(!session.isClockRunning());
            session.play(moveOf(Action::Open, 0));
            QTRY_VERIFY(session.isClockRunning());
            now_ += 500;
            QCOMPARE(session.score().ms, 500);
        }
    }

    void aLogWhoseClockRanFromAFlagIsTimedFromItsFirstOpen() {
        using mines::Action;
        Playthrough game = smallMinefield();
        game.history.append({Event::Kind::Move, 0, moveOf(Action::Flag, 3)});
        game.ms = 10'000;
        Session session(std::move(game), clock());
        session.setShown(true);
        QCOMPARE(session.playedMs(), 0);
        session.play(moveOf(Action::Open, 0));
        now_ += 700;
        session.play(moveOf(Action::Open, 2));
        QCOMPARE(session.history().events().size(), 3U);
        QCOMPARE(session.score(), (Score{Status::Lost, 700, 3, false}));
    }

    void illegalMovesLeaveNoTrace() {
        Session session(nearlySolvedSlide(), clock());
        session.setShown(true);
        const QSignalSpy changes(&session, &Session::changed);
        for (const Move move : {Move{0, 6}, Move{0, 4}, Move{0, -1}, Move{0, 9}, Move{7, 7}})
            session.play(move);
        session.undo();
        session.redo();
        QVERIFY(changes.isEmpty() && session.history().events().empty() && !session.isClockRunning());
    }

    void aWinIsCountedOnceAndForGood() {
        Session session(nearlySolvedSlide(), clock());
        session.setShown(true);
        session.play({0, 7});
        session.undo();
        now_ += 40;
        session.play({0, 8});
        const Score won{Status::Won, 40, 3, false};
        QCOMPARE(session.score(), won);
        session.undo();
        now_ += 1000;
        session.helped(Help::Solution);
        session.redo();
        QCOMPARE(session.game().status(), Status::Won);
        QCOMPARE(session.score(), won);
    }

    void undoErasesNeitherLossNorMarkNorTime() {
        Session session(smallMinefield(), clock());
        session.setShown(true);
        session.play({0, 0});
        now_ += 700;
        session.play({0, 2});
        QCOMPARE(session.score(), (Score{Status::Lost, 700, 2, false}));
        now_ += 5000;
        session.undo();
        session.undo();
        QCOMPARE(session.game().status(), Status::Playing);
        QVERIFY(session.history().isAssisted());
        now_ += 9000;
        for (int cell = 0; cell < 14; ++cell)
            if (cell != 2)
                session.play({0, cell});
        QCOMPARE(session.game().status(), Status::Won);
        QCOMPARE(session.score(), (Score{Status::Lost, 700, 2, false}));
        QCOMPARE(session.playedMs(), 9700);
        QVERIFY(!session.playthrough().canSetRecord());
    }

    void onlyAFreshUnaidedBoardSetsARecord() {
        const auto wins = [](Playthrough game) {
            Session session(std::move(game));
            session.play({0, 8});
            return std::pair(session.score().status, session.playthrough().canSetRecord());
        };
        QCOMPARE(wins(nearlySolvedSlide()), std::pair(Status::Won, true));
        QCOMPARE(wins(nearlySolvedSlide().restarted()), std::pair(Status::Won, false));
        QCOMPARE(wins(nearlySolvedSlide().branched()), std::pair(Status::Won, false));
        QCOMPARE(seeded(slide::rules(), 1).origin, Origin::Seeded);
    }

    void onlyHelpThatTellsSomethingCounts() {
        const auto counted = [](const Playthrough& game) {
            QList<Help> counts;
            for (const Help help : {Help::Hint, Help::Odds, Help::Overview, Help::Solution}) {
                Session session(game.copy());
                session.helped(help);
                if (session.history().isAssisted())
                    counts << help;
            }
            return counts;
        };
        const auto after = [](Playthrough game, int cell) {
            game.history.append({Event::Kind::Move, 0, {0, cell}});
            return game;
        };
        const QList all{Help::Hint, Help::Odds, Help::Overview, Help::Solution};
        QCOMPARE(counted(nearlySolvedSlide()), all);
        QCOMPARE(counted(after(nearlySolvedSlide(), 8)), QList<Help>());

        QCOMPARE(counted(smallMinefield()), all);
        QCOMPARE(counted(*begin(mines::rules(), {{}, {9, 9}})), QList{Help::Solution}); // Not dealt.
        QCOMPARE(counted(after(smallMinefield(), 2)), QList{Help::Solution});           // Lost.

        QCOMPARE(counted(*begin(maze::rules(), {{}, {5, 5}, {{"fog", "on"}}}, 1)), all);
        QCOMPARE(counted(*begin(maze::rules(), {{}, {5, 5}}, 1)),
                 (QList{Help::Hint, Help::Odds, Help::Solution}));
    }

    void helpIsLoggedOnceAndNeverInAReplay() {
        Session session(smallMinefield(), clock());
        QVERIFY(session.playthrough().isUnaidedSoFar());
        session.helped(Help::Hint);
        session.helped(Help::Odds);
        QCOMPARE(session.history().events().size(), 1U);
        QVERIFY(!session.playthrough().isUnaidedSoFar());
        Playthrough anothers = smallMinefield();
        anothers.origin = Origin::Imported;
        QVERIFY(!anothers.isUnaidedSoFar());

        Replay replay(smallMinefield());
        replay.session().helped(Help::Odds);
        QVERIFY(replay.session().history().events().empty());
    }

    void takingBackNothingIsHarmless() {
        for (const Rulebook* rules : allRules()) {
            const GamePtr game = seeded(*rules, 1).history.game().copy();
            QVERIFY(game->takeBack().cells.empty());
            History touched(game->copy());
            History fresh(game->restarted());
            const auto actions = static_cast<int>(rules->actions().size());
            QCOMPARE(legalMoves(touched, actions), legalMoves(fresh, actions));
        }
    }

    void aRulebookRefusesAnotherGamesBoard() {
        QVERIFY_THROWS_EXCEPTION(std::bad_cast, mines::rules().measure(nearlySolvedSlide().history));
    }

    void helpDuringAPauseCostsTheRecord() {
        Session session(nearlySolvedSlide(), clock());
        session.setShown(true);
        session.play({0, 7});
        session.setPaused(true);
        session.helped(Help::Solution);
        QVERIFY(session.isPaused() && !session.isClockRunning());
        session.setPaused(false);
        session.play({0, 8});
        QCOMPARE(session.score(), (Score{Status::Won, 0, 2, true}));
    }

    void aSeenBoardSetsNoRecordUnlessItIsWonAlready() {
        const Event win{Event::Kind::Move, 0, {0, 8}};
        for (const Origin how :
             {Origin::Restarted, Origin::Seeded, Origin::File, Origin::Replay, Origin::Imported}) {
            Playthrough seenFirst = nearlySolvedSlide();
            seenFirst.markSeen(how);
            QVERIFY(seenFirst.history.append(win) && !seenFirst.canSetRecord());
            Playthrough wonFirst = nearlySolvedSlide();
            wonFirst.history.append(win);
            wonFirst.markSeen(how);
            QVERIFY(wonFirst.canSetRecord());
        }
        QVERIFY(nearlySolvedSlide().branched().history.isAssisted());
    }

    void redoAddsNoStepAndANewMoveEndsIt() {
        Session session(nearlySolvedSlide(), clock());
        session.play({0, 7});
        session.undo();
        session.redo();
        QCOMPARE(session.history().steps(), 1);
        session.undo();
        session.play({0, 3});
        QVERIFY(!session.history().canRedo());
    }

    void aFinishedGameReadsTheTimeOfItsLastMoveAndCannotPause() {
        Session session(nearlySolvedSlide(), [this] { return ++now_; });
        session.setShown(true);
        session.play({0, 7});
        session.play({0, 8});
        QCOMPARE(session.elapsedMs(), session.history().lastMs());
        session.setPaused(true);
        QVERIFY(!session.isPaused());
    }

    void aGameResumesWithItsOwnClockAndNoPause() {
        const auto after = [](std::int64_t ms) {
            Playthrough game = nearlySolvedSlide();
            game.history.append({Event::Kind::Move, 10, {0, 7}});
            game.ms = ms;
            return game;
        };
        Session session(after(700), clock());
        QCOMPARE(session.elapsedMs(), 700);
        session.setShown(true);
        session.setPaused(true);
        session.load(after(300));
        now_ += 5;
        QCOMPARE(session.elapsedMs(), 305);
    }

    void aMoveIsLoggedBeforeItIsShown() {
        Session session(nearlySolvedSlide(), clock());
        QStringList heard;
        connect(&session, &Session::logged, this, [&] { heard << "logged"; });
        connect(&session, &Session::changed, this, [&] { heard << "changed"; });
        session.play({0, 7});
        QCOMPARE(heard, (QStringList{"logged", "changed"}));
    }

    void hoveringIsLoggedOnlyOnceTheGameHasBegun() {
        Session session(smallMinefield(), clock());
        session.track({Pointer::Action::Move, {50, 50}});
        QVERIFY(session.history().events().empty());
        session.play({0, 0});
        session.track({Pointer::Action::Move, {60, 50}});
        QCOMPARE(session.history().events().back().pointer.at, (Point{60, 50}));
    }

    void eachGameTakesSidesFromTwoToItsLimit() {
        for (const auto& [rules, limit] :
             {std::pair{&maze::rules(), 1000}, {&mines::rules(), 500}, {&slide::rules(), 30}}) {
            QVERIFY(rules->validateSize({2, limit}) && rules->validateSize({limit, 2}));
            QVERIFY(!rules->validateSize({1, 2}) && !rules->validateSize({2, limit + 1}));
        }
    }

    void theReleasedChecksAreTrueOnFailure() {
        const Rulebook& rules = slide::rules();
        QVERIFY(!rules.check({{}, {4, 4}}) && !rules.checkSize({4, 4}));
        QCOMPARE(rules.check({{}, {1, 4}}).value().message, rules.validate({{}, {1, 4}}).error().message);
        QCOMPARE(rules.checkSize({1, 4}).value().message, rules.validateSize({1, 4}).error().message);
    }

    void aLevelIsFoundByItsKey() {
        for (const Rulebook* rules : allRules()) {
            for (const Level& level : rules->levels())
                QCOMPARE(rules->level(level.recipe.level)->recipe, level.recipe);
            QVERIFY(!rules->level("none"));
        }
    }

    void onlySomeChoicesOutliveTheirBoardOrTheirLevel() {
        const Rulebook& rules = mines::rules();
        Recipe beginner = rules.level("beginner")->recipe;
        Recipe intermediate = rules.level("intermediate")->recipe;
        QCOMPARE(harderRecipe(rules, beginner), intermediate);
        beginner.options["deal"] = intermediate.options["deal"] = "classic";
        Recipe started = beginner;
        started.options["start"] = "0,0";
        QCOMPARE(nextRecipe(rules, started), beginner);
        QCOMPARE(harderRecipe(rules, started), intermediate);
        QVERIFY(!harderRecipe(rules, rules.level("expert")->recipe));
        QVERIFY(!harderRecipe(rules, {{}, {5, 5}}));

        const Recipe pictured{{}, {3, 3}, {{"picture", "farm"}, {"gentle", 4}}};
        QCOMPARE(atLevel(slide::rules(), pictured, *slide::rules().level("hard")),
                 (Recipe{"hard", {5, 5}, {{"picture", "farm"}}}));
        const Level easy = *maze::rules().level("easy");
        QCOMPARE(atLevel(maze::rules(), {{}, {5, 5}, {{"journey", 7}}}, easy), easy.recipe);
    }

    void undoAndRedoEqualPlayingAfresh() {
        for (const Rulebook* rules : allRules())
            for (const std::uint64_t seed : testSeeds(12)) {
                Random random(seed);
                Playthrough game = seeded(*rules, seed);
                playAtRandom(game, random, 80);
                Playthrough direct = game.branched();
                QCOMPARE(direct.history.standing(), game.history.standing());
                QCOMPARE(direct.history.game().status(), game.history.game().status());
                const int actions = static_cast<int>(rules->actions().size());
                QCOMPARE(legalMoves(game.history, actions), legalMoves(direct.history, actions));
            }
    }

    void movesWaitForTheDeal() {
        const auto released = std::make_shared<std::atomic<bool>>(false);
        Session session({&mines::rules(), {}, Origin::Fresh, History(std::make_unique<SlowDeal>(released))},
                        clock());
        session.setShown(true);
        session.play({0, 1});
        session.cancelDeal();
        session.play({0, 5});
        session.play({0, 6});
        now_ += 900;
        QVERIFY(session.isDealing() && session.history().events().empty());
        *released = true;
        QTRY_VERIFY(!session.isDealing());
        QCOMPARE(session.history().standing(), (std::vector<Move>{{0, 5}, {0, 6}}));
        QCOMPARE(session.elapsedMs(), 0);
    }

    void aDealStopsTheClockAndUndoCancelsIt() {
        const auto never = std::make_shared<std::atomic<bool>>(false);
        Playthrough game{&mines::rules(), {}, Origin::Fresh, History(std::make_unique<SlowDeal>(never))};
        game.history.append({Event::Kind::Move, 0, {0, 1}});
        Session session(std::move(game), clock());
        session.setShown(true);
        now_ += 7;
        session.play({0, 2});
        now_ += 900;
        session.undo();
        QVERIFY(!session.isDealing() && session.history().canUndo());
        QCOMPARE(session.elapsedMs(), 7);
    }

    void aNewGameDropsADealUnderWay() {
        const auto never = std::make_shared<std::atomic<bool>>(false);
        Session session({&mines::rules(), {}, Origin::Fresh, History(std::make_unique<SlowDeal>(never))});
        const QSignalSpy deals(&session, &Session::dealt);
        session.play({0, 7});
        session.load(nearlySolvedSlide());
        waitUntilIdle();
        QVERIFY(deals.isEmpty() && !session.isDealing() && session.history().events().empty());
    }

    void aLongReplayWindsToAnyPosition() {
        Playthrough game = *begin(slide::rules(), {{}, {6, 6}}, 1);
        Random random(testSeed());
        playAtRandom(game, random, 3000);
        Replay replay(game.copy());
        for (const int position : {replay.length(), 2000, 1999, 2100, 3, 2500}) {
            replay.seek(replay.length() - position);
            replay.seek(position);
            QCOMPARE(replay.position(), position);
            waitUntilIdle();
            const History& shown = replay.session().history();
            QCOMPARE(std::ranges::count_if(shown.events(), &Event::changesBoard), position);
            QCOMPARE(shown.standing(), game.history.replayed(shown.events().size()).standing());
        }
    }

    void aCopyPlaysOnAsTheGameItselfDoes() {
        for (const Rulebook* rules : allRules()) {
            Playthrough game = seeded(*rules, 3);
            Random random(testSeed());
            playAtRandom(game, random, 60);
            Playthrough copy = game.copy();
            Random same = random;
            playAtRandom(game, random, 60);
            QCOMPARE(copy.history.events().size(), 60U);
            playAtRandom(copy, same, 60);
            QCOMPARE(copy.history.events(), game.history.events());
            QCOMPARE(copy.history.standing(), game.history.standing());
            QCOMPARE(copy.history.score(0), game.history.score(0));
        }
    }

    void aReplayShowsEachMoveAtItsTime() {
        Playthrough game = nearlySolvedSlide();
        game.history.append({Event::Kind::Move, 100, {0, 7}});
        game.history.append({Event::Kind::Move, 250, {0, 8}});
        Replay replay(std::move(game));
        for (const auto& [ms, position] : {std::pair{99, 0}, {100, 1}, {249, 1}, {250, 2}}) {
            replay.playUntil(ms);
            QCOMPARE(replay.position(), position);
            QCOMPARE(replay.nextEventMs(), position == 0 ? 100 : 250);
        }
    }

    void replaySeeksToAnyMove() {
        for (const Rulebook* rules : allRules()) {
            Random random(testSeed(3));
            Playthrough game = seeded(*rules, 3);
            std::vector<std::vector<Move>> boards{{}};
            while (boards.size() < 40) {
                playAtRandom(game, random, 1);
                if (game.history.events().back().changesBoard())
                    boards.push_back(game.history.standing());
            }
            Replay replay(std::move(game));
            QCOMPARE(replay.length(), 39);
            for (int jump = 0; jump < 60; ++jump) {
                const int position = random.below(40);
                replay.seek(position);
                QCOMPARE(replay.position(), position);
                QCOMPARE(replay.session().history().standing(), boards[position]);
            }
            replay.seek(0);
            replay.playUntil(replay.played()->history.lastMs());
            QCOMPARE(replay.session().history().events(), replay.played()->history.events());
        }
    }
};

TEST_CLASS(SessionTest)

} // namespace session_test

#include "session_test.moc"
