// A drawing is read only if a grid explains it block by block, and what that gives is like a maze: closed
// all round, with many walls and long corridors. Tables, crosswords, barcodes and pixel art are not.
#include "gamecore/maze/formats/picture/reading.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/formats/picture/marks.h"
#include "gamecore/maze/formats/picture/outline.h"
#include "gamecore/maze/formats/picture/signs.h"
#include "gamecore/maze/model/disjoint_sets.h"
#include "gamecore/maze/model/plane.h"

namespace puzzlebox::maze::scan {
namespace {

enum Progress : std::uint8_t { NoGrid = 1, NoOutline, TooUnclear, NoCorridors, TooLarge };

Refusal offGrid() {
    return {FileText::tr("Its walls do not lie on an even grid of squares."), NoGrid};
}

/// A grid twice as fine as the maze's fits it too, but every other line of that is empty.
bool usesItsLines(const Survey& survey) {
    std::vector<bool> isUsed(survey.size.columns + survey.size.rows);
    for (int y = 0; y < survey.size.rows; ++y)
        for (int x = 1 - y % 2; x < survey.size.columns; x += 2)
            if (survey.at({x, y}).isSolid)
                isUsed[y % 2 == 0 ? survey.size.columns + y : x] = true;
    return static_cast<double>(std::ranges::count(isUsed, true)) >
           0.7 * (static_cast<double>(isUsed.size()) / 2 + 1);
}

/// So does it where a route in the walls' colour fills those lines. Then many posts are bare, but no true
/// one.
bool hasOnlyHalfItsPosts(const Survey& survey) {
    if (survey.size.columns % 4 != 1 || survey.size.rows % 4 != 1)
        return false;
    int bare = 0;
    for (int y = 2; y < survey.size.rows - 1; y += 2)
        for (int x = 2; x < survey.size.columns - 1; x += 2)
            if (survey.isBarePost({x, y}))
                bare += x % 4 == 0 && y % 4 == 0 ? -8 : 1;
    return bare > 3 + survey.size.cells() / 40;
}

/// Scaling a picture by a little repeats some of its rows and columns, which are then no blocks of their own.
bool repeatsItsLines(const Survey& survey) {
    const auto repeats = [&](Point along, Point across, int length, int count) {
        int found = 0;
        for (int line = 1; line < count; ++line) {
            Point at{across.x * line, across.y * line};
            int place = 0;
            for (; place < length && survey.at(at).isSolid == survey.at(at - across).isSolid; ++place)
                at = at + along;
            found += place == length ? 1 : 0;
        }
        return found > 0 && length > 12;
    };
    const auto [columns, rows] = survey.size;
    return repeats({1, 0}, {0, 1}, columns, rows) && repeats({0, 1}, {1, 0}, rows, columns);
}

bool isSmeared(const Survey& survey) {
    return std::ranges::count_if(survey.patches, [](Patch patch) { return patch.isFaint; }) >
           survey.size.cells() / 20;
}

/// Without posts, nothing but its sharpness tells that each pixel of a tiny picture is a block.
bool isOfSmearedPixels(const Survey& survey, const PictureGrid& grid) {
    return grid.boxOf({1, 1}).width() < 1.1 && (isSmeared(survey) || repeatsItsLines(survey));
}

std::optional<Refusal> checkCorridors(const Maze& maze, bool hasPosts) {
    const int cells = maze.cellCount();
    DisjointSets parts(maze.lattice.cells());
    int passages = 0;
    int largest = 1;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        forEachSide(maze.open[cell] & forwardSides, [&](int side) {
            ++passages;
            parts.join(cell, maze.lattice.neighbour(cell, side));
            largest = std::max(largest, parts.sizeOf(cell));
        });
    if (passages < 0.35 * cells)
        return Refusal{{}, NoCorridors};
    const bool branches = std::ranges::any_of(maze.open, [](Sides sides) { return countOf(sides) > 2; });
    if (passages < 0.7 * cells || largest < (hasPosts ? 0.34 : 0.95) * cells ||
        (!branches && maze.deadEndCount() == 0))
        return Refusal{FileText::tr("Its lines make closed boxes, not the corridors of a maze."), NoOutline};
    if (!hasPosts && 10 * cells < 3 * maze.lattice.cells())
        return offGrid();
    if (passages > (hasPosts ? 1.6 : 1.25) * cells || (!hasPosts && !branches))
        return Refusal{FileText::tr("It has too few walls to be a maze."), NoOutline};
    return std::nullopt;
}

/// The middle of a block, in cells.
QPointF placeOf(const Survey& survey, Point block) {
    return survey.hasPosts ? QPointF(block.x, block.y) / 2 : QPointF(block.x + 0.5, block.y + 0.5);
}

Tracing tracingOf(const Survey& survey, const PictureGrid& grid, Size cells) {
    Tracing tracing{cells, {}};
    const std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    std::ranges::transform(corners, tracing.corners.begin(), [&](Point corner) {
        const QRectF box = grid.boxOf(
            survey.origin + Point{corner.x * (survey.size.columns - 1), corner.y * (survey.size.rows - 1)});
        return grid.slant().pixelOf(
            survey.hasPosts ? box.center()
                            : box.topLeft() + QPointF(corner.x * box.width(), corner.y * box.height()));
    });
    for (int block = 0; block < survey.size.cells(); ++block)
        if (survey.patches[block].isUnclear)
            tracing.doubts.push_back(placeOf(survey, survey.size.pointOf(block)));
    return tracing;
}

bool hasOpenRing(const Survey& survey) {
    const std::vector<Point> ring = Blocks({survey.size.columns - 2, survey.size.rows - 2}).border();
    return std::ranges::count_if(ring, [&](Point at) { return survey.at(at + Point{1, 1}).isSolid; }) <= 2;
}

bool fitsGrid(const Survey& survey, const PictureGrid& grid) {
    if (survey.hasPosts)
        return usesItsLines(survey) && !hasOnlyHalfItsPosts(survey);
    return grid.isEven() && !isOfSmearedPixels(survey, grid);
}

/// So many marks are walls that lie off the grid.
bool areTooMany(const std::vector<Point>& marks, const Survey& survey, int cells) {
    const auto dark =
        std::ranges::count_if(marks, [&](Point mark) { return survey.at(mark).hue == Hue::Wall; });
    return std::ssize(marks) > std::min(cells / 4, 20 + cells / 50) || dark > 2 + cells / 20;
}

/// Many a letter, digit or icon is like a tiny maze, so that is believed only if it is large and clear.
bool mayBeAnIcon(const Reading& reading, const Survey& survey, const Inks& inks) {
    const Tracing& tracing = reading.tracing;
    const bool isBlurred =
        reading.hasThinWalls ? survey.floorPixels < 8 && !inks.isEvenlyLit() : isSmeared(survey);
    return reading.maze.cellCount() < 16 && (!tracing.doubts.empty() || isBlurred ||
                                             4 * normOf(tracing.corners[2] - tracing.corners[0]) <
                                                 std::hypot(inks.size().columns, inks.size().rows));
}

void doubtCell(Reading& reading, int cell) {
    const Point at = reading.tracing.size.pointOf(cell);
    reading.tracing.doubts.emplace_back(at.x + 0.5, at.y + 0.5);
}

/// A mark that is larger than its cell can pass for walls all round it.
void doubtWalledInEnds(Reading& reading) {
    const Maze& maze = reading.maze;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        if (maze.open[cell] == 0 && (cell == maze.start || maze.isGoal(cell)))
            doubtCell(reading, cell);
}

/// In a photo, an end that was not found may only be too faint, and an odd gap a fault of the light.
void doubtEnds(Reading& reading, const ChosenEnds& ends, size_t gaps, bool isOrderClear) {
    const auto doubt = [&](int cell) { doubtCell(reading, cell); };
    if (!ends.start || (!isOrderClear && gaps < 2))
        doubt(reading.maze.start);
    if (ends.goals.empty() || (gaps != 0 && gaps != 2))
        std::ranges::for_each(reading.maze.goals, doubt);
}

std::variant<Reading, Refusal> readGrid(const Inks& inks, const Drawing& drawing, const PictureGrid& grid) {
    // The grid may still hold a row or two of something that touches the maze.
    if (std::max(grid.size().columns, grid.size().rows) > Blocks::largestSide + 4)
        return Refusal{tooLarge().message, TooLarge};
    Survey survey = surveyOf(inks, grid);
    const bool isThin = grid.hasThinWalls();
    if (!fitsGrid(survey, grid))
        return offGrid();
    auto gaps = cutToOutline(survey, isThin);
    if (!gaps)
        return Refusal{gaps.error().message, NoOutline};
    if ((drawing.hasOutlier && gaps->size() != 2) || (isThin && wallsLeadingAway(inks, grid, survey) > 1))
        return offGrid();

    std::vector<Point> marks = findMarks(survey);
    const bool isOrderClear = orderByLetters(marks, survey, inks, grid);
    orderByArrows(*gaps, survey, inks, grid);
    const ChosenEnds ends = chooseEnds(survey, *gaps, marks);
    Blocks blocks = survey.blocks();
    blocks.start = ends.start;
    blocks.goals = ends.goals;
    auto maze = survey.hasPosts ? mazeBetweenPosts(blocks, Ends::Corners) : mazeOf(blocks);
    if (!maze)
        return Refusal{maze.error().message,
                       maze.error().message == tooLarge().message ? TooLarge : NoOutline};
    if (auto refusal = checkCorridors(*maze, survey.hasPosts))
        return *refusal;
    const int cells = maze->cellCount();
    if (areTooMany(ends.unexplained, survey, cells))
        return offGrid();

    Tracing tracing = tracingOf(survey, grid, maze->lattice.size());
    if (std::ssize(tracing.doubts) > (survey.hasPosts ? 1 + cells / 8 : cells / 300))
        return Refusal{FileText::tr("Too many of its walls are unclear. Try a larger or sharper picture."),
                       TooUnclear};
    for (const Point mark : ends.unexplained)
        tracing.doubts.push_back(placeOf(survey, mark));
    Reading reading{*std::move(maze), std::move(tracing), !isThin && survey.hasPosts && hasOpenRing(survey),
                    isThin};
    if (inks.isRelit() || !grid.slant().isUpright() || (gaps->size() > 2 && !marks.empty()))
        doubtEnds(reading, ends, gaps->size(), isOrderClear);
    doubtWalledInEnds(reading);
    if (mayBeAnIcon(reading, survey, inks))
        return offGrid();
    return reading;
}

} // namespace

std::variant<Reading, Refusal> readDrawing(const Inks& inks, const Drawing& drawing) {
    std::optional<Reading> best;
    Refusal nearest = offGrid();

    for (const auto& rhythms : rhythmsOf(drawing)) {
        const auto grid = PictureGrid::of(drawing, rhythms);
        auto found = grid ? readGrid(inks, drawing, *grid) : offGrid();
        if (auto* reading = std::get_if<Reading>(&found)) {
            if (!best || reading->tracing.doubts.size() < best->tracing.doubts.size())
                best = std::move(*reading);
        } else if (std::get<Refusal>(found).progress > nearest.progress) {
            nearest = std::get<Refusal>(found);
        }
        if (best ? best->tracing.doubts.empty() : nearest.progress == TooLarge)
            break;
    }
    if (best)
        return *std::move(best);
    return nearest;
}

} // namespace puzzlebox::maze::scan
