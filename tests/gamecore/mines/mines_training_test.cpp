#include "gamecore/mines/coach/proof.h"
#include "gamecore/mines/formats/dates.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/training/drill.h"
#include "gamecore/mines/training/mines_trainer.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/mines_learner.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/test_class.h"

#include <QDateTime>

namespace mines_training_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::testing;

/// By trying every layout of the cells beside the numbers.
bool followsFrom(const std::vector<int>& numbers, const Position& position, int cell, bool withCount) {
    return oracle::Listing(position, numbers, {}, withCount).settles(cell);
}

void checkAgainstBruteForce(const Drill& drill, const Position& source, const Proof& proof) {
    const Position& given = *drill.puzzle.given;
    const auto moved = [&](int cell) {
        return given.size().cellAt(source.size().pointOf(cell) - drill.origin);
    };
    QVERIFY(std::max(given.size().columns, given.size().rows) <= largestDrill.columns);
    QCOMPARE(drill.cell, moved(proof.cell()));
    QVERIFY(!given.isOpen(drill.cell) && !drill.puzzle.layout.isMine(drill.cell));
    // Each step follows from the numbers that it had in the game.
    std::set<int> mined;
    for (const int mine : proof.pattern() == Pattern::Count ? std::vector<int>() : proof.granted) {
        QVERIFY(drill.puzzle.layout.isMine(moved(mine)));
        mined.insert(moved(mine));
    }
    std::vector<int> numbers;
    for (const Deduction& step : proof.pattern() == Pattern::Count ? std::vector<Deduction>() : proof.steps)
        for (const int number : step.numbers()) {
            QCOMPARE(given.number(moved(number)), source.number(number));
            numbers.push_back(moved(number));
        }
    if (proof.pattern() != Pattern::Count)
        QVERIFY(oracle::Listing(given, numbers, mined, false).settles(drill.cell));
    else
        QVERIFY(followsFrom(oracle::openCells(given), given, drill.cell, true));
    // Single numbers open nothing, unless they are what the drill is about.
    std::set<int> known;
    for (size_t before = 1;
         proof.pattern() != Pattern::Single && std::exchange(before, known.size()) != known.size();)
        for (const auto& [cell, isMine] : oracle::settledBy(Technique::Single, given, known)) {
            QVERIFY(isMine);
            known.insert(cell);
        }
}

class MinesTrainingTest : public QObject {
    Q_OBJECT

    static std::optional<DrillAnswer> answer(const QJsonObject& drill, const std::vector<Event>& events,
                                             int ms) {
        History history(*puzzleFromJson(drill));
        for (const Event& event : events)
            history.append(event);
        return drillRules().judge(history, ms);
    }

private slots:
    void aCutKeepsItsProofAndGivesNothingAway() {
        Random random(testSeed());
        std::map<Pattern, std::pair<int, int>> cutAndTried;
        for (int round = 0; round < 30; ++round) {
            const Playthrough played =
                Learner{.flags = round % 2 == 0}.play(round % 3 == 0 ? "expert" : "intermediate", random);
            const GamePtr board = played.history.game().restarted();
            const auto& game = board->as<MinesGame>();
            for (const Move move : played.history.standing()) {
                const Position position = game.position();
                const bool opens = move.action == static_cast<int>(Action::Open) && !position.start();
                const auto proof =
                    opens ? proofOf(move.cell, position, provenFlags(position, *oddsOf(position)))
                          : std::nullopt;
                if (proof && (proof->pattern() != Pattern::Single || random.below(40) == 0)) {
                    const auto drill = cutDrill(position, game.field().layout(), move.cell);
                    ++cutAndTried[proof->pattern()].second;
                    cutAndTried[proof->pattern()].first += drill ? 1 : 0;
                    if (drill)
                        checkAgainstBruteForce(*drill, position, *proof);
                }
                board->play(move);
            }
        }
        for (const auto& [pattern, counts] : cutAndTried)
            qInfo() << titleOf(pattern) << counts.first << "of" << counts.second;
        for (const Pattern pattern : {Pattern::Single, Pattern::OneOne, Pattern::OneTwo, Pattern::Reduction})
            QVERIFY(cutAndTried[pattern].first * 10 > cutAndTried[pattern].second * 8);
    }

