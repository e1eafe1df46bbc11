#include "gamecore/maze/formats/picture/outline.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/model/disjoint_sets.h"

#include <map>

namespace puzzlebox::maze::scan {
namespace {

constexpr size_t mostGaps = 4;
constexpr Patch outsidePatch{.isSolid = true};

Error noOuterWall() {
    return {FileText::tr("It has no outer wall that is closed but for a few gaps.")};
}

/// The share of solid blocks in the ring that lies `depth` inside the edge.
double solidShareOfRing(const Survey& survey, int depth) {
    const std::vector<Point> ring =
        Blocks({survey.size.columns - 2 * depth, survey.size.rows - 2 * depth}).border();
    const auto solid = std::ranges::count_if(
        ring, [&](Point place) { return survey.at(place + Point{depth, depth}).isSolid; });
    return static_cast<double>(solid) / static_cast<double>(ring.size());
}

template <typename Visit>
void forEachCell(const Survey& survey, Visit visit) {
    for (int y = 1; y < survey.size.rows; y += 2)
        for (int x = 1; x < survey.size.columns; x += 2)
            visit(Point{x, y});
}

/// Corridors have few bare posts, and the space around a maze has no other.
bool isBesideBarePost(const Survey& survey, Point cell) {
    return std::ranges::any_of(std::array<Point, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}},
                               [&](Point corner) { return survey.isBarePost(cell + corner); });
}

/// Which cells lie around the maze, by block.
class Surroundings {
public:
    explicit Surroundings(const Survey& survey) : survey_(survey), isOutside_(survey.size.cells()) {}

    bool has(Point cell) const {
        return !survey_.size.contains(cell) || isOutside_[survey_.size.cellAt(cell)];
    }
    bool opensOut(Point cell, Point way) const { return survey_.isOpen(cell + way) && has(cell + way + way); }
    void add(Point cell) { isOutside_[survey_.size.cellAt(cell)] = true; }

    /// Takes in the open space that can be reached from beyond the edge without entering a corridor.
    void addOpenSpace() {
        std::vector<Point> waiting;
        forEachCell(survey_, [&](Point cell) { waiting.push_back(cell); });
        while (!waiting.empty()) {
            const Point cell = waiting.back();
            waiting.pop_back();
            if (has(cell) || std::ranges::none_of(fourWays, [&](Point way) { return opensOut(cell, way); }) ||
                !isBesideBarePost(survey_, cell))
                continue;
            add(cell);
            for (const Point way : fourWays)
                waiting.push_back(cell + way + way);
        }
    }

private:
    const Survey& survey_;
    std::vector<bool> isOutside_;
};

/// Cells that passages join.
struct Region {
    std::vector<Point> cells;
    int gaps = 0;
    bool isMarked = false;
    bool isAllOpenSpace = true;
};

/// The largest first.
std::vector<Region> regionsOf(const Survey& survey, const Surroundings& outside) {
    const Size cells{survey.size.columns / 2, survey.size.rows / 2};
    const auto numberOf = [&](Point cell) { return cells.cellAt({cell.x / 2, cell.y / 2}); };
    DisjointSets sets(cells.cells());
    forEachCell(survey, [&](Point cell) {
        for (const Point way : {Point{1, 0}, Point{0, 1}})
            if (!outside.has(cell) && survey.isOpen(cell + way) && !outside.has(cell + way + way))
                sets.join(numberOf(cell), numberOf(cell + way + way));
    });
    std::map<int, Region> byRoot;
    forEachCell(survey, [&](Point cell) {
        if (outside.has(cell))
            return;
        Region& region = byRoot[sets.rootOf(numberOf(cell))];
        region.cells.push_back(cell);
        region.gaps += static_cast<int>(
            std::ranges::count_if(fourWays, [&](Point way) { return outside.opensOut(cell, way); }));
        region.isMarked = region.isMarked || survey.at(cell).hue != Hue::None;
        region.isAllOpenSpace = region.isAllOpenSpace && isBesideBarePost(survey, cell);
    });
    std::vector<Region> regions;
    regions.reserve(byRoot.size());
    for (auto& [root, region] : byRoot)
        regions.push_back(std::move(region));
    std::ranges::stable_sort(regions, std::greater(),
                             [](const Region& region) { return region.cells.size(); });
    return regions;
}

