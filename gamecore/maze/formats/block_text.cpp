// Any grid of characters: the wall is what the border is made of, the floor is the commonest other letter,
// and the rare ones are marks.
#include "gamecore/maze/formats/maze_formats.h"

#include "gamecore/base/text.h"
#include "gamecore/files/letter_grid.h"
#include "gamecore/maze/formats/block_scale.h"
#include "gamecore/maze/formats/text_marks.h"

namespace puzzlebox::maze {
namespace {

/// These are a wall wherever they stand, and the others only where there is none of these.
constexpr QStringView solidLetters = u"#█▓▒■▇◼⬛";
constexpr QStringView otherWallLetters = u"%@*x+=w$&░o10";
constexpr QStringView floorLetters = u" .·-_0o□◻⬜░*";
constexpr Alphabet blockAlphabet{u"#█▓▒■▇◼⬛%@*x+=w$&░o10.·-_□◻⬜", TextMarks::letters, false,
                                 qsizetype{5} * Blocks::largestSide* Blocks::largestSide};

struct Legend {
    QChar wall;
    QString walls; ///< With any others that are solid too.
    QChar floor;
};

/// In a matrix 1 is the wall, unless the 1s make the paths: inside a border of 0s, or from corner to corner.
bool onesArePaths(const LetterGrid& grid) {
    const Size size = grid.size();
    const auto isPath = [&](Point at) { return size.contains(at) && grid.at(at) != u'0'; };
    std::vector<bool> isReached(size.cells());
    std::vector<Point> waiting;
    for (int cell = 0; cell < size.cells() && waiting.empty(); ++cell)
        if (isPath(size.pointOf(cell)))
            waiting.push_back(size.pointOf(cell));
    int reached = 0;
    while (!waiting.empty()) {
        const Point at = waiting.back();
        waiting.pop_back();
        if (!isPath(at) || isReached[size.cellAt(at)])
            continue;
        isReached[size.cellAt(at)] = true;
        ++reached;
        waiting.insert(waiting.end(),
                       {at + Point{1, 0}, at - Point{1, 0}, at + Point{0, 1}, at - Point{0, 1}});
    }
    if (grid.isWalledBy(u'0') && !isReached.front())
        return 4 * reached >= size.cells() && 10 * reached >= 9 * grid.count(u"1");
    return !grid.isWalledBy(u'1') && isReached.front() && isReached.back() &&
           grid.count(u"01") == size.cells();
}

std::optional<Legend> legendOf(const LetterGrid& grid) {
    const auto solid = grid.commonest(solidLetters);
    const auto* border =
        std::ranges::find_if(otherWallLetters, [&](QChar letter) { return grid.isWalledBy(letter); });
    std::optional<QChar> wall = solid;
    if (!solid && grid.count(u"0") > 0 && grid.count(u"1") > 0 && 2 * grid.count(u"01") > grid.size().cells())
        wall = onesArePaths(grid) ? u'0' : u'1';
    else if (border != otherWallLetters.end() && !(solid && floorLetters.contains(*border)) &&
             !(QStringView(u"0o░").contains(*border) && grid.commonest(u"%@*x+=w$&")))
        wall = *border;
    else if (!solid)
        wall = grid.commonest(u"%@*x+=w$&").value_or(grid.commonest(u"1░o0").value_or(QChar()));
    if (wall->isNull())
        return std::nullopt;
    QString walls = wall == u'#' || wall == u'█' ? QStringLiteral("#█") : QString(*wall);
    // The maps of path-finding benchmarks have trees beside their walls.
    if (wall == u'@' && grid.count(u"t") > 1)
        walls += u't';
    const QString floors = floorLetters.toString().remove(*wall) + (wall == u'0' ? "1" : "");
    return Legend{*wall, walls, grid.commonest(floors).value_or(u' ')};
}

/// Whether a reader who was not told would take the grid for a maze, and for nothing else.
bool isPlainlyMaze(const LetterGrid& grid, const Legend& legend) {
    const bool isMatrix = legend.wall.isDigit() && legend.floor.isDigit();
    const int numbers = grid.count(u"12345678") - (legend.wall == u'1' || isMatrix ? grid.count(u"1") : 0);
    if (grid.count(u"s") == 1 && grid.count(u"gef") > 0)
        return true;
    const bool hasNumbers = numbers > (grid.count(u" .") > 0 || isMatrix ? 2 : 0);
    if (hasNumbers && !(isMatrix && grid.isWalledBy(u'1')))
        return false;
    if (solidLetters.contains(legend.wall) || (grid.count(u"a") == 1 && grid.count(u"b") == 1))
        return true;
    // A few mines with their 1s lie in a field of 0s too.
    if (isMatrix && legend.wall == u'0' && (grid.count(u"2") != 1 || grid.count(u"3") != 1))
        return false;
    const int plain = grid.count(legend.walls) + grid.count({&legend.floor, 1});
    const bool mayBeMines =
        plain == grid.size().cells() && legend.floor != u' ' && (legend.wall == u'*' || isMatrix);
    const bool isMap = (legend.wall == u'%' || legend.wall == u'@') && legend.floor == u'.';
    return isMap ||
           (grid.isWalledBy(legend.wall) && !mayBeMines && grid.count(legend.walls) < grid.size().cells() &&
            std::min(grid.size().columns, grid.size().rows) > 2);
}

Blocks drawnBlocks(const LetterGrid& grid, const Legend& legend) {
    Blocks blocks(grid.size());
    for (int place = 0; place < blocks.size.cells(); ++place)
        blocks.solid[place] = legend.walls.contains(grid.at(blocks.size.pointOf(place))) ? 1 : 0;
    return blocks;
}

bool hasPostsAtAnyScale(const LetterGrid& grid, const Legend& legend) {
    const Blocks drawn = drawnBlocks(grid, legend);
    return BlockScale::of(drawn).shrunk(drawn).hasPosts();
}

/// A line of spaces is a corridor. So is an empty line, whose spaces an editor may have taken, if the posts
/// need it. Where nothing tells, it may as well part two mazes.
Result<LetterGrid> withCorridors(const LetterGrid& grid, const Legend& legend) {
    const auto isBorder = [&](const LetterRow& row) {
        return 4 * row.cells.count(legend.wall) >= 3 * grid.size().columns;
    };
    const std::vector<LetterRow>& rows = grid.rows();
    const bool hasSpaces = legend.floor == u' ';
    for (size_t y = 1; y < rows.size(); ++y) {
        if (rows[y].emptyLinesAbove + (hasSpaces ? 0 : rows[y].blankRowsAbove) == 0)
            continue;
        if (hasPostsAtAnyScale(grid, legend))
            return grid;
        const bool partsMazes = isBorder(rows[y - 1]) && isBorder(rows[y]) && y > 2 && y + 2 < rows.size() &&
                                rows[y - 2].at(0) == legend.wall && rows[y + 1].at(0) == legend.wall;
        if (LetterGrid taller = grid.withBlankRows(true);
            hasSpaces && !partsMazes && hasPostsAtAnyScale(taller, legend))
            return taller;
        if (hasSpaces || partsMazes)
            return rows[y].line->fault(
                FileText::tr("The empty line above may be a corridor, or the start of another maze. Remove "
                             "it, fill it with spaces, or keep each maze in a file of its own."));
    }
    return hasSpaces ? grid.withBlankRows(false) : grid;
}

Result<Maze> mazeIn(const LetterGrid& written, const Legend& legend) {
    const auto grid = withCorridors(written, legend);
    if (!grid)
        return grid.error();
    const Blocks drawn = drawnBlocks(*grid, legend);
    const BlockScale scale = BlockScale::of(drawn);
    Blocks blocks = scale.shrunk(drawn);
    const QString advice =
        FileText::tr("Write %1 for a wall, a space or . for the floor, S for the start and G for a goal.")
            .arg(legend.wall.toUpper());
    TextMarks marks;
    bool hasBlanks = false;
    for (int y = 0; y < grid->size().rows; ++y) {
        const LetterRow& row = grid->rows()[y];
        for (int x = 0; x < row.cells.size(); ++x) {
            const QChar letter = row.cells[x];
            if (letter == u' ' && legend.floor.isDigit())
                return row.line->fault(FileText::tr("A cell of this row is empty."));
            hasBlanks = hasBlanks || letter == u' ';
            if (letter == u' ' || letter == legend.floor || drawn.isSolid({x, y}))
                continue;
            // Beside numbers, a star was -1, and a dot is part of a number.
            if (letter.isDigit() ? !legend.wall.isDigit()
                                 : legend.floor.isDigit() && QStringView(u"*.").contains(letter))
                return row.stray(x, advice);
            marks.note(letter, scale.blockAt({x, y}), *row.line, row.columns[x]);
        }
    }
    if (const auto done = marks.place(blocks, advice); !done)
        return done.error();
    // Only a floor of spaces can be lost from the end of a line.
    if (const auto done = hasBlanks || legend.floor == u' ' ? Result<>() : grid->checkRectangle(); !done)
        return done.error();
    // With no outer wall to speak of, every open cell of the edge would be an exit.
    const Point last{blocks.size.columns - 1, blocks.size.rows - 1};
    if (!blocks.start && blocks.goals.empty() && !blocks.isSolid({0, 0}) && !blocks.isSolid(last) &&
        blocks.gaps().size() > 2) {
        blocks.start = {0, 0};
        blocks.goals = {last};
    }
    return mazeOf(blocks);
}

Finding readBlocks(const CleanText& text, bool isGuessing) {
    if (LetterGrid::isTooLarge(text.lines(), blockAlphabet, u"#█"))
        return tooLarge();
    const auto grid = LetterGrid::in(text.lines(), blockAlphabet);
    // Bars belong to a drawing of thin walls, which must not be read this way where it is damaged.
    const auto legend = grid && grid->count(u"|") < 2 ? legendOf(*grid) : std::nullopt;
    if (!legend || !(isGuessing || isPlainlyMaze(*grid, *legend)))
        return std::nullopt;
    return importedOf(mazeIn(*grid, *legend));
}

} // namespace

Finding readBlockText(const CleanText& text) {
    return readBlocks(text, false);
}

Finding guessBlockText(const CleanText& text) {
    return readBlocks(text, true);
}

} // namespace puzzlebox::maze