    void aTurnedDrillIsTheSameProblem() {
        Random random(testSeed());
        const Layout layout = oracle::randomLayout({5, 4}, 4, random);
        Position given({5, 4}, 4);
        for (int cell = 0; cell < 9; ++cell)
            if (!layout.isMine(cell))
                given.open(cell, layout.number(cell));
        const auto chancesOf = [](const Position& position) {
            const oracle::Listing listing(position, oracle::openCells(position), {}, true);
            std::multiset<double> chances;
            for (const int cell : listing.cells)
                chances.insert(listing.chance(cell));
            return chances;
        };
        QSet<QByteArray> seen;
        for (int way = 0; way < 8; ++way) {
            const Puzzle puzzle = turned({.layout = layout, .given = given}, way);
            QCOMPARE(problemOf(puzzleFromJson(puzzleToJson(puzzle))), "");
            QCOMPARE(chancesOf(*puzzle.given), chancesOf(given));
            seen << QJsonDocument(puzzleToJson(puzzle)).toJson();
        }
        QCOMPARE(seen.size(), 8);
        const QJsonObject stored = puzzleToJson(Puzzle{.layout = layout, .given = given});
        for (int round = 0; round < 40; ++round)
            QVERIFY((*drillRules().set(stored, random))->puzzle() != stored);
        QVERIFY(!drillRules().set({}, random));
    }

    void aForcedGuessIsNeverADrillAndANeedlessOneIs() {
        Random random(testSeed());
        int forced = 0;
        int needless = 0;
        int drilled = 0;
        for (int round = 0; round < 40; ++round) {
            const Playthrough careful = Learner().play("beginner", random, "classic");
            forced += careful.history.game().status() == Status::Lost ? 1 : 0;
            QCOMPARE(trainer().summarise(careful.history, {}).drills.size(), 0U);
            const Playthrough rash =
                Learner{.weak = Pattern::OneOne, .gambles = true}.play("intermediate", random);
            needless += rash.history.game().status() == Status::Lost ? 1 : 0;
            drilled += rash.history.game().status() == Status::Lost &&
                               !trainer().summarise(rash.history, {}).drills.empty()
                           ? 1
                           : 0;
        }
        QVERIFY(forced > 5 && needless > 5);
        QCOMPARE(drilled, needless);
    }

    void theWeakPatternIsNamed() {
        Random random(testSeed());
        for (const bool gambles : {false, true}) {
            std::map<QString, Part> sums;
            for (int round = 0; round < 12; ++round) {
                const Playthrough played =
                    Learner{.weak = Pattern::OneOne, .gambles = gambles}.play("intermediate", random);
                std::int64_t ms = 0;
                for (const Part& part : trainer().summarise(played.history, {}).parts) {
                    Part& sum = sums.try_emplace(part.key, Part{part.key, 0, 0}).first->second;
                    sum = {part.key, sum.ms + part.ms, sum.times + part.times, sum.mistakes + part.mistakes};
                    ms += part.ms;
                }
                QCOMPARE(ms, played.history.score(played.ms).ms);
            }
            std::vector<Part> totals(sums.size());
            std::ranges::transform(sums, totals.begin(), [](const auto& entry) { return entry.second; });
            const auto weakness = trainer().weakness(totals, 12);
            VERIFY_SAYS(weakness.value().sentence,
                        gambles ? "“1-1” costs you most: it lost you" : "“1-1” costs you most: you take");
            QCOMPARE(specOf(*weakness->practice).lesson, Lesson::OneOne);
            QVERIFY(!trainer().weakness(totals, 2));
        }
        for (const Choice& part : trainer().parts())
            if (const auto weakness = trainer().weakness(std::array{Part{part.key, 900, 1, 1}}, 3))
                QCOMPARE(problemOf(rules().validate(*weakness->practice)), "");
    }

