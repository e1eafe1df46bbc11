#include "gamecore/maze/formats/blocks.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/model/maze_json.h"

namespace puzzlebox::maze {
namespace {

using Cells = std::vector<int>;

Cells middleCells(Size size) {
    Cells cells;
    for (int y = (size.rows - 1) / 2; y <= size.rows / 2; ++y)
        for (int x = (size.columns - 1) / 2; x <= size.columns / 2; ++x)
            cells.push_back(size.cellAt({x, y}));
    return cells;
}

/// Marks count first, then gaps in the border, then custom. `isFloor` is by cell.
Result<> placeEnds(Maze& maze, const Blocks& blocks, int step, const std::vector<bool>& isFloor, Ends ends) {
    const Size size = maze.lattice.size();
    const auto cellOf = [&](Point block) {
        return size.cellAt(
            {std::min(block.x / step, size.columns - 1), std::min(block.y / step, size.rows - 1)});
    };
    const auto cellsOf = [&](const std::vector<Point>& places) {
        Cells cells;
        for (const Point place : places)
            if (isFloor[cellOf(place)])
                cells.push_back(cellOf(place));
        return cells;
    };
    if (std::ranges::count(isFloor, true) < 2)
        return Error{FileText::tr("A maze needs at least two open cells.")};
    const auto first = static_cast<int>(std::ranges::find(isFloor, true) - isFloor.begin());
    const auto last =
        static_cast<int>(isFloor.rend() - std::find(isFloor.rbegin(), isFloor.rend(), true)) - 1;
    const int bottomLeft = size.cellAt({0, size.rows - 1});

    Cells gaps = cellsOf(blocks.gaps());
    maze.goals = cellsOf(blocks.goals);
    Cells starts = blocks.start ? cellsOf({*blocks.start}) : Cells();
    const bool isMarked = !starts.empty();
    starts.insert(starts.end(), gaps.begin(), gaps.end());
    starts.insert(starts.end(),
                  {ends == Ends::Contest && isFloor[bottomLeft] ? bottomLeft : first, first, last});
    const auto start = isMarked
                           ? starts.begin()
                           : std::ranges::find_if_not(starts, [&](int cell) { return maze.isGoal(cell); });
    maze.start = start != starts.end() ? *start : first;

    const bool wantsMiddle = ends == Ends::Contest && gaps.empty();
    for (const Cells& next :
         {maze.goals, gaps, wantsMiddle ? middleCells(size) : Cells(), Cells{last}, Cells{first}}) {
        maze.goals = next;
        std::erase_if(maze.goals, [&](int cell) { return cell == maze.start || !isFloor[cell]; });
        if (!maze.goals.empty())
            break;
    }
    std::ranges::sort(maze.goals);
    maze.goals.erase(std::unique(maze.goals.begin(), maze.goals.end()), maze.goals.end());
    if (std::ssize(maze.goals) > largestSide)
        return tooManyGoals();
    return {};
}

/// Takes away what is not floor. A cell exists only beside another, so a lone one keeps a walled neighbour.
void cutToFloor(Maze& maze, const std::vector<bool>& isFloor) {
    std::vector<bool> kept = isFloor;
    Cells ends = maze.goals;
    ends.push_back(maze.start);
    for (const int cell : ends) {
        bool isAlone = true;
        forEachSide(maze.inner[cell],
                    [&](int side) { isAlone = isAlone && !kept[maze.lattice.neighbour(cell, side)]; });
        if (isAlone)
            kept[maze.lattice.neighbour(cell, std::countr_zero(maze.inner[cell]))] = true;
    }
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        if (!kept[cell])
            maze.cutAway(cell);
}

/// `step` is the distance from one cell's block to the next one's: 2 between posts, and otherwise 1.
Result<Maze> mazeWithStep(const Blocks& blocks, int step, Ends ends) {
    const Size size{blocks.size.columns / step, blocks.size.rows / step};
    if (std::max(size.columns, size.rows) > largestSide)
        return tooLarge();
    if (std::min(size.columns, size.rows) < 2)
        return Error{FileText::tr("A maze needs at least 2 columns and 2 rows of cells.")};
    const auto blockOf = [&](int cell) {
        const Point at = size.pointOf(cell);
        return Point{at.x * step + step - 1, at.y * step + step - 1};
    };
    std::vector<bool> isFloor(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell)
        isFloor[cell] = !blocks.isSolid(blockOf(cell));
    Maze maze(Lattice(Shape::Square, size));
    if (const auto done = placeEnds(maze, blocks, step, isFloor, ends); !done)
        return done.error();
    cutToFloor(maze, isFloor);
    for (int cell = 0; cell < size.cells(); ++cell)
        forEachSide(isFloor[cell] ? maze.inner[cell] & forwardSides : 0, [&](int side) {
            if (isFloor[maze.lattice.neighbour(cell, side)] &&
                !blocks.isSolid(blockOf(cell) + (side == East ? Point{1, 0} : Point{0, 1})))
                maze.carve(cell, side);
        });
    return maze;
}

} // namespace

bool Blocks::hasPosts() const {
    if (size.columns % 2 == 0 || size.rows % 2 == 0 || std::min(size.columns, size.rows) < 5)
        return false;
    for (int y = 0; y < size.rows; ++y)
        for (int x = y % 2; x < size.columns; x += 2)
            if (isSolid({x, y}) != (y % 2 == 0))
                return false;
    return true;
}

std::vector<Point> Blocks::border() const {
    std::vector<Point> places;
    const auto addRow = [&](int y) {
        for (int x = 0; x < size.columns; ++x)
            places.push_back({x, y});
    };
    addRow(0);
    for (const int x : {0, size.columns - 1})
        for (int y = 1; y < size.rows - 1; ++y)
            places.push_back({x, y});
    addRow(size.rows - 1);
    return places;
}

std::vector<Point> Blocks::gaps() const {
    const std::vector<Point> places = border();
    // A grid that is mostly open at its edge has no border to have gaps in.
    if (2 * std::ranges::count_if(places, [this](Point place) { return isSolid(place); }) <
        std::ssize(places))
        return {};
    const auto touch = [](Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1; };
    std::vector<Point> middles;
    for (size_t at = 0; at < places.size(); ++at) {
        if (isSolid(places[at]))
            continue;
        const size_t first = at;
        while (at + 1 < places.size() && !isSolid(places[at + 1]) && touch(places[at], places[at + 1]))
            ++at;
        middles.push_back(places[(first + at) / 2]);
    }
    return middles;
}

Error tooLarge() {
    return {FileText::tr("The maze is larger than the limit of %1×%1 cells.").arg(largestSide)};
}

Error tooManyGoals() {
    return {FileText::tr("The maze has more goals than the limit of %1.").arg(largestSide)};
}

Result<Maze> mazeBetweenPosts(const Blocks& blocks, Ends ends) {
    return mazeWithStep(blocks, 2, ends);
}

Result<Maze> mazeOf(const Blocks& blocks) {
    return mazeWithStep(blocks, blocks.hasPosts() ? 2 : 1, Ends::Corners);
}

Result<Imported> importedOf(const Result<Maze>& maze) {
    if (!maze)
        return maze.error();
    return Imported{toJson(*maze)};
}

} // namespace puzzlebox::maze
