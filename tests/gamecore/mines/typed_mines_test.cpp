#include "gamecore/mines/model/position_json.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/test_class.h"

#include <QDataStream>
#include <QRegularExpression>

namespace typed_mines_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::testing;

namespace {

const QByteArray smallMines = "..*../...../....*";
const QByteArray smallView = "01FHH/0112H/0001H";

/// The rows of a layout or a position, or the text with why it was refused.
QByteArray rowsIn(const QByteArray& text, const char* field, const ReadingContext& context = {}) {
    const auto document = readDocument(allRules(), text, context);
    if (!document)
        return '\n' + text + document.error().message.toUtf8();
    const QStringList rows = document->puzzle[field].toVariant().toStringList();
    return rows.isEmpty() ? '\n' + text : rows.join('/').toUtf8();
}

/// Rows of 0 to 8 and `*`, counted here and not by the rules.
QStringList anyAnswer(Random& random) {
    const Size size{5 + random.below(12), 4 + random.below(9)};
    QStringList rows(size.rows, QString(size.columns, '0'));
    for (int mine = 0; mine < 2 + size.cells() / 9; ++mine)
        rows[random.below(size.rows)][random.below(size.columns)] = '*';
    for (int y = 0; y < size.rows; ++y) {
        for (int x = 0; x < size.columns; ++x) {
            qsizetype mines = 0;
            for (int near = y - 1; near <= y + 1; ++near)
                mines += (' ' + rows.value(near)).mid(x, 3).count('*');
            rows[y][x] = rows[y][x] == '*' ? QChar('*') : QChar(u'0' + static_cast<int>(mines));
        }
    }
    return rows;
}

/// With each of the letters `from` written as its like in `to`, in one of the ways that people lay out a
/// grid.
QByteArray typed(const QStringList& rows, QStringView from, const QString& to, int layout) {
    QString text;
    if (layout == 5) {
        text = "  ";
        for (int x = 0; x < rows.front().size(); ++x)
            text += QStringLiteral("%1").arg(x + 1, 3);
        text += '\n';
    }
    for (int y = 0; y < rows.size(); ++y) {
        QStringList cells;
        for (const QChar cell : rows[y])
            cells << (from.contains(cell) ? to[from.indexOf(cell)] : cell);
        text += QStringList{cells.join(""),
                            cells.join(' '),
                            cells.join(','),
                            "| " + cells.join(" | ") + " |",
                            "['" + cells.join("', '") + "'],",
                            QStringLiteral("%1  ").arg(y + 1, 2) + cells.join("  ")}[layout] +
                '\n';
    }
    return text.toUtf8();
}

} // namespace

class TypedMinesTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerGridIsItsMines() {
        Random random(testSeed(7));
        for (int round = 0; round < 140; ++round) {
            const QStringList rows = anyAnswer(random);
            const QByteArray mines = rows.join('/').replace(QRegularExpression("[0-8]"), ".").toUtf8();
            const QString signs = QStringList{"*0", "x0", "M.", "*.", "B-", "90", "*_"}[round % 7];
            QCOMPARE(rowsIn("Field 2\n" + typed(rows, u"*0", signs, random.below(6)), "layout"), mines);
        }
        QCOMPARE(rowsIn("[[0, 1, -1, 1, 0], [0, 1, 1, 2, 1], [0, 0, 0, 1, -1]]", "layout"), smallMines);
        QCOMPARE(rowsIn(" 1*1\n 1121\n   1*\n", "layout"), ".*../..../...*");
        QCOMPARE(rowsIn("0️⃣1️⃣💣\n0️⃣1️⃣1️⃣\n", "layout"), "..*/...");
        VERIFY_SAYS(refusalOf("01*10\n01131\n0001*\n"),
                    "Line 2, column 4: “3” does not belong here. The count of the mines around it is 2.");
    }

    void aPositionKeepsEveryRow() {
        Random random(testSeed(8));
        for (int round = 0; round < 140; ++round) {
            QStringList rows = anyAnswer(random);
            const int mines = static_cast<int>(rows.join("").count('*'));
            const qsizetype open = 1 + random.below(static_cast<int>(rows.size()) - 2);
            for (qsizetype y = 0; y < rows.size(); ++y)
                rows[y] = y < open ? rows[y].replace('*', 'F') : QString(rows[y].size(), 'H');
            if (!rows.first(open).join("").contains(QRegularExpression("[1-8]")) ||
                !rows.join("").contains('0'))
                continue;
            const QString signs =
                QStringList{"HF", "?x", "#F", ".*", "-!", "_F", "■⚑", "UF", "XF"}[round % 9];
            const QByteArray text = typed(rows, u"HF", signs, random.below(6));
            QCOMPARE(rowsIn(text, "position", {.game = "mines", .mines = mines}), rows.join('/').toUtf8());
            const auto readings = readingsOf(allRules(), text);
            QVERIFY2(readings && readings->back().lacksMineCount, text);
            QVERIFY2(rules().load(readings->back().puzzle), text);
            VERIFY_SAYS(refusalOf(text), "--mines N");
        }
    }

    void aCellWithNoNumberMayBeBlank() {
        for (const char* text :
             {".1F##\n.112#\n...1#\n", "| |1|F|#|#|\n| |1|1|2|#|\n| | | |1|#|\n", "-1F??\n-112?\n---1?\n"})
            QCOMPARE(rowsIn(text, "position", {.mines = 2}), smallView);
        QCOMPARE(rowsIn("##1 1#\n##1 1#\n", "position", {.mines = 2}), "HH101H/HH101H");
    }

    void theCountMayStandAboveOrBelow() {
        const QByteArray rows = "01F##\n0112#\n0001#\n";
        for (const QByteArray& text : {"5x3x2\n" + rows, "3 5 2\n" + rows, rows + "Total mines: 2\n"}) {
            QCOMPARE(rowsIn(text, "position"), smallView);
            QCOMPARE(puzzleIn(text)["mines"], 2);
        }
        QCOMPARE(puzzleIn("2 mines\n01###\n0112#\n0001#\n")["mines"], 2);
        // Beside a flag it may be the mines that are left.
        VERIFY_SAYS(refusalOf("Mines: 1\n" + rows), "--mines N");
        VERIFY_SAYS(refusalOf("5x4x2\n" + rows), "header");
        VERIFY_SAYS(QString(rowsIn("5x3x2\n" + rows, "position", {.mines = 3})), "is 2, and --mines says 3");
    }

    void aGridThatCouldBeAMazeIsAskedAbout() {
        for (const QByteArray& text :
             QByteArrayList{"..x..\n.....\n....x\n", "0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 1\n"}) {
            const auto readings = readingsOf(allRules(), text);
            QVERIFY(readings->size() == 2 && readings->front().isGuess && readings->back().isGuess);
            VERIFY_SAYS(refusalOf(text), "--as maze for “Maze”, or --as mines for “Minesweeper”");
            QCOMPARE(rowsIn(text, "layout", {.game = "mines"}), smallMines);
        }
        QCOMPARE(rowsIn("00000\n01110\n01x10\n01110\n00000\n", "layout"), "...../...../..*../...../.....");
        QCOMPARE(rowsIn("***\n*.*\n***\n", "layout"), "***/*.*/***");
        QCOMPARE(rowsIn("..#..\n.....\n....#\n", "layout", {.game = "mines"}), smallMines);
        VERIFY_SAYS(QString(rowsIn("1 2/3 0", "layout", {.game = "mines"})),
                    "looks like a file for “Sliding puzzle”");
    }

    void everyRowOfALayoutCounts() {
        for (const char* text :
             {"..*.. <- top\n.....\n....*\n", "..*..\n.....\n....* end\n", "..*..\n…..\n….*\n",
              "3 5\n..*..\n.....\n....*\n", "Board\n-----\n..*..\n.....\n....*\n",
              "+-----+\n|..*..|\n|.....|\n|....*|\n+-----+\n"})
            QCOMPARE(rowsIn(text, "layout"), smallMines);
        VERIFY_SAYS(refusalOf("top ..*..\n.....\n....*\n"), "Line");
        VERIFY_SAYS(refusalOf("..*..\n.....\n.QQQ*\n"), "Line 3, column 2: “Q”");
    }

    void aBoardMayBeOneLine() {
        for (const char* text : {"05 03 00 02 02 00 04 02", "0503000202000402",
                                 "MBF\n0x05, 0x03, 0x00, 0x02,\n0x02, 0x00, 0x04, 0x02",
                                 "Try https://example.org/?b=53&m=401 today",
                                 "example.org/#/zini?m=401&b=0503", "5x3:0,2,u2002", "5x3n2:u2002"})
            QCOMPARE(rowsIn(text, "layout"), smallMines);
        VERIFY_SAYS(refusalOf("05 03 00 03 02 00 04 02"), "MBF file is cut short");
        VERIFY_SAYS(refusalOf("example.org/?b=1&m=401"), "take 17 characters, and here they take 3");
        VERIFY_SAYS(refusalOf("example.org/?b=53&m=4z1"), "0 to 9 and a to v");
        VERIFY_SAYS(refusalOf("5x3:0,2,u2002\n5x3:0,2,u2004\n"), "more than one puzzle");
        VERIFY_SAYS(refusalOf("9x9n10#12345"), "holds no mines yet");
    }

    void aMaskedGameIdIsUnmasked() {
        // Made by `sgt-mines --generate`: 10 mines, none around the first cell.
        const QJsonObject puzzle = puzzleIn(sample("codes/masked-id.txt"));
        const QStringList rows = puzzle["layout"].toVariant().toStringList();
        QCOMPARE(rows.join("").count('*'), 10);
        QVERIFY(rows.size() == 9 && puzzle["start"].isArray());
        VERIFY_SAYS(refusalOf(sample("codes/masked-id.txt").trimmed().chopped(1)), "take 21 characters");
    }

    void metasweepersFilesAreReadOrNamed() {
        const QByteArray board = sample("grid/small.board");
        QCOMPARE(rowsIn(board, "layout"), smallMines);
        QCOMPARE(rowsIn(board.left(board.indexOf("[real]")) + board.mid(board.indexOf("[view]")), "position"),
                 smallView);
        VERIFY_SAYS(refusalOf(QByteArray(board).replace("rows: 3", "rows: 4")), "Metasweeper");
        const QByteArray replay = sample("evf/version-4.evf");
        QByteArray collection;
        QDataStream out(&collection, QIODevice::WriteOnly);
        out << quint8(0) << quint16(0) << quint8('a') << quint8(0) << replay;
        VERIFY_SAYS(refusalOf(collection), "EVFS collection");
    }
};

TEST_CLASS(TypedMinesTest)

} // namespace typed_mines_test

#include "typed_mines_test.moc"
