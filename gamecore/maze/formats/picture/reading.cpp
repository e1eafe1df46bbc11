// A drawing is read only if a grid explains it block by block, and what that gives is like a maze: closed
// all round, with many walls and long corridors. Tables, crosswords, barcodes and pixel art are not.
#include "gamecore/maze/formats/picture/reading.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/formats/picture/marks.h"
#include "gamecore/maze/formats/picture/outline.h"
#include "gamecore/maze/model/disjoint_sets.h"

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

/// Two letters in the walls' colour are told apart by their shapes.
void putLettersInOrder(std::vector<Point>& marks, const Survey& survey, const Inks& inks,
                       const PictureGrid& grid) {
    if (marks.size() == 2 && survey.at(marks[0]).hue == Hue::Wall && survey.at(marks[1]).hue == Hue::Wall &&
        stemOf(inks, grid, survey.origin + marks[1]) < stemOf(inks, grid, survey.origin + marks[0]) - 0.06)
        std::swap(marks[0], marks[1]);
}

bool hasOpenRing(const Survey& survey) {
    const std::vector<Point> ring = Blocks({survey.size.columns - 2, survey.size.rows - 2}).border();
    return std::ranges::count_if(ring, [&](Point at) { return survey.at(at + Point{1, 1}).isSolid; }) <= 2;
}

std::variant<Reading, Refusal> readGrid(const Inks& inks, const Drawing& drawing, const PictureGrid& grid) {
    // The grid may still hold a row or two of something that touches the maze.
    if (std::max(grid.size().columns, grid.size().rows) > Blocks::largestSide + 4)
        return Refusal{tooLarge().message, TooLarge};
    Survey survey = surveyOf(inks, grid);
    if (survey.hasPosts ? !usesItsLines(survey) || hasOnlyHalfItsPosts(survey) : !grid.isEven())
        return offGrid();
    const auto gaps = cutToOutline(survey, grid.hasThinWalls());
    if (!gaps)
        return Refusal{gaps.error().message, NoOutline};
    if ((drawing.hasOutlier && gaps->size() != 2) ||
        (grid.hasThinWalls() && wallsLeadingAway(inks, grid, survey) > 1))
        return offGrid();

    std::vector<Point> marks = findMarks(survey);
    putLettersInOrder(marks, survey, inks, grid);
    const ChosenEnds ends = chooseEnds(survey, *gaps, marks);
    Blocks blocks = survey.blocks();
    blocks.start = ends.start;
    blocks.goals = ends.goals;
    auto maze = survey.hasPosts ? mazeBetweenPosts(blocks, Ends::Corners) : mazeOf(blocks);
    if (!maze)
        return Refusal{maze.error().message,
                       std::min(survey.size.columns, survey.size.rows) > largestSide ? TooLarge : NoOutline};
    if (auto refusal = checkCorridors(*maze, survey.hasPosts))
        return *refusal;

    Tracing tracing = tracingOf(survey, grid, maze->lattice.size());
    const auto cells = static_cast<size_t>(maze->cellCount());
    const auto dark =
        std::ranges::count_if(ends.unexplained, [&](Point mark) { return survey.at(mark).hue == Hue::Wall; });
    if (ends.unexplained.size() > std::min(cells / 4, 20 + cells / 50) || dark > 2 + maze->cellCount() / 20)
        return offGrid();
    if (tracing.doubts.size() > (survey.hasPosts ? 1 + cells / 8 : cells / 300))
        return Refusal{FileText::tr("Too many of its walls are unclear. Try a larger or sharper picture."),
                       TooUnclear};
    for (const Point mark : ends.unexplained)
        tracing.doubts.push_back(placeOf(survey, mark));
    // In a photo, an end that was not found may only be too faint.
    const auto doubt = [&](int cell) {
        const Point at = tracing.size.pointOf(cell);
        tracing.doubts.emplace_back(at.x + 0.5, at.y + 0.5);
    };
    if (inks.isRelit() || !grid.slant().isUpright() || (gaps->size() > 2 && !marks.empty())) {
        if (!ends.start)
            doubt(maze->start);
        if (ends.goals.empty() || gaps->size() > 2)
            std::ranges::for_each(maze->goals, doubt);
    }
    return Reading{*std::move(maze), std::move(tracing),
                   !grid.hasThinWalls() && survey.hasPosts && hasOpenRing(survey), grid.hasThinWalls()};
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
