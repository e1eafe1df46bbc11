#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/maze/formats/text_marks.h"
#include "gamecore/maze/game/maze_game.h"

#include <numeric>

namespace puzzlebox::maze {
namespace {

bool isPost(QChar letter) {
    return letter == u'+' || letter == u'o';
}

/// A post may be a letter, so a row of them is told from a title by what lies between.
bool isPostRow(QStringView line) {
    const QStringView row = line.trimmed();
    return row.size() > 2 && isPost(row.front()) && isPost(row.back()) && isMostlyOf(row, u"+o-|*.sge");
}

/// Where the posts stand along a line.
struct Ruler {
    qsizetype left = 0;
    qsizetype pitch = 0;
    qsizetype width = 0;
};

/// A straight wall may be drawn without its posts, so every row has a say in how far apart they are.
Result<Ruler> rulerOf(Lines rows) {
    Ruler ruler{indentOf(rows.back().text), 0, rows.back().text.trimmed().size()};
    for (const Line& line : rows) {
        if (!isPostRow(line.text))
            continue;
        const QStringView row = line.text.trimmed();
        if (row.size() != ruler.width)
            return line.fault(FileText::tr("This row of posts is not as wide as the last one."));
        for (qsizetype at = 0; at < row.size(); ++at)
            ruler.pitch = isPost(row[at]) ? std::gcd(ruler.pitch, at) : ruler.pitch;
        if (ruler.pitch < 2)
            return line.fault(FileText::tr("The posts are not evenly spaced."));
    }
    return ruler;
}

/// Whether the text of one block is solid. It notes any mark.
Result<bool> readSpan(const Line& line, qsizetype from, qsizetype length, Point block, Blocks& blocks) {
    const QChar wall = block.y % 2 == 0 ? u'-' : (block.x % 2 == 0 ? u'|' : u'#');
    qsizetype solid = 0;
    for (qsizetype at = from; at < std::min(from + length, line.text.size()); ++at) {
        const QChar letter = line.text[at];
        if (letter == wall)
            ++solid;
        else if (!QStringView(u" *.·<>^vsge").contains(letter))
            return line.stray(
                at, FileText::tr(
                        "Draw walls with - and | in line with the posts, the start as S and a goal as G."));
        else if (const auto done = noteMark(blocks, block, line, letter); !done)
            return done.error();
    }
    if (solid != 0 && solid != length)
        return line.fault(FileText::tr("The wall at column %1 is only partly drawn.").arg(from + 1));
    return solid != 0;
}

Result<> readRow(const Line& line, const Ruler& ruler, int y, Blocks& blocks) {
    // The first line of pasted text has often lost its indent.
    const qsizetype left = y % 2 == 0 ? indentOf(line.text) : ruler.left;
    for (int x = 0; x < blocks.size.columns; ++x) {
        const auto solid = x % 2 == 0 && y % 2 == 0
                               ? Result<bool>(true)
                               : readSpan(line, left + x / 2 * ruler.pitch + x % 2,
                                          x % 2 == 0 ? 1 : ruler.pitch - 1, {x, y}, blocks);
        if (!solid)
            return solid.error();
        blocks.solid[blocks.size.cellAt({x, y})] |= *solid ? 1 : 0;
    }
    for (const qsizetype at : {line.text.indexOf(u'|'), line.text.lastIndexOf(u'|')})
        if (at >= 0 && (at < left || at >= left + ruler.width))
            return line.stray(at, FileText::tr("This wall lies outside the posts."));
    return {};
}

/// A row of cells may be drawn several lines high. One with no wall and no mark is an empty line.
Result<> readRows(Lines rows, const Ruler& ruler, Blocks& blocks) {
    int y = -1;
    int height = 0;
    int usualHeight = 0;
    for (const Line& line : rows) {
        const bool posts = isPostRow(line.text);
        usualHeight = posts && usualHeight == 0 ? height : usualHeight;
        if (posts && height != 0 && height != usualHeight)
            return line.fault(
                FileText::tr("The row of cells above this line is not as high as the one before. "
                             "Is a row of posts damaged?"));
        height = posts ? 0 : height + 1;
        if (const auto done = readRow(line, ruler, posts ? y + 1 : y, blocks); !done)
            return done.error();
        y += posts ? 2 : 0;
    }
    return {};
}

} // namespace

Finding readWallDrawing(const CleanText& text) {
    const Lines rows = text.board(isPostRow);
    const auto postRows = std::ranges::count_if(rows, [](const Line& line) { return isPostRow(line.text); });
    if (postRows < 2)
        return std::nullopt;
    const auto ruler = rulerOf(rows);
    if (!ruler)
        return ruler.error();
    const qsizetype columns = ruler->width / ruler->pitch;
    if (std::max<qsizetype>(columns, postRows - 1) > largestSide)
        return tooLarge();
    // A damaged first or last row must not pass for a title, and leave a smaller maze.
    for (const Line& line : text.lines())
        if ((line.number < rows.front().number || line.number > rows.back().number) &&
            line.text.contains(u'|') && isMostlyOf(line.text, u"|sge*."))
            return line.fault(
                FileText::tr("This row of cells does not lie between two whole rows of posts."));
    Blocks blocks({static_cast<int>(2 * columns + 1), static_cast<int>(2 * postRows - 1)});
    if (const auto done = readRows(rows, *ruler, blocks); !done)
        return done.error();
    return importedOf(mazeBetweenPosts(blocks, Ends::Contest));
}

Result<QByteArray> writeWallDrawing(const Playthrough& playthrough) {
    const Maze& maze = playthrough.history.game().as<MazeGame>().maze();
    if (maze.lattice.shape() != Shape::Square)
        return Error{FileText::tr("Only a maze of square cells can be written as text.")};
    const Size size = maze.lattice.size();
    const auto isOpen = [&](Point at, int side) {
        return size.contains(at) && (maze.open[size.cellAt(at)] & sideBit(side)) != 0;
    };
    std::vector<const char*> insides(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell)
        insides[cell] = maze.has(cell) ? "   " : "###";
    insides[maze.start] = " S ";
    for (const int goal : maze.goals)
        insides[goal] = " G ";
    QByteArray text;
    for (int y = 0; y <= size.rows; ++y) {
        for (int x = 0; x < size.columns; ++x)
            text += isOpen({x, y}, North) ? "+   " : "+---";
        text += "+\n";
        for (int x = 0; y < size.rows && x < size.columns; ++x)
            text.append(isOpen({x, y}, West) ? ' ' : '|').append(insides[size.cellAt({x, y})]);
        text += y < size.rows ? "|\n" : "";
    }
    return text;
}

} // namespace puzzlebox::maze
