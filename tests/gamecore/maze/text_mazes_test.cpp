#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/model/maze_json.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/test_class.h"

#include <QRegularExpression>

namespace text_mazes_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Maze anyMaze(Random& random) {
    const Recipe recipe{
        {}, {3 + random.below(9), 3 + random.below(7)}, {{"algorithm", algorithmKeys[random.below(7)]}}};
    return begin(rules(), recipe, random.next())->history.game().as<MazeGame>().maze();
}

/// Rows of `#` and `.`, with S and G in the first and last cells, or else with openings beside them.
QStringList blockRows(const Maze& maze, bool isMarked) {
    const Size size = maze.lattice.size();
    QStringList rows(2 * size.rows + 1, QString(2 * size.columns + 1, '#'));
    for (int cell = 0; cell < size.cells(); ++cell) {
        const Point at = size.pointOf(cell) + size.pointOf(cell) + Point{1, 1};
        rows[at.y][at.x] = '.';
        rows[at.y][at.x + 1] = (maze.open[cell] & sideBit(East)) != 0 ? '.' : '#';
        rows[at.y + 1][at.x] = (maze.open[cell] & sideBit(South)) != 0 ? '.' : '#';
    }
    rows[isMarked ? 1 : 0][1] = isMarked ? 'S' : '.';
    rows[2 * size.rows - (isMarked ? 1 : 0)][2 * size.columns - 1] = isMarked ? 'G' : '.';
    return rows;
}

/// Empty if the text is that maze, from its first cell to its last.
QString differenceOf(const QString& text, const Maze& maze, const ReadingContext& context = {}) {
    const auto document = readDocument(allRules(), text.toUtf8(), context);
    const auto copy = document ? mazeFromJson(document->puzzle) : document.error();
    if (!copy)
        return '\n' + text + copy.error().message;
    const bool isSame =
        copy->open == maze.open && copy->start == 0 && copy->goals == std::vector{maze.lattice.cells() - 1};
    return isSame ? QString() : '\n' + text;
}

/// A box-drawing character for each block, or with `isCompact` only for those on the rows of posts.
QString boxDrawing(const QStringList& rows, int cellWidth, bool isCompact) {
    const auto isSolid = [&](int x, int y) { return x >= 0 && rows.value(y).mid(x, 1) == "#"; };
    QString text;
    for (int y = 0; y < rows.size(); y += isCompact ? 2 : 1, text += '\n') {
        for (int x = 0; x < rows[y].size(); ++x) {
            const int arms = (isSolid(x, y - 1) ? 1 : 0) + (isSolid(x + 1, y) ? 2 : 0) +
                             (isSolid(x, y + 1) ? 4 : 0) + (isSolid(x - 1, y) ? 8 : 0);
            const QChar letter = isSolid(x, y) ? QStringView(u" ╵╶└╷│┌├╴┘─┴┐┤┬┼")[arms] : rows[y][x];
            text += QString(x % 2 == 0 ? 1 : cellWidth, letter == '.' ? ' ' : letter);
        }
    }
    return text;
}

QString underscoreDrawing(const QStringList& rows, int cellWidth, QChar post) {
    QString text;
    for (int y = 0; y < rows.size(); y += 2, text += '\n')
        for (int x = 0; x < rows[y].size(); ++x)
            text += x % 2 == 1 ? QString(cellWidth, rows[y][x] == '#' ? '_' : ' ')
                               : QString(y > 0 && rows[y - 1][x] == '#' ? '|' : post);
    return text;
}

int stepsThrough(const QByteArray& text, const ReadingContext& context = {}) {
    const auto document = readDocument(allRules(), text, context);
    return document && document->rules == &rules() ? (*rules().solve(document->puzzle, {}))["steps"].toInt(-1)
                                                   : -2;
}

} // namespace

