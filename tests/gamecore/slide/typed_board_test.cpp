#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/model/slide_json.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/test_class.h"

namespace typed_board_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

QByteArray tilesIn(const QByteArray& text) {
    const QJsonObject puzzle = puzzleIn(text);
    return puzzle.contains("tiles") ? QJsonDocument(puzzle["tiles"].toArray()).toJson(QJsonDocument::Compact)
                                    : text + ": " + puzzle["error"].toString().toUtf8();
}

} // namespace

class TypedBoardTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardIsReadAsPeopleWriteIt() {
        const QByteArray line = "+---+---+---+";
        const QByteArray ruled =
            line + "\n| 1 | 2 | 3 |\n" + line + "\n| 4 |   | 6 |\n" + line + "\n| 7 | 5 | 8 |\n" + line;
        const QByteArray boxed = "┌───┬───┬───┐\n│ 1 │ 2 │ 3 │\n├───┼───┼───┤\n│ 4 │   │ 6 "
                                 "│\n├───┼───┼───┤\n│ 7 │ 5 │ 8 │\n└───┴───┴───┘";
        const QByteArrayList texts{"1 2 3/4 0 6/7 5 8",
                                   "1 2 3 / 4 _ 6 / 7 5 8",
                                   "[[1,2,3],[4,0,6],[7,5,8]]",
                                   "{{1,2,3},{4,0,6},{7,5,8}}",
                                   "[\n [1, 2, 3],\n [4, , 6],\n [7, 5, 8]\n]",
                                   "(1, 2, 3, 4, 0, 6, 7, 5, 8)",
                                   "[1 2 3; 4 0 6; 7 5 8]",
                                   "1;2;3\n4;;6\n7;5;8",
                                   "1\t2\t3\n4\t\t6\n7\t5\t8",
                                   "1 2 3\n4   6\n7 5 8",
                                   "1 2 3 4 9 6 7 5 8",
                                   "1,2,3,4,,6,7,5,8",
                                   "1.0,2.0,3.0\n4.0,,6.0\n7.0,5.0,8.0",
                                   "1\n2\n3\n4\n0\n6\n7\n5\n8",
                                   "１，２，３\n４，０，６\n７，５，８",
                                   "[1][2][3]\n[4][ ][6]\n[7][5][8]",
                                   "\"1\",\"2\",\"3\"\n\"4\",\"\",\"6\"\n\"7\",\"5\",\"8\"",
                                   ",1,2,3,\n,4,,6,\n,7,5,8,",
                                   "01 02 03\n04 __ 06\n07 05 08",
                                   "Board: 1 2 3/4 x 6/7 5 8",
                                   "3\n1 2 3\n4 0 6\n7 5 8",
                                   "3 x 3\n1 2 3\n4 0 6\n7 5 8",
                                   "Puzzle 12\n1 2 3\n4 0 6\n7 5 8\nTwo moves!",
                                   "3 3\n1 2 3\n4 0 6\n7 5 8",
                                   "3\n1 2 3 # the top row\n# the middle one\n4 0 6\n7 5 8 // the last",
                                   "123406758",
                                   "Board: 123/4_6/758",
                                   "123\n4 6\n758",
                                   "1-2-3\n4-_-6\n7-5-8",
                                   "1-2-3-4-0-6-7-5-8",
                                   "1 2 3\n4 -1 6\n7 5 8",
                                   "1 2 3\n4 B 6\n7 5 8",
                                   boxed,
                                   "Start: 1 2 3 4 0 6 7 5 8\nGoal: 1 2 3 4 5 6 7 8 0",
                                   "Goal\n1 2 3\n4 5 6\n7 8 0\nStart\n1 2 3\n4 0 6\n7 5 8",
                                   ruled};
        for (const QByteArray& text : texts + asPeopleSaveIt("1 2 3\n4 0 6\n7 5 8\n"))
            QCOMPARE(tilesIn(text), "[[1,2,3],[4,0,6],[7,5,8]]");
    }

    void everyStyleRoundTripsWithTheGapAnywhere() {
        Random random(testSeed(4));
        for (int round = 0; round < 2000; ++round) {
            const int largest = round % 100 == 0 ? 29 : 4;
            const slide::Board board =
                slide::shuffled({2 + random.below(largest), 2 + random.below(largest)}, random);
            const QString separator = QStringList{" ", ",", ", ", ";", "\t"}[random.below(5)];
            const QString gap =
                QStringList{"0", "_", "", QString::number(board.size().cells())}[random.below(4)];
            const int width = separator == " " ? 3 * (2 * random.below(2) - 1) : 0;
            QString text;
            for (int cell = 0; cell < board.size().cells(); ++cell)
                text += QStringLiteral("%1").arg(
                            cell == board.gap() ? gap : QString::number(board.tileAt(cell)), width) +
                        ((cell + 1) % board.size().columns == 0 ? QString("\n") : separator);
            QCOMPARE(tilesIn(text.toUtf8()),
                     QJsonDocument(slide::tilesToJson(board)).toJson(QJsonDocument::Compact));
        }
    }

    void noRowPassesForANoteAndNoSizeIsIgnored() {
        QCOMPARE(tilesIn("1 2 3\n4 5 0\n7 8 6 is the last of the rows"), "[[1,2,3],[4,5,0],[7,8,6]]");
        QCOMPARE(tilesIn("7 8 6 is the first of the rows\n1 2 3\n4 5 0"), "[[7,8,6],[1,2,3],[4,5,0]]");
        QCOMPARE(tilesIn("3x2:1,2,3,4,0,5"), "[[1,2,3],[4,0,5]]");
        QVERIFY(!gameIn("8 2\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0"));
        VERIFY_SAYS(refusalOf("From: 1 2 3 4 0 6 7 5 8\nTo: 1 2 3 8 0 4 7 6 5"), "two boards");
    }

    void ourOwnJsonMayHaveATitleToo() {
        QCOMPARE(tilesIn("Try this:\n```json\n" + sample("document/slide.json") + "```\n"),
                 "[[1,2,3],[4,0,5]]");
    }

    void faultsAreNamed() {
        VERIFY_SAYS(refusalOf("1 2 3\n4 0 6\n7 7 8"),
                    "Tile 7 appears again at row 3, column 2. Tile 5 is missing.");
        VERIFY_SAYS(refusalOf("1 2 3\n4 0 6\n7 5"), "Tile 8 is missing");
        VERIFY_SAYS(refusalOf("1 2\n4 0 6\n7 5 8"), "Tile 3 is missing");
        VERIFY_SAYS(refusalOf("1 2 3\n4 0 6\n7 55 8"), "Tile 5 is missing");
        VERIFY_SAYS(refusalOf("1 2 3\n4 0 6\n7 0 8"), "second gap");
        VERIFY_SAYS(refusalOf("1,2,3\n4,6\n7,5,8"), "The gap is missing");
        VERIFY_SAYS(refusalOf("1 2 3\n1 2 3\n4 5 0"), "Tile 1 appears again");
        VERIFY_SAYS(refusalOf("1 2 E\n4 0 6\n7 5 8"), "“E” is not a tile");
        VERIFY_SAYS(refusalOf("123406757"), "Tile 7 appears again");
        VERIFY_SAYS(refusalOf("Total:\n2013"), "is not a saved game");
        VERIFY_SAYS(refusalOf("1 2 3 4 5 0"), "not a square");
        const auto refusalAsTiles = [](const QByteArray& text) {
            return problemOf(readDocument(allRules(), text, {.game = "slide"}));
        };
        VERIFY_SAYS(refusalAsTiles(QByteArray("1 2\n").repeated(31)), "from 2 to 30");
        VERIFY_SAYS(refusalAsTiles(QByteArray("1 ").repeated(100000)), "far too long");
        VERIFY_SAYS(refusalOf("4 2/44/2138,[x,34\n],"), "tile");
        VERIFY_SAYS(refusalOf("Total:\n2024"), "is not a saved game");
        VERIFY_SAYS(refusalOf("Dear diary,\n"), "is not a saved game");
    }

    void anUnsolvableBoardSaysWhatToSwap() {
        VERIFY_SAYS(refusalOf("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), "Swap tiles 14 and 15");
        VERIFY_SAYS(refusalOf("0 2 1/3 4 5/6 7 8"), "if the goal is the tiles in order with the gap last");
        VERIFY_SAYS(refusalOf("8 2 3/4 5 6/7 1 0"), "Swap tiles 1 and 8");
        QCOMPARE((*slide::rules().describe(puzzleIn("2 1/3 0"), false))["solvable"], false);
    }
};

TEST_CLASS(TypedBoardTest)

} // namespace typed_board_test

#include "typed_board_test.moc"
