#include "gamecore/maze/formats/picture/signs.h"

#include "gamecore/maze/formats/picture/probe.h"

#include <numeric>

namespace puzzlebox::maze::scan {
namespace {

/// The shape of a mark in the walls' colour.
struct Glyph {
    /// How far its left edge is set in, as a share of its width: below the middle for S, at the top for A.
    double inset = 0;
    bool isDot = false;
};

Glyph glyphIn(const Inks& inks, const PictureGrid& grid, Point cell) {
    const QRectF box = grid.boxOf(cell);
    const Comb across(box.left(), box.right(), 0.17, 48);
    const Comb down(box.top(), box.bottom(), 0.17, 48);
    const Size size{across.count, down.count};
    std::vector<float> depths(size.cells());
    for (int index = 0; index < size.cells(); ++index)
        depths[index] = inkAt(inks, grid, {across[size.pointOf(index).x], down[size.pointOf(index).y]}).depth;
    // The strokes of a small letter are paler than a wall.
    const double least = 0.45 * std::ranges::max(depths);
    std::vector<int> lefts;
    int right = 0;
    int inked = 0;
    for (int index = 0, lastRow = -1; index < size.cells(); ++index)
        if (const Point at = size.pointOf(index); depths[index] > least) {
            ++inked;
            right = std::max(right, at.x);
            if (std::exchange(lastRow, at.y) != at.y)
                lefts.push_back(at.x);
        }
    const auto height = static_cast<int>(lefts.size());
    if (height < 4)
        return {.isDot = true};
    const int left = std::ranges::min(lefts);
    const double width = right - left + 1;
    const int quarter = height / 4;
    std::vector<int> lower(lefts.begin() + height / 2, lefts.begin() + height * 4 / 5);
    std::ranges::sort(lower);
    const int belowMiddle = lower[lower.size() * 2 / 3];
    const int atTop =
        std::reduce(lefts.begin(), lefts.begin() + quarter) - std::reduce(lefts.end() - quarter, lefts.end());
    return {std::max<double>(belowMiddle - left, 1.5 * atTop / quarter) / width,
            inked > 0.65 * width * height &&
                depths[size.cells() / 2 + (size.rows % 2 == 0 ? size.columns / 2 : 0)] > 0.8};
}

/// The widths, row by row away from a gap, of the first thing outside it. None unless it is symmetrical.
std::vector<int> widthsOutside(const Inks& inks, const PictureGrid& grid, Point gap, Point way) {
    constexpr int steps = 32;
    const QRectF box = grid.boxOf(gap);
    const double step = std::max(box.width(), box.height()) / steps;
    const QPointF out(way.x * step, way.y * step);
    std::vector<int> widths;
    std::vector<int> middles;
    for (int row = 2 + static_cast<int>(std::min(box.width(), box.height()) / step / 2); row < 3 * steps;
         ++row) {
        std::vector<int> inked;
        for (int aside = 3 - steps / 2; aside <= steps / 2 - 3; ++aside)
            if (inkAt(inks, grid, box.center() + out * row + out.transposed() * aside).hue != Hue::None)
                inked.push_back(aside);
        if (inked.empty() && (!widths.empty() || row > 3 * steps / 2))
            break;
        if (!inked.empty()) {
            widths.push_back(inked.back() - inked.front() + 1);
            middles.push_back(inked.back() + inked.front());
        }
    }
    return middles.empty() || std::ranges::max(middles) - std::ranges::min(middles) > 6 ? std::vector<int>()
                                                                                        : widths;
}

/// Whether the rows are a head that widens from its tip, and then a narrow shaft.
bool isArrow(const std::vector<int>& widths) {
    if (widths.size() < 8)
        return false;
    const auto widest = std::ranges::max_element(widths);
    const auto isWide = [&](int width) { return 2 * width > *widest; };
    const auto head = widest - widths.begin();
    const auto shaft = std::count_if(widest, widths.end(), std::not_fn(isWide));
    return head >= 3 && !isWide(widths.front()) && !isWide(widths.back()) &&
           4 * shaft >= std::ssize(widths) && 2 * shaft > widths.end() - widest &&
           3 * std::count_if(widths.begin(), widest, isWide) > head;
}

/// 1 if an arrow points into the cell's gap, -1 if one points out of it, and otherwise 0.
int arrowAt(Point cell, const Survey& survey, const Inks& inks, const PictureGrid& grid) {
    for (const Point way : fourWays)
        if (survey.isOpen(cell + way) && !survey.size.contains(cell + way + way)) {
            const std::vector<int> widths = widthsOutside(inks, grid, survey.origin + cell + way, way);
            return (isArrow(widths) ? 1 : 0) - (isArrow({widths.rbegin(), widths.rend()}) ? 1 : 0);
        }
    return 0;
}

} // namespace

bool orderByLetters(std::vector<Point>& marks, const Survey& survey, const Inks& inks,
                    const PictureGrid& grid) {
    if (marks.size() != 2 || survey.at(marks[0]).hue != Hue::Wall || survey.at(marks[1]).hue != Hue::Wall)
        return true;
    const Glyph first = glyphIn(inks, grid, survey.origin + marks[0]);
    const Glyph second = glyphIn(inks, grid, survey.origin + marks[1]);
    if (first.isDot && second.isDot)
        return true;
    if (second.inset > first.inset + 0.1)
        std::swap(marks[0], marks[1]);
    return std::abs(second.inset - first.inset) > 0.25;
}

void orderByArrows(std::vector<Point>& gaps, const Survey& survey, const Inks& inks,
                   const PictureGrid& grid) {
    if (gaps.size() == 2 && survey.hasPosts &&
        arrowAt(gaps[1], survey, inks, grid) > arrowAt(gaps[0], survey, inks, grid))
        std::swap(gaps[0], gaps[1]);
}

} // namespace puzzlebox::maze::scan