    void aSlightlySlowerPatternIsNoWeakness() {
        const auto weaknessAt = [](int ms) {
            return trainer().weakness(std::array{Part{"single", 84'000, 100}, Part{"1-1", 10 * ms, 10}}, 5);
        };
        QVERIFY(!weaknessAt(920));
        QVERIFY(weaknessAt(1200));
    }

    void timeAwayFromTheBoardIsNoPatternsFault() {
        Playthrough game = smallMinefield();
        game.history.append({Event::Kind::Move, 0, moveOf(Action::Open, 0)});
        game.history.append({Event::Kind::Move, 600'000, moveOf(Action::Open, 2)});
        const std::vector<Part> parts = trainer().summarise(game.history, {}).parts;
        QCOMPARE(parts.size(), 1U);
        QCOMPARE(parts.front().ms, 30'000);
    }

    void onlyASureAnswerIsRight() {
        // Cells 2, 8 and 14 are sure to be safe. Cell 1 is safe only by luck.
        const Position given = oracle::positionOf("HHHHHH 11HHHH HHHHHH", 3);
        const QJsonObject drill =
            puzzleToJson(Puzzle{.layout = Layout({6, 3}, std::array{0, 4, 11}), .given = given});
        const auto move = [](Action action, int cell) {
            return Event{Event::Kind::Move, 0, moveOf(action, cell)};
        };
        QCOMPARE(answer(drill, {move(Action::Flag, 0)}, 0), std::nullopt);
        QCOMPARE(answer(drill, {move(Action::Flag, 0), move(Action::Open, 2)}, 4000), DrillAnswer::Quick);
        QCOMPARE(answer(drill, {move(Action::Open, 8), move(Action::Open, 0)}, 4001), DrillAnswer::Slow);
        QCOMPARE(answer(drill, {move(Action::Open, 1)}, 10), DrillAnswer::Wrong);
        QCOMPARE(answer(drill, {move(Action::Open, 0)}, 10), DrillAnswer::Wrong);
        QCOMPARE(answer(drill, {move(Action::Flag, 0), move(Action::Chord, 7)}, 10), DrillAnswer::Wrong);
        QCOMPARE(answer(drill, {{Event::Kind::Assist}, move(Action::Open, 2)}, 10), DrillAnswer::Wrong);
    }

    // Every run of eight answers.
    void aDrillComesBackLaterAndLaterUntilItIsQuick() {
        constexpr qint64 day = 86'400'000;
        for (int run = 0; run < 6561; ++run) {
            DrillSchedule schedule;
            qint64 lastWait = 0;
            bool wasRight = false;
            for (int rest = run, count = 0; count < 8 && schedule.due; ++count, rest /= 3) {
                const auto given = static_cast<DrillAnswer>(rest % 3);
                const qint64 now = *schedule.due + 5;
                schedule = schedule.after(given, now);
                QCOMPARE(!schedule.due, given == DrillAnswer::Quick && wasRight);
                wasRight = given != DrillAnswer::Wrong;
                const qint64 wait = schedule.due.value_or(now + 64 * day) - now;
                QVERIFY(wasRight ? wait > lastWait || wait > 63 * day : wait > day / 2 && wait <= day);
                lastWait = wait;
            }
        }
    }

    void tomorrowsDrillIsDueSomeHoursEarly() {
        QCOMPARE(DrillSchedule().after(DrillAnswer::Wrong, 0).due, 18 * 3'600'000);
    }

    void aLessonOrAStudiedPositionIsNotHowThePlayerPlays() {
        const Recipe lesson = withLesson(rules().level("beginner")->recipe, Lesson::Counting);
        for (const Playthrough& board :
             {*begin(rules(), lesson, 1), *gameIn(sample("position/small.mine"))}) {
            History history = board.history.copy();
            for (int cell = 0; history.game().status() == Status::Playing; ++cell)
                history.append({Event::Kind::Move, 1000 * cell, moveOf(Action::Open, cell)});
            QVERIFY(trainer().summarise(history, {}).parts.empty());
        }
    }

    void aReplayHasItsDate() {
        const auto local = QDateTime(QDate(2020, 1, 1), QTime(10, 0)).toMSecsSinceEpoch();
        QCOMPARE(readDocument(allRules(), sample("avf/small.avf"))->date, local);
        for (const char* stamp : {"2020-01-01T10:00:00", "1.1.2020.10:00:00:5503"})
            QCOMPARE(readDocument(allRules(), "Timestamp: " + (stamp + ('\n' + sample("rawvf/small.rawvf"))))
                         ->date,
                     local);
        for (const char* stamp : {"1354964250", "1354964250000", "1354964250000123", "2012-12-08T10:57:30Z"})
            QCOMPARE(dateIn(stamp), 1'354'964'250'000);
        for (const char* stamp :
             {"", "0", "soon", "31.2.2020.10:00:00", "1.1.1601.10:00:00", "18446744073709551615"})
            QCOMPARE(dateIn(stamp), std::nullopt);
    }
};

TEST_CLASS(MinesTrainingTest)

} // namespace mines_training_test

#include "mines_training_test.moc"
