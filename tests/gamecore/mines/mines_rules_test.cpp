#include "gamecore/mines/buttons.h"
#include "gamecore/mines/metrics.h"
#include "gamecore/mines/mines_recipe.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/mines/performance.h"
#include "gamecore/mines/teach/hint.h"
#include "gamecore/mines/teach/review.h"
#include "gamecore/play/playthrough.h"
#include "tests/support/mines_oracle.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::oracle;

namespace {

/// JSON with single quotes, to keep the tests readable.
QJsonObject json(QByteArray text) {
    return QJsonDocument::fromJson(text.replace('\'', '"')).object();
}

History historyOf(const QString& rows) {
    return History(*rules().load({{"layout", QJsonArray::fromStringList(rows.split(' '))}}));
}

const MinesGame& gameOf(const History& history) {
    return static_cast<const MinesGame&>(history.game());
}

bool play(History& history, Action action, int cell, std::int64_t ms = 0) {
    return history.append({Event::Kind::Move, ms, moveOf(action, cell)}).has_value();
}

/// Logs presses and releases on one cell and plays what they mean, as the board does.
void click(History& history, int cell, std::initializer_list<Pointer::Action> actions, std::int64_t ms) {
    const Point at = history.game().size().pointOf(cell);
    Buttons buttons;
    for (const Pointer::Action action : actions) {
        history.append({Event::Kind::Pointer,
                        ms,
                        {},
                        {action, {at.x * Pointer::unitsPerCell, at.y * Pointer::unitsPerCell}}});
        if (const auto move = buttons.handle(action, cell, gameOf(history).field(), {.clickChords = true}))
            history.append({Event::Kind::Move, ms, *move});
    }
}

/// Clicks every blank cell that is still covered, then every other safe one.
int clicksToClear(Position position, const Layout& layout) {
    int clicks = 0;
    for (const bool blank : {true, false})
        for (int cell = 0; cell < layout.size().cells(); ++cell)
            if (!position.isOpen(cell) && !layout.isMine(cell) && layout.isBlank(cell) == blank) {
                flood(position, layout, cell);
                ++clicks;
            }
    return clicks;
}

} // namespace

class MinesRulesTest : public QObject {
    Q_OBJECT

private slots:
    void levelsAreTheStandardOnes() {
        QStringList found;
        for (const Level& level : rules().levels())
            found << QString("%1/%2").arg(sizeKey(level.recipe.size)).arg(minesOf(level.recipe));
        QCOMPARE(found, QStringList({"9x9/10", "16x16/40", "30x16/99"}));
    }

    void minesWaitForAFirstClickAnywhere() {
        for (const Deal deal : {Deal::NoGuess, Deal::Opening, Deal::Classic})
            for (int cell = 0; cell < 81; ++cell) {
                const Playthrough fresh = *begin(rules(), withDeal(rules().level("beginner")->recipe, deal));
                QVERIFY(!gameOf(fresh.history).isDealt());
                History dealt(*fresh.history.game().dealerFor(moveOf(Action::Open, cell))({}));
                const Layout& layout = gameOf(dealt).field().layout();
                QCOMPARE(layout.mineCount(), 10);
                QVERIFY(deal == Deal::Classic ? !layout.isMine(cell) : layout.isBlank(cell));
                QCOMPARE(gameOf(dealt.replayed(0)).start(), cell);
            }
    }