class TextMazesTest : public QObject {
    Q_OBJECT

private slots:
    void anyLettersInAnyLayoutAreTheSameMaze() {
        // A wall, the floor, the start and the goal.
        const QStringList legends{"# SG", "#.SE", "#-AB", "█ SF", "* SE",   "*.SG",   "X AB", "% P.",
                                  "@.SG", "10SG", "01SG", "1023", "■□起终", "⬛⬜SG", "+ SX", "#.@$"};
        const QStringList titles{
            "", "Maze 12\n\n", "11 9\n", "# My maze\n", "Level 3\n=======\n", "2026-05-17\n"};
        Random random(testSeed(18));
        for (int round = 0; round < 320; ++round) {
            const Maze maze = anyMaze(random);
            const QString& legend = legends[round % legends.size()];
            const bool isMarked = random.below(2) == 0;
            const int layout = random.below(7);
            QString text = titles[random.below(static_cast<int>(titles.size()))];
            for (const QString& row : blockRows(maze, isMarked)) {
                QStringList cells;
                for (const QChar block : row)
                    cells << legend[QStringView(u"#.SG").indexOf(block)];
                QString doubled;
                for (const QString& cell : cells)
                    doubled += cell + (legend.indexOf(cell) < 2 ? cell : legend.mid(1, 1));
                text += QStringList{cells.join(""),
                                    cells.join(' '),
                                    cells.join(','),
                                    doubled,
                                    "  ['" + cells.join("', '") + "'],",
                                    "    \"" + cells.join("") + "\",",
                                    doubled + '\n' +
                                        QString(doubled)
                                            .replace(legend[2], legend[1])
                                            .replace(legend[3], legend[1])}[layout] +
                        '\n';
            }
            const bool isInDoubt = !isMarked && legend[1] != ' ' && QStringView(u"*01").contains(legend[0]);
            QCOMPARE(differenceOf(text, maze, {.game = isInDoubt ? "maze" : ""}), "");
            QVERIFY2(!isInDoubt || refusalOf(text.toUtf8()).contains("--as maze"), qPrintable(text));
        }
    }

    void thinWallsAreTheSameMaze() {
        Random random(testSeed(19));
        for (int round = 0; round < 100; ++round) {
            const Maze maze = anyMaze(random);
            const QStringList open = blockRows(maze, false);
            for (const QString& text :
                 {boxDrawing(open, 3, false), boxDrawing(blockRows(maze, true), 1, false),
                  boxDrawing(open, 1, true), boxDrawing(open, 0, true), underscoreDrawing(open, 1, ' '),
                  underscoreDrawing(open, 1, '_'), underscoreDrawing(open, 2, '.')})
                QCOMPARE(differenceOf("My maze\n" + text + "The end\n", maze), "");
        }
    }

    void lettersMarkTheEndsOfADrawing() {
        QCOMPARE(stepsThrough("+--+--+\n|B  A |\n+  +  +\n|     |\n+--+--+\n"), 1);
        const QByteArray beside = "  +-+-+\nG     |\n  +-+ +\n  |     <- S\n  +-+-+\n";
        QCOMPARE(mazeFromJson(puzzleIn(beside))->start, 3);
    }

    void aLetterOutsideAnOpeningMarksIt() {
        const auto maze = mazeFromJson(puzzleIn(" G\n" + sample("blocks/posts.txt") + "       S\n"));
        QVERIFY(maze && maze->cellCount() == 12 && maze->start == 11 && maze->goals == std::vector{0});
        for (const char* title : {"A\n", "Fox\n", "No. 1\n", "### 7 ###\n"})
            for (const char* name : {"blocks/free.txt", "grid/small.txt"})
                QCOMPARE(puzzleIn(title + sample(name).replace("A small board\n", "")),
                         puzzleIn(sample(name)));
    }

    void doubledBlocksNeedNoInnerUprightWall() {
        const QByteArray wall = "##############\n";
        QCOMPARE(stepsThrough(wall + "##S         ##\n##  ##########\n##        G ##\n" + wall), 3);
    }

