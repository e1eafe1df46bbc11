#include "gamecore/maze/formats/picture/marks.h"

namespace puzzlebox::maze::scan {
namespace {

using Points = std::vector<Point>;

constexpr size_t mostRedGoals = 16;

bool isStained(const Survey& survey, Point block) {
    return survey.isOpen(block) && survey.at(block).hue != Hue::None;
}

bool isOnBorder(const Survey& survey, Point block) {
    return block.x == 0 || block.y == 0 || block.x == survey.size.columns - 1 ||
           block.y == survey.size.rows - 1;
}

/// The marked blocks that are joined to `first`.
Points stainFrom(const Survey& survey, Point first, std::vector<bool>& isSeen) {
    Points stain{first};
    isSeen[survey.size.cellAt(first)] = true;
    for (size_t index = 0; index < stain.size(); ++index)
        for (const Point way : fourWays)
            if (const Point next = stain[index] + way;
                isStained(survey, next) && !isSeen[survey.size.cellAt(next)]) {
                isSeen[survey.size.cellAt(next)] = true;
                stain.push_back(next);
            }
    return stain;
}

std::ptrdiff_t waysOn(const Survey& survey, Point cell) {
    return std::ranges::count_if(fourWays, [&](Point way) {
        return isStained(survey, cell + way) && (!survey.hasPosts || isStained(survey, cell + way + way));
    });
}

bool isRouteEnd(const Survey& survey, Point cell) {
    return waysOn(survey, cell) < 2;
}

bool isRoute(const Survey& survey, const Points& cells) {
    if (cells.size() < 3 || std::ranges::none_of(cells, [&](Point cell) { return isRouteEnd(survey, cell); }))
        return false;
    // Dark lines that branch are walls off the grid.
    if (std::ranges::any_of(
            cells, [&](Point cell) { return survey.at(cell).hue == Hue::Wall && waysOn(survey, cell) > 2; }))
        return false;
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Point::y);
    return right.x - left.x + bottom.y - top.y >= 3 * survey.step() ||
           std::ranges::count_if(cells, [&](Point cell) { return survey.at(cell).isFigure; }) == 2;
}

/// Its ends, and whatever lies on it in another colour.
Points marksOnRoute(const Survey& survey, Points cells) {
    std::array<int, hueCount> counts{};
    for (const Point cell : cells)
        counts[static_cast<int>(survey.at(cell).hue)] += survey.at(cell).isFigure ? 0 : 1;
    const auto hue = static_cast<Hue>(std::ranges::max_element(counts) - counts.begin());
    std::erase_if(cells, [&](Point cell) {
        const Patch& patch = survey.at(cell);
        return !patch.isFigure && !isRouteEnd(survey, cell) && (patch.hue == hue || patch.hue == Hue::Wall);
    });
    return cells;
}

/// The edge of a mark may reach into the next cell.
bool isSpill(const Survey& survey, Point cell) {
    const Patch& patch = survey.at(cell);
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            if (const Point other = cell + Point{x * survey.step(), y * survey.step()};
                survey.isOpen(other) && survey.at(other).hue == patch.hue &&
                survey.at(other).percent > std::max(50, 2 * patch.percent))
                return true;
    return false;
}

/// A mark that covers one side of its cell covers them all, so a wall that shows on another proves it a halo.
bool isSeeThrough(const Survey& survey, const Points& cells) {
    constexpr double roomForAMark = 12;
    return survey.floorPixels >= roomForAMark && cells.size() == 1 &&
           std::ranges::any_of(fourWays, [&](Point way) { return survey.at(cells.front() + way).isSolid; });
}

Points marksIn(Survey& survey, const Points& stain) {
    Points cells;
    std::ranges::copy_if(stain, std::back_inserter(cells), [&](Point block) { return survey.isCell(block); });
    if (isRoute(survey, cells))
        return marksOnRoute(survey, cells);
    const bool isBlank = cells.empty();
    std::erase_if(cells, [&](Point cell) { return isSpill(survey, cell); });
    for (const Point block : stain) {
        Patch& patch = survey.at(block);
        if (!survey.isCell(block) && !isOnBorder(survey, block) &&
            ((patch.isCovered && !isSeeThrough(survey, cells)) || (patch.isCrossed && isBlank))) {
            patch.isUnclear = true;
            // A line of colour from post to post, with no mark beside it, is likelier a wall.
            patch.isSolid = patch.isCovered && isBlank;
        }
    }
    // A colour in a gap of the border speaks for the cell inside.
    if (const Point gap = stain.front();
        isBlank && isOnBorder(survey, gap) && survey.at(gap).hue != Hue::Wall)
        for (const Point way : fourWays)
            if (survey.isOpen(gap + way) && survey.isCell(gap + way)) {
                survey.at(gap + way).hue = survey.at(gap).hue;
                return {gap + way};
            }
    return cells;
}

/// Low for a start, and high for a goal.
int rankOf(const Patch& patch) {
    if (patch.isFigure)
        return patch.hue == Hue::Blue ? 0 : hueCount;
    return static_cast<int>(patch.hue == Hue::None ? Hue::Wall : patch.hue);
}

bool holds(const Points& places, Point place) {
    return std::ranges::find(places, place) != places.end();
}

} // namespace

std::vector<Point> findMarks(Survey& survey) {
    Points marks;
    std::vector<bool> isSeen(survey.size.cells());
    for (int index = 0; index < survey.size.cells(); ++index)
        if (const Point block = survey.size.pointOf(index); isStained(survey, block) && !isSeen[index])
            std::ranges::copy(marksIn(survey, stainFrom(survey, block, isSeen)), std::back_inserter(marks));
    std::ranges::sort(marks, {}, [&](Point mark) { return survey.size.cellAt(mark); });
    marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
    return marks;
}

ChosenEnds chooseEnds(const Survey& survey, const std::vector<Point>& gaps, std::vector<Point> marks) {
    const auto rank = [&](Point cell) { return rankOf(survey.at(cell)); };
    const auto isRed = [&](Point cell) { return survey.at(cell).hue == Hue::Red; };
    Points ends = gaps;
    if (gaps.size() < 2) {
        if (marks.size() >= 2)
            ends.clear();
        std::ranges::copy_if(marks, std::back_inserter(ends),
                             [&](Point mark) { return ends.size() != 1 || ends[0] != mark; });
    }
    // The colour at one gap alone says nothing: a red arrow may well point in.
    if (gaps.size() < 2 || (isRed(gaps.front()) && rank(gaps.back()) <= static_cast<int>(Hue::Green)))
        std::ranges::stable_sort(ends, {}, rank);
    ChosenEnds chosen;
    if (ends.size() == 1 && isRed(ends.front())) {
        chosen.goals = ends;
    } else if (!ends.empty()) {
        chosen.start = ends.front();
        chosen.goals.assign(ends.begin() + 1, ends.end());
    }
    // Several goals are all red, like the middle of a contest's maze.
    if (gaps.size() < 2 && ends.size() > 2 &&
        (isRed(ends.front()) || !isRed(ends[1]) || rank(ends[1]) != rank(ends.back()) ||
         ends.size() > mostRedGoals + 1))
        chosen.goals = {ends.back()};
    std::erase_if(marks, [&](Point mark) { return mark == chosen.start || holds(chosen.goals, mark); });
    chosen.unexplained = std::move(marks);
    return chosen;
}

} // namespace puzzlebox::maze::scan
