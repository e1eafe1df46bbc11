#include "gamecore/mines/coach/hint.h"
#include "gamecore/mines/coach/review.h"
#include "gamecore/mines/game/buttons.h"
#include "gamecore/mines/game/figures.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/mines/model/bbbv.h"
#include "gamecore/play/playthrough.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/test_class.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <functional>

namespace mines_rules_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::oracle;
using namespace puzzlebox::testing;

namespace {

/// JSON with single quotes, to keep the tests readable.
QJsonObject json(QByteArray text) {
    return QJsonDocument::fromJson(text.replace('\'', '"')).object();
}

History historyOf(const QString& rows) {
    return History(*rules().load({{"layout", QJsonArray::fromStringList(rows.split(' '))}}));
}

const MinesGame& gameOf(const History& history) {
    return history.game().as<MinesGame>();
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

/// The rules of one move, on a picture of the board: `H` is covered, `F` and `?` are marks, and `o` is open.
QString afterMove(QString faces, const Layout& layout, Action action, int cell) {
    const Size size = layout.size();
    const std::function<void(int)> open = [&](int next) {
        if (faces[next] == 'o' || faces[next] == 'F')
            return;
        faces[next] = 'o';
        if (layout.isBlank(next))
            size.forEachAround(next, open);
    };
    int flags = 0;
    size.forEachAround(cell, [&](int other) { flags += faces[other] == 'F' ? 1 : 0; });
    if (action == Action::Open)
        open(cell);
    else if (action == Action::Chord && faces[cell] == 'o' && flags == layout.number(cell))
        size.forEachAround(cell, open);
    else if (action != Action::Chord && faces[cell] != 'o')
        faces[cell] = action == Action::Unmark ? 'H' : (action == Action::Flag ? 'F' : '?');
    return faces;
}

QString facesOf(const Field& field) {
    QString faces;
    for (int cell = 0; cell < field.size().cells(); ++cell)
        faces += field.isOpen(cell) ? 'o' : "HF?"[static_cast<int>(field.markOf(cell))];
    return faces;
}

/// The moves that a gesture makes, with the pointer on one cell.
std::vector<Move> movesBy(std::initializer_list<Pointer::Action> gesture, int cell, const Field& field,
                          const ButtonSettings& settings = {}) {
    Buttons buttons;
    std::vector<Move> moves;
    for (const Pointer::Action action : gesture)
        if (const auto move = buttons.handle(action, cell, field, settings))
            moves.push_back(*move);
    return moves;
}

} // namespace

class MinesRulesTest : public QObject {
    Q_OBJECT

private slots:
    void levelsAreTheStandardOnes() {
        QStringList found;
        for (const Level& level : rules().levels())
            found << QString("%1/%2").arg(sizeKey(level.recipe.size)).arg(specOf(level.recipe).mines);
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
        Random random(testSeed(1));
        for (int round = 0; round < 200; ++round) {
            const Layout layout =
                randomLayout({2 + random.below(9), 4 + random.below(6)}, 1 + random.below(7), random);
            MinesGame game(Puzzle{layout});
            Position expected(layout.size(), layout.mineCount());
            QCOMPARE(bbbvPartsOf(layout).bbbv, clicksToClear(expected, layout));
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

    void anyMixOfMovesFollowsThePlainRulesAndIsTakenBack() {
        Random random(testSeed(3));
        for (int round = 0; round < 300; ++round) {
            const Layout layout =
                randomLayout({3 + random.below(4), 3 + random.below(4)}, 1 + random.below(4), random);
            MinesGame game(Puzzle{layout});
            QStringList faces{facesOf(game.field())};
            for (int turn = 0; turn < 60 && game.status() == Status::Playing; ++turn) {
                const auto action = static_cast<Action>(random.below(5));
                const int cell = random.below(layout.size().cells());
                const QString expected = afterMove(faces.back(), layout, action, cell);
                QCOMPARE(game.play(moveOf(action, cell)).has_value(), expected != faces.back());
                QCOMPARE(facesOf(game.field()), expected);
                QCOMPARE(game.field().flagCount(), expected.count('F'));
                QCOMPARE(game.wasLostByChord(), game.status() == Status::Lost && action == Action::Chord);
                if (expected != faces.back())
                    faces << expected;
            }
            for (faces.pop_back(); !faces.empty(); faces.pop_back()) {
                game.takeBack();
                QCOMPARE(facesOf(game.field()), faces.back());
            }
        }
    }

    void eachGestureMakesOneMove() {
        using enum Pointer::Action;
        constexpr int number = 4, covered = 1, flagged = 0;
        const auto only = [](Action action, int cell) { return std::vector{moveOf(action, cell)}; };
        Field field(Layout({3, 3}, Cells{0}));
        field.open(number);
        field.setMark(flagged, Mark::Flag);
        QCOMPARE(movesBy({LeftDown, LeftUp}, covered, field), only(Action::Open, covered));
        QVERIFY(movesBy({LeftDown, LeftUp}, -1, field).empty());
        QCOMPARE(movesBy({RightDown, RightUp}, covered, field), only(Action::Flag, covered));
        QCOMPARE(movesBy({RightDown, RightUp}, flagged, field), only(Action::Unmark, flagged));
        QCOMPARE(movesBy({RightDown, RightUp}, flagged, field, {.questionMarks = true}),
                 only(Action::Question, flagged));
        QCOMPARE(movesBy({LeftDown, LeftUp}, covered, field, {.flagMode = true}),
                 only(Action::Flag, covered));

        const auto chord = only(Action::Chord, number);
        QCOMPARE(movesBy({LeftDown, RightDown, LeftUp, RightUp}, number, field), chord);
        QCOMPARE(movesBy({RightDown, LeftDown, RightUp, LeftUp}, number, field), chord);
        QCOMPARE(movesBy({MiddleDown, MiddleUp}, number, field), chord);
        QCOMPARE(movesBy({LeftDown, LeftUp}, number, field, {.clickChords = true}), chord);
        QCOMPARE(movesBy({LeftDown, LeftUp}, number, field, {.flagMode = true}), chord);

        Buttons buttons;
        buttons.handle(MiddleDown, number, field, {});
        QCOMPARE(buttons.pressedCells(number, field, {}), (Cells{1, 2, 3, 5, 6, 7, 8}));
        QCOMPARE(buttons.pressedCells(0, field, {}), (Cells{1, 3}));
        QCOMPARE(buttons.pressedCells(-1, field, {}), Cells());
    }

    void theFirstClickKeepsToTheRecipe() {
        const Recipe small{{}, {5, 5}, {{"mines", 5}, {"start", "4,0"}}};
        int numbersAtTheStart = 0;
        for (const std::uint64_t seed : testSeeds(20)) {
            Recipe recipe = small;
            recipe.options["deal"] = "classic";
            const History classic = begin(rules(), recipe, seed)->history.replayed(0);
            QCOMPARE(gameOf(classic).start(), 4);
            numbersAtTheStart += gameOf(classic).field().layout().isBlank(4) ? 0 : 1;

            recipe = small;
            recipe.options["technique"] = "pair";
            const History practice = begin(rules(), recipe, seed)->history.replayed(0);
            QCOMPARE(hardestStep(gameOf(practice).field().layout(), 4), Technique::Pair);
        }
        QVERIFY(numbersAtTheStart > 4); // About half of all classic deals.
    }

    void aStartMustBeOnTheBoard() {
        for (const char* start : {"9,0", "0,-1", "4", "1,2,3", "a,b"})
            QVERIFY2(!rules().validate({{}, {9, 9}, {{"start", start}}}), start);
        QVERIFY(rules().validate({{}, {9, 9}, {{"start", "8,8"}}}));
    }

    void anotherDealEndsPracticeAndOutlivesItsFile() {
        const Recipe classic =
            withDeal(withTechnique(rules().level("beginner")->recipe, Technique::Pair), Deal::Classic);
        QCOMPARE(classic.options, json("{'mines':10,'deal':'classic'}"));
        QCOMPARE(rules().recipeOf(begin(rules(), classic, 1)->history.game()), classic);
    }

    void aFlagKeepsAClickFromDealing() {
        History history = begin(rules(), rules().level("beginner")->recipe)->history.replayed(0);
        QVERIFY(play(history, Action::Flag, 3));
        QVERIFY(!history.game().dealerFor(moveOf(Action::Open, 3)));
        QVERIFY(history.game().dealerFor(moveOf(Action::Open, 4)));
    }

    void countsOpeningsAndIslands() {
        // One opening in the middle. It reveals neither the cell in the left corner nor the two in the right.
        const BbbvParts metrics =
            bbbvPartsOf(gameOf(historyOf(".*....*.. **....*** ......... .........")).field().layout());
        QCOMPARE(Cells({metrics.bbbv, metrics.openings, metrics.islands}), Cells({4, 1, 2}));
        // A mine with an opening all round it is no island.
        QCOMPARE(bbbvPartsOf(Layout({5, 5}, Cells{12})).islands, 0);
    }

    void anOpeningIsSolvedOnlyWhenAllOfItIsOpen() {
        History history = historyOf("*..... ...... ......");
        play(history, Action::Open, 1);
        QCOMPARE(gameOf(history).bbbvDone(), 0);
        play(history, Action::Flag, 17);
        play(history, Action::Open, 3);
        QCOMPARE(gameOf(history).bbbvDone(), 0);
        play(history, Action::Unmark, 17);
        play(history, Action::Open, 17);
        QCOMPARE(gameOf(history).bbbvDone(), 1);
    }

    void aLessonCountsOnlyWhatIsLeftToDo() {
        const Layout layout({5, 3}, Cells{2, 14});
        Position position(layout.size(), 2);
        flood(position, layout, 0);
        MinesGame game(Puzzle{.layout = layout, .lesson = LessonStart{Lesson::Counting, position, {1}}});
        QCOMPARE(game.bbbv(), clicksToClear(position, layout));
        QCOMPARE(game.bbbvDone(), 0);
        QCOMPARE(game.lessonNumbers(), Cells{1});
        game.play(moveOf(Action::Flag, 2));
        QVERIFY(game.lessonNumbers().empty());
    }

    void aWastedClickCountsThoughItsCellIsMarkedNext() {
        using enum Pointer::Action;
        History history = historyOf("*.*. .... ....");
        click(history, 0, {RightDown, RightUp}, 0);
        click(history, 0, {LeftDown, LeftUp}, 100);
        click(history, 0, {RightDown, RightUp}, 200);
        click(history, 0, {MiddleDown, MiddleUp}, 300);
        click(history, 0, {RightDown, RightUp}, 400);
        const Figures played = figuresOf(history);
        QCOMPARE(Cells({played.leftClicks, played.rightClicks, played.chordClicks}), Cells({1, 3, 1}));
    }

    void aQuestionMarkIsNoFlag() {
        History history = historyOf("*.*. .... ....");
        play(history, Action::Question, 0);
        QVERIFY(figuresOf(history).flagless);
    }

    void theCompetitiveBeginnerBoardHasANameAndKeepsItsRecords() {
        const Recipe preset = rules().level("beginner-8x8")->recipe;
        QVERIFY(rules().validate(preset));
        QCOMPARE(rules().category(preset).key, "8x8/10");
        QCOMPARE(rules().category({{}, {8, 8}, {{"mines", 10}}}).title, "Beginner 8×8");
    }

    void anotherMineCountKeepsOtherRecords() {
        QCOMPARE(rules().category({{}, {9, 9}, {{"mines", 10}}}).key, "beginner");
        QCOMPARE(rules().category({"beginner", {9, 9}, {{"mines", 9}}}).key, "9x9/9");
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
        Figures played = figuresOf(history);
        QCOMPARE(Cells({played.leftClicks, played.rightClicks, played.chordClicks}), Cells({2, 2, 2}));
        QCOMPARE(Cells({played.solvedBbbv, played.bbbv}), Cells({2, 3}));
        QCOMPARE(played.efficiency(), 33.3);
        play(history, Action::Open, 3, 1250);
        QCOMPARE(rules().measure(history), json("{'bbbv':3,'bbbv_per_second':2.4,'efficiency':42.9,'left':3,'"
                                                "right':2,'chords':2,'flagless':false}"));

        History instant = historyOf("*.. ... ...");
        play(instant, Action::Open, 8);
        played = figuresOf(instant);
        QVERIFY(played.flagless && !played.bbbvPerSecond());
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
        QCOMPARE(verdict.walkthrough.pages.front().safe, Cells{8});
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
                      "null,'proof':null,'exact':true}"));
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

TEST_CLASS(MinesRulesTest)

} // namespace mines_rules_test

#include "mines_rules_test.moc"
