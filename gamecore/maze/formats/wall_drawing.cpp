#include "gamecore/maze/formats/maze_formats.h"

#include "gamecore/base/text.h"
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
    return row.size() > 2 && isPost(row.front()) && isPost(row.back()) && isMostlyOf(row, u"+o-|*.sgeabf");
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

/// A maze of thin walls, as far as it has been read.
struct ThinWalls {
    Blocks blocks;
    TextMarks marks;
    /// What a level wall is drawn with. An underscore lies at the foot of the line that holds the cells.
    QChar level = u'-';
};

/// Reads the text of one block.
Result<> readSpan(const Line& line, qsizetype from, qsizetype length, Point block, ThinWalls& drawn) {
    const QChar wall = block.y % 2 == 0 ? drawn.level : (block.x % 2 == 0 ? u'|' : u'#');
    // A line that is read twice has all but its underscores accounted for as a row of cells.
    const bool isSecondLook = drawn.level == u'_' && block.y % 2 == 0 && block.y > 0;
    qsizetype solid = 0;
    for (qsizetype at = std::max<qsizetype>(from, 0); at < std::min(from + length, line.text.size()); ++at) {
        if (line.text[at] == wall)
            ++solid;
        else if (isSecondLook || (line.text[at] == u'_' && drawn.level == u'_'))
            continue;
        else if (const auto done = drawn.marks.noteInDrawing(block, line, at); !done)
            return done.error();
    }
    if (solid != 0 && solid != length)
        return line.fault(FileText::tr("The wall at column %1 is only partly drawn.").arg(from + 1));
    drawn.blocks.solid[drawn.blocks.size.cellAt(block)] |= solid != 0 ? 1 : 0;
    return {};
}

Result<> readRow(const Line& line, const Ruler& ruler, int y, ThinWalls& drawn) {
    const int last = drawn.blocks.size.columns - 1;
    for (int x = 0; x <= last; ++x) {
        if (x % 2 == 0 && y % 2 == 0)
            drawn.blocks.solid[drawn.blocks.size.cellAt({x, y})] = 1;
        else if (const auto done = readSpan(line, ruler.left + x / 2 * ruler.pitch + x % 2,
                                            x % 2 == 0 ? 1 : ruler.pitch - 1, {x, y}, drawn);
                 !done)
            return done.error();
    }
    for (const qsizetype at : {line.text.indexOf(u'|'), line.text.lastIndexOf(u'|')})
        if (at >= 0 && (at < ruler.left || at >= ruler.left + ruler.width))
            return line.stray(at, FileText::tr("This wall lies outside the posts."));
    if (y % 2 == 1 && !drawn.blocks.isSolid({0, y}))
        drawn.marks.noteBeside({0, y}, line, line.text.left(ruler.left));
    if (y % 2 == 1 && !drawn.blocks.isSolid({last, y}))
        drawn.marks.noteBeside({last, y}, line, line.text.mid(ruler.left + ruler.width));
    return {};
}

/// A row of cells may be drawn several lines high. One with no wall and no mark is an empty line.
Result<> readRows(Lines rows, const Ruler& ruler, ThinWalls& drawn) {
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
        // The first line of pasted text has often lost its indent.
        const Ruler own{posts ? indentOf(line.text) : ruler.left, ruler.pitch, ruler.width};
        if (const auto done = readRow(line, own, posts ? y + 1 : y, drawn); !done)
            return done.error();
        y += posts ? 2 : 0;
    }
    return {};
}

Error outsidePosts(const Line& line) {
    return line.fault(FileText::tr("This row of cells does not lie between two whole rows of posts."));
}

bool isUnderscoreRow(QStringView line) {
    const QStringView row = line.trimmed();
    return row.count(u'|') > 1 || (row.contains(u'|') && row.contains(u'_')) ||
           (!row.contains(u'+') && isMostlyOf(row, u"|_") && row.contains(u'|'));
}