/// A gap that is several cells wide, or that turns a corner, counts once.
std::vector<Point> gapCells(const Survey& survey, const Surroundings& outside) {
    std::vector<Point> cells;
    for (const Point way : fourWays)
        forEachCell(survey, [&](Point cell) {
            const Point back{-std::abs(way.y), -std::abs(way.x)};
            const Point before = cell + back + back;
            if (!outside.has(cell) && outside.opensOut(cell, way) && cells.size() <= mostGaps &&
                (outside.has(before) || !survey.isOpen(cell + back) || !outside.opensOut(before, way)) &&
                std::ranges::find(cells, cell) == cells.end())
                cells.push_back(cell);
        });
    return cells;
}

int wallsOutside(const Survey& survey, const Surroundings& outside) {
    int count = 0;
    forEachCell(survey, [&](Point cell) {
        for (const Point way : {Point{1, 0}, Point{0, 1}})
            count +=
                outside.has(cell) && outside.has(cell + way + way) && survey.at(cell + way).isSolid ? 1 : 0;
    });
    return count;
}

/// Crops the survey to the maze, and gives how far its blocks have moved.
Point fillOutside(Survey& survey, const Surroundings& outside) {
    Point first{survey.size.columns, survey.size.rows};
    Point last;
    forEachCell(survey, [&](Point cell) {
        if (!outside.has(cell)) {
            first = {std::min(first.x, cell.x - 1), std::min(first.y, cell.y - 1)};
            last = {std::max(last.x, cell.x + 1), std::max(last.y, cell.y + 1)};
            return;
        }
        survey.at(cell) = outsidePatch;
        for (const Point way : fourWays) {
            Patch& side = survey.at(cell + way);
            side = {.isSolid = true, .isUnclear = side.isUnclear && !outside.has(cell + way + way)};
        }
    });
    survey.crop(first, last);
    return first;
}

Result<std::vector<Point>> cutBetweenPosts(Survey& survey, bool isRectangle, bool mayHaveAnyShape) {
    Surroundings outside(survey);
    std::vector<Region> regions = regionsOf(survey, outside);
    // Where the maze is closed, the space around it is not joined to it. Otherwise it has to be told apart.
    if (!isRectangle) {
        outside.addOpenSpace();
        regions = regionsOf(survey, outside);
    }
    if (regions.empty() || (!isRectangle && regions.front().gaps > 2))
        return noOuterWall();
    const Region& main = regions.front();
    // A notch in the outline is a pocket that opens outward, beside a maze that has its two ends already.
    if (mayHaveAnyShape && (!isRectangle || main.gaps >= 2 || (main.gaps == 0 && main.isMarked)))
        for (const Region& region : std::span(regions).subspan(1))
            if (!region.isMarked && (region.gaps > 0 || (!isRectangle && region.isAllOpenSpace)))
                for (const Point cell : region.cells)
                    outside.add(cell);
    // A shape is only believed if it is whole and has both its ends.
    if (!isRectangle && ((main.gaps < 2 && !main.isMarked) ||
                         std::ranges::any_of(std::span(regions).subspan(1), [&](const Region& region) {
                             return !outside.has(region.cells.front()) && region.gaps > 0;
                         })))
        return noOuterWall();
    if (wallsOutside(survey, outside) > 2)
        return noOuterWall();
    std::vector<Point> gaps = gapCells(survey, outside);
    const Point moved = fillOutside(survey, outside);
    for (Point& gap : gaps)
        gap = gap - moved;
    return gaps;
}

} // namespace

Result<std::vector<Point>> cutToOutline(Survey& survey, bool mayHaveAnyShape) {
    if (std::min(survey.size.columns, survey.size.rows) < 5)
        return Error{FileText::tr("It has too few walls to be a maze.")};
    const std::vector<Point> gaps = survey.blocks().gaps();
    const bool hasWideGaps =
        survey.hasPosts && gaps.size() <= 2 * mostGaps && gapCells(survey, Surroundings(survey)).size() == 2;
    const bool isRectangle = solidShareOfRing(survey, 0) >= 0.8 && (gaps.size() <= mostGaps || hasWideGaps);
    if (!isRectangle && !mayHaveAnyShape)
        return noOuterWall();
    // A page's frame has no gaps and no wall joins it, and without posts a margin may be taken for the wall.
    const double inside = solidShareOfRing(survey, 1);
    if (survey.hasPosts ? inside == 0 && gaps.empty() : inside < 0.05 || inside > 0.7)
        return Error{FileText::tr("It has a frame, but no maze directly inside it.")};
    return survey.hasPosts ? cutBetweenPosts(survey, isRectangle, mayHaveAnyShape) : gaps;
}

} // namespace puzzlebox::maze::scan
