#include "gamecore/slide/formats/notation.h"
#include "gamecore/slide/formats/typed_board.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/model/slide_json.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/slide_oracle.h"
#include "tests/support/core/test_class.h"

namespace notation_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

QString reading(const QByteArray& text, const ReadingContext& context = {Size{4, 4}}) {
    const auto document = readDocument(allRules(), text, context);
    return document ? typedBoardOf(*tilesFromJson(document->puzzle["tiles"])) : document.error().message;
}

ReadingContext onto(const Board& board) {
    return {.shown = std::make_shared<SlideGame>(board, "numbers")};
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void aScrambleIsReadAsPeopleTypeIt() {
        const QByteArrayList texts{
            "R2D3LU1R",         "r2 d3 l u r\r\n", "RRDDDLUR",
            "R2, D3, L, U, R.", "R 2 D 3\nL U R",  "Round 1\nScramble: R2D3LUR\nGood luck!",
            "`R2D3LUR`",        "Ｒ２Ｄ３ＬＵＲ",  "Scramble: R2D3LUR\nSolution: LDRU3L2",
            "R\n2D3LUR"};
        for (const QByteArray& text : texts + asPeopleSaveIt("R2 D3\nL U R\n"))
            QCOMPARE(reading(text), "1 3 7 4/5 0 2 8/9 6 11 12/13 10 14 15");
        QCOMPARE(reading("DR\n2"), reading("DRR"));
        QCOMPARE(reading("R11", {Size{12, 2}}),
                 "1 2 3 4 5 6 7 8 9 10 11 12/0 13 14 15 16 17 18 19 20 21 22 23");
    }

    void aRefusalQuotesThePlace() {
        VERIFY_SAYS(reading("R2D3\nLUxR"), "Line 2, column 3: “x”");
        VERIFY_SAYS(reading("R2 D' L"), "column 5: “'”");
        VERIFY_SAYS(reading("2RDLU"), "column 1: “2”");
        VERIFY_SAYS(reading("R2 D4 L"), "column 4: “D4” has no tile");
        VERIFY_SAYS(reading("RDLURDLUR9999999999"), "“R9999999999” has no tile");
        VERIFY_SAYS(reading("R2D0"), "“D0” moves nothing");
        VERIFY_SAYS(reading("R2D3LU", {}), "--size");
        VERIFY_SAYS(reading("R2D3LU", {Size{31, 4}}), "30");
        VERIFY_SAYS(reading(QByteArray("RL").repeated(100'001)), "limit");
        VERIFY_SAYS(reading("Dear Rudolf, hello world"), "not a saved game");
        VERIFY_SAYS(reading("Drill 3\n1 2 3\n4 0 6\n7 5 5"), "appears again");
    }

    void whatIsWrittenReadsBack() {
        Random random(testSeed());
        for (int trial = 0; trial < 200; ++trial) {
            const Size size{2 + random.below(11), 2 + random.below(5)};
            Board board(size);
            const Steps way = wander(board, 1 + random.below(80), random);
            const QString scramble = notationOf(Board(size), way);
            QCOMPARE(reading(scramble.toUtf8(), {size}), typedBoardOf(board));
            QCOMPARE(reading(typedBoardOf(board).toUtf8(), {}), typedBoardOf(board));
            QCOMPARE(pushesIn(Board(size), way),
                     std::ranges::count_if(scramble, [](QChar letter) { return letter.isLetter(); }));

            Steps back(way.rbegin() + 1, way.rend());
            back.push_back(size.cells() - 1);
            QVERIFY(solves(board, back));
            QCOMPARE(scrambleNotation(board, back), scramble);
            const auto watched = readDocument(allRules(), notationOf(board, back).toUtf8(), onto(board));
            QVERIFY(watched && watched->played && watched->played->history.game().status() == Status::Won);
        }
    }

    void movesOnABoardAreASolutionAScrambleOrAnAttempt() {
        const Board board({3, 3}, {1, 2, 3, 4, 8, 5, 7, 6, 0});
        const auto solution = readDocument(allRules(), "R D L U", onto(board));
        QVERIFY(solution->played->history.game().status() == Status::Won);
        QVERIFY(!readDocument(allRules(), "R2D", onto(board))->played);

        const Board middle({3, 3}, {1, 2, 3, 4, 0, 5, 7, 8, 6});
        QCOMPARE(readDocument(allRules(), "LD", onto(middle))->played->history.steps(), 2);
        VERIFY_SAYS(reading("L D R3", onto(middle)), "column 5: “R3”");
    }

    void aPlayedGameGivesTheMovesThatWonIt() {
        Playthrough game = nearlySolvedSlide();
        const auto push = [](int cell) { return Event{Event::Kind::Move, 0, pushOf(cell)}; };
        for (const Event& event :
             {push(0), Event{Event::Kind::Undo}, push(7), push(8), Event{Event::Kind::Undo}, push(1)})
            QVERIFY(game.history.append(event));
        const QJsonObject facts = game.rules->describePlay(game.history);
        QCOMPARE(facts["notation"], "L2");
        QCOMPARE(facts["pushes"], 1);
    }
};

TEST_CLASS(NotationTest)

} // namespace notation_test

#include "notation_test.moc"