/// Where the bars stand, in rows that have no posts.
Ruler rulerOfBars(Lines rows) {
    Ruler ruler{std::numeric_limits<qsizetype>::max()};
    for (const Line& line : rows)
        if (line.text.contains(u'|'))
            ruler.left = std::min(ruler.left, line.text.indexOf(u'|'));
    for (const Line& line : rows) {
        for (qsizetype at = line.text.indexOf(u'|'); at >= 0; at = line.text.indexOf(u'|', at + 1)) {
            ruler.pitch = std::gcd(ruler.pitch, at - ruler.left);
            ruler.width = std::max(ruler.width, at - ruler.left + 1);
        }
    }
    return ruler;
}

} // namespace

Finding readUnderscoreDrawing(const CleanText& text) {
    const Lines rows = text.board(isUnderscoreRow);
    if (rows.size() < 2 || rows.data() == text.lines().data() || isTable(rows) ||
        rows.back().text.count(u'_') < 2 || !rows.data()[-1].text.contains(u'_'))
        return std::nullopt;
    const Line& top = rows.data()[-1];
    const Ruler ruler = rulerOfBars(rows);
    if (ruler.pitch < 2)
        return rows.front().fault(FileText::tr("The posts are not evenly spaced."));
    const qsizetype columns = ruler.width / ruler.pitch;
    if (std::max<qsizetype>(columns, std::ssize(rows)) > largestSide)
        return tooLarge();
    for (const Line& line : Lines(rows.data() + rows.size(), std::to_address(text.lines().end())))
        if (isMostlyOf(line.text, u"_") && line.number == rows.back().number + 1)
            return outsidePosts(line);
    ThinWalls drawn{
        Blocks({static_cast<int>(2 * columns + 1), static_cast<int>(2 * rows.size() + 1)}), {}, u'_'};
    // The top has no posts at its ends, so only its length can show that pasting took its indent.
    Ruler ofTop = ruler;
    if (indentOf(top.text) == 0 && top.text.size() <= ruler.width - 2 &&
        (ruler.left > 0 || top.text.startsWith(u"_ _")))
        ofTop.left = top.text.size() + 1 - ruler.width;
    Result<> done = readRow(top, ofTop, 0, drawn);
    for (int y = 1; done && y < drawn.blocks.size.rows; ++y)
        done = readRow(rows[(y - 1) / 2], ruler, y, drawn);
    return done ? findingOfDrawing(std::move(drawn.blocks), drawn.marks) : done.error();
}

Finding readWallDrawing(const CleanText& text) {
    const Lines rows = text.board(isPostRow);
    const auto postRows = std::ranges::count_if(rows, [](const Line& line) { return isPostRow(line.text); });
    // Without a dash, the posts are the blocks of a grid.
    const auto hasDash = [](const Line& line) { return line.text.contains(u'-'); };
    if (postRows < 2 || isTable(rows) || std::ranges::none_of(rows, hasDash))
        return std::nullopt;
    const auto ruler = rulerOf(rows);
    if (!ruler)
        return ruler.error();
    const qsizetype columns = ruler->width / ruler->pitch;
    if (std::max<qsizetype>(columns, postRows - 1) > largestSide)
        return tooLarge();
    // A damaged first or last row must not pass for a title, and leave a smaller maze.
    const auto isNextToRows = [&](const Line& line) {
        return (&line + 1 == &rows.front() || &line == &rows.back() + 1) &&
               line.text.trimmed().startsWith(u'|');
    };
    for (const Line& line : text.lines())
        if ((line.number < rows.front().number || line.number > rows.back().number) &&
            line.text.contains(u'|') && (isMostlyOf(line.text, u"|sge*.") || isNextToRows(line)))
            return outsidePosts(line);
    ThinWalls drawn{Blocks({static_cast<int>(2 * columns + 1), static_cast<int>(2 * postRows - 1)})};
    if (const auto done = readRows(rows, *ruler, drawn); !done)
        return done.error();
    return findingOfDrawing(std::move(drawn.blocks), drawn.marks);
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