    void floodsAnd3bvMatchPlainRecursion() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Layout layout =
                randomLayout({2 + random.below(9), 4 + random.below(6)}, 1 + random.below(7), random);
            MinesGame game(Puzzle{layout});
            Position expected(layout.size(), layout.mineCount());
            QCOMPARE(metricsOf(layout).bbbv, clicksToClear(expected, layout));
            Cells reported;
            for (int move = 0; move < 4; ++move) {
                const int cell = random.below(layout.size().cells());
                if (layout.isMine(cell))
                    continue;
                flood(expected, layout, cell);
                for (const int opened : game.play(moveOf(Action::Open, cell)).value_or(Change()).cells)
                    reported.push_back(opened);
            }
            std::ranges::sort(reported);
            QCOMPARE(reported, openCells(expected));
            QVERIFY(game.position() == expected);
            QCOMPARE(game.bbbv() - game.bbbvDone(), clicksToClear(expected, layout));
            while (game.lastPlayed() != nullptr)
                game.takeBack();
            QCOMPARE(game.field().openSafeCells(), 0);
        }
    }

    void theLargestEmptyBoardOpensAtOnceAndWinsWithoutFlags() {
        MinesGame game(Puzzle{Layout({500, 500}, Cells{0})});
        QCOMPARE(game.play(moveOf(Action::Open, 249'999))->cells.size(), 249'999U);
        QCOMPARE(game.status(), Status::Won);
        QCOMPARE(game.minesLeft(), 0);
        QVERIFY(!game.play(moveOf(Action::Open, 0)));
    }

    void aFloodLeavesAFlagAndTheCellOpensOnceItIsLifted() {
        History history = historyOf("*... .... ....");
        play(history, Action::Flag, 11);
        play(history, Action::Flag, 7);
        play(history, Action::Open, 8);
        QCOMPARE(gameOf(history).field().markOf(11), Mark::Flag);
        QCOMPARE(gameOf(history).minesLeft(), -1);
        QVERIFY(!play(history, Action::Open, 11));
        for (const int cell : {7, 11})
            QVERIFY(play(history, Action::Unmark, cell) && play(history, Action::Open, cell));
        QCOMPARE(history.game().status(), Status::Won);
    }

    void aChordNeedsExactlyItsFlags() {
        History history = historyOf("*.. ... ..*");
        play(history, Action::Open, 4);
        QVERIFY(!play(history, Action::Chord, 4) && !play(history, Action::Chord, 5));
        for (const int cell : {0, 1, 2})
            play(history, Action::Flag, cell);
        QVERIFY(!play(history, Action::Chord, 4));
        play(history, Action::Unmark, 2);
        QVERIFY(play(history, Action::Chord, 4));
        QVERIFY(gameOf(history).wasLostByChord());
        QCOMPARE(lastMoment(gameOf(history))->cells.front(), 8);
    }

    void countsClicksAndSolved3bv() {
        using enum Pointer::Action;
        History history = historyOf("*.*. .... ....");
        click(history, 8, {LeftDown, LeftUp}, 0);
        click(history, 0, {RightDown, RightUp}, 500);
        click(history, 0, {LeftDown, LeftUp}, 600);
        click(history, 8, {LeftDown, RightDown, LeftUp, RightUp}, 700);
        click(history, 4, {RightDown, RightUp}, 800);
        click(history, 4, {LeftDown, LeftUp}, 1000);
        Performance played = performanceOf(history);
        QCOMPARE(Cells({played.leftClicks, played.rightClicks, played.chordClicks}), Cells({2, 2, 2}));
        QCOMPARE(Cells({played.solvedBbbv, played.bbbv}), Cells({2, 3}));
        QCOMPARE(played.efficiency(), 100.0 / 3);
        play(history, Action::Open, 3, 1250);
        QCOMPARE(rules().measure(history), json("{'bbbv':3,'bbbv_per_second':2.4,'efficiency':42.9,'left':3,'"
                                                "right':2,'chords':2,'flagless':false}"));

        History instant = historyOf("*.. ... ...");
        play(instant, Action::Open, 8);
        played = performanceOf(instant);
        QVERIFY(played.flagless && !played.bbbvPerSecond());
    }

    void theReviewMarksExactlyTheMovesThatWereNotCertain() {
        Random random(2);
        for (int round = 0; round < 40; ++round) {
            History history(std::make_unique<MinesGame>(Puzzle{randomLayout({5, 4}, 3, random)}));
            std::vector<size_t> expected;
            for (int turn = 0; turn < 15; ++turn) {
                const Position before = gameOf(history).position();
                const int cell = random.below(20);
                if (play(history, Action::Open, cell) &&
                    Listing(before, openCells(before), {}, true).chance(cell) > 0)
                    expected.push_back(history.events().size() - 1);
                if (history.game().status() != Status::Playing)
                    history.append({Event::Kind::Undo});
            }
            std::vector<size_t> marked;
            for (const Remark& remark : rules().review(history, {}))
                marked.push_back(remark.event);
            QCOMPARE(marked, expected);
        }
    }

    void hintsAloneFinishANoGuessBoardAndLeaveNoRemark() {
        for (const Technique technique : {Technique::Pair, Technique::Chain, Technique::Count}) {
            History history =
                begin(rules(), withTechnique(rules().level("intermediate")->recipe, technique), 3)
                    ->history.replayed(0);
            while (history.game().status() == Status::Playing) {
                const Position position = gameOf(history).position();
                const Hint hint = *hintFor(position, 0);
                QCOMPARE(hint.kind, history.hasStarted() ? Hint::Kind::Certain : Hint::Kind::Start);
                const int steps = history.steps();
                for (const Move move : movesOf(hint, position))
                    history.append({Event::Kind::Move, 0, move});
                QVERIFY(history.steps() > steps);
            }
            QCOMPARE(history.game().status(), Status::Won);
            QVERIFY(rules().review(history, {}).empty());
        }
    }

    void leavingTheMarkedStartIsANeedlessGuess() {
        MinesGame game(Puzzle{Layout({3, 3}, Cells{0}), 8});
        game.play(moveOf(Action::Open, 0));
        const Verdict verdict = *verdictOn(*lastMoment(game));
        QCOMPARE(verdict.kind, Verdict::Kind::NeedlessGuess);
        QCOMPARE(verdict.explanation.safe, Cells{8});
    }

    void everyKindOfBoardSurvivesItsFileAndKeepsItsOwnRecords() {
        const Recipe level = rules().level("expert")->recipe;
        std::vector<Recipe> recipes{level, withDeal(level, Deal::Opening), withDeal(level, Deal::Classic),
                                    withTechnique(level, Technique::Chain)};
        for (const LessonText& text : lessons())
            recipes.push_back(withLesson(level, text.lesson));
        std::set<QString> shelves;
        for (const Recipe& recipe : recipes) {
            shelves.insert(rules().category(recipe).key);
            for (const auto seed : {std::optional<std::uint64_t>(), std::optional<std::uint64_t>(4)}) {
                const QJsonObject puzzle = begin(rules(), recipe, seed)->history.game().puzzle();
                QCOMPARE((*rules().load(puzzle))->puzzle(), puzzle);
            }
        }
        QCOMPARE(shelves.size(), recipes.size());
    }

    void badBoardsAreRefusedWithTheReason_data() {
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* board, const char* reason) {
            QTest::newRow(board) << QByteArray(board) << reason;
        };
        row("{'layout':['*.','.']}", "row 2 has 1");
        row("{'layout':['*.','.x']}", "Row 2, column 2");
        row("{'layout':['**','**']}", "at most 3 mines");
        row("{'layout':['*.','..'],'start':[0,0]}", "safe cell");
        row("{'layout':['*.','..'],'deal':'kind'}", "no-guess, opening, classic");
        row("{'layout':['*.','..'],'start':[1,1],'deal':'opening'}", "opens an area");
        row("{'layout':['..*','...'],'start':[0,0],'deal':'no-guess'}", "without guessing");
        row("{'layout':['..*','...'],'lesson':'1-1','mines':1,'position':['02H','01H']}", "partly played");
        row("{'columns':9,'rows':9,'mines':9,'deal':'classic','technique':'pair'}",
            "needs the no-guess deal");
    }

    void badBoardsAreRefusedWithTheReason() {
        QFETCH(QByteArray, board);
        QFETCH(QString, reason);
        const auto game = rules().load(json(board));
        QVERIFY(!game);
        QVERIFY2(game.error().message.contains(reason), qPrintable(game.error().message));
    }

    void solveAnswersInTheContractsForm() {
        QCOMPARE(*rules().solve(json("{'mines':1,'position':['01H','01F']}"), {}),
                 json("{'safe':[],'mined':[],'odds':[[null,null,0.5],[null,null,0.5]],'best':[2,0],'why':"
                      "null,'exact':true}"));
        const QJsonObject answer =
            *rules().solve(json("{'layout':['..*.','....','....'],'start':[0,2]}"), {});
        QVERIFY(answer["safe"].toArray().contains(answer["best"]) && answer["why"].isString());
        QVERIFY(rules().solve(json("{'position':['1H']}"), {}).error().message.contains("“mines”"));
        QVERIFY(rules()
                    .solve({{"mines", 1}, {"position", QJsonArray{QString(501, 'H')}}}, {})
                    .error()
                    .message.contains("500"));
    }

    void aDoubtfulBoardIsWarnedOfAndEveryOfferCanBeDealt() {
        QVERIFY(rules().warning({{}, {30, 16}, {{"mines", 170}}}).isEmpty());
        QVERIFY(rules().warning(withDeal({{}, {9, 9}, {{"mines", 80}}}, Deal::Classic)).isEmpty());
        for (const auto& [size, mines] :
             {std::pair{Size{9, 9}, 80}, {{2, 20}, 7}, {{40, 40}, 1200}, {{2, 2}, 1}}) {
            const Recipe recipe{{}, size, {{"mines", mines}}};
            QVERIFY(!rules().warning(recipe).isEmpty());
            const auto offers = alternativesTo(recipe);
            QCOMPARE(offers.size(), mines == 1 ? 1U : 2U);
            for (const Alternative& offer : offers)
                QVERIFY(rules().warning(offer.recipe).isEmpty() && begin(rules(), offer.recipe, 5));
        }
    }
};

QTEST_GUILESS_MAIN(MinesRulesTest)
#include "mines_rules_test.moc"