    void aRowOfSpacesIsACorridor() {
        const QByteArray open = "#######\n#S#   #\n# # # #\n       \n### # #\n#   #G#\n#######\n";
        QCOMPARE(stepsThrough(open), 4);
        QCOMPARE(puzzleIn(QByteArray(open).replace("\n       \n", "\n\n")), puzzleIn(open));
        QCOMPARE(puzzleIn(QByteArray(open).replace("\n", "\n\n")), puzzleIn(open));
        QCOMPARE(stepsThrough("######\n      \n######\n"), 5);
        VERIFY_SAYS(refusalOf("######\n#S  ##\n\n##  G#\n######\n"), "Line 4: The empty line above");
        VERIFY_SAYS(refusalOf(sample("blocks/free.txt").replace("S", ".") + '\n' + sample("blocks/free.txt")),
                    "another maze");
    }

    void aRowWithANoteIsStillARow() {
        const QByteArrayList rows = sample("blocks/posts.txt").trimmed().split('\n');
        for (qsizetype y = 0; y < rows.size(); ++y) {
            for (const char* note : {" <- start", " exit", "  // the way out", " (in)", " 入口"}) {
                QByteArrayList noted = rows;
                noted[y] += note;
                QCOMPARE(puzzleIn(noted.join('\n')), puzzleIn(sample("blocks/posts.txt")));
            }
        }
    }

    void aDamagedRowIsNeverATitle() {
        const QByteArrayList rows = sample("blocks/posts.txt").trimmed().split('\n');
        for (const qsizetype y : {qsizetype{0}, rows.size() - 1}) {
            for (const QByteArray& row :
                 {"start " + rows[y], rows[y] + "exit", rows[y].left(4) + "?!?" + rows[y].mid(7)}) {
                QByteArrayList damaged = rows;
                damaged[y] = row;
                VERIFY_SAYS(refusalOf(damaged.join('\n')), QStringLiteral("Line %1").arg(y + 1));
            }
        }
        VERIFY_SAYS(refusalOf("#####\n#S..#\n#.#\n#..G#\n#####\n"), "Line 3: This row's length is 3");
        VERIFY_SAYS(refusalOf("#########\n#S\tG#\n#########\n"), "Line 2, column 3");
    }

    void aMatrixShowsWhichNumberIsTheWall() {
        const ReadingContext asMaze{.game = "maze"};
        QCOMPARE(stepsThrough("0 1 0 0\n0 0 0 1\n1 1 0 1\n1 1 0 0\n", asMaze), 6);
        QCOMPARE(stepsThrough("[[1,0,0,0],[1,1,0,1],[0,1,0,0],[1,1,1,1]]", asMaze), 6);
        QCOMPARE(
            stepsThrough(
                QString("0 1 1\n0 0 1\n1 0 0\n").replace(QRegularExpression("(\\d)"), "\\1.000e+00").toUtf8(),
                asMaze),
            4);
        QCOMPARE(stepsThrough("# Saved: 2026-02-23\n0,1,0,0,0,0,0,0\n0,0,0,1,1,1,1,0\n", asMaze), 10);
        VERIFY_SAYS(refusalOf("1,0,1,1\n1,0,NaN,1\n1,0,0,1\n1,1,0,1\n"), "Line 2, column 5: “N”");
        QVERIFY(stepsThrough("1,0,1,1\n1,0,,1\n1,0,0,1\n1,1,0,1\n", asMaze) < 0);
        QCOMPARE(stepsThrough("00000\n01100\n00100\n00000\n", asMaze), 7);
    }

    void aMessageSpeaksOfMazesAndQuotesTheFile() {
        VERIFY_SAYS(refusalOf("XXXXX\nXS KX\nX  GX\nXXXXX\n"),
                    "“K” does not belong here. Write X for a wall");
        VERIFY_SAYS(refusalOf("*****\n*S  *\n* ？G*\n*****\n"),
                    "“？” does not belong here. Write * for a wall");
        VERIFY_SAYS(refusalOf("#####\n#S T#\n#T G#\n#####\n"), "Line 2, column 4: “T”");
    }
};

TEST_CLASS(TextMazesTest)

} // namespace text_mazes_test

#include "text_mazes_test.moc"
