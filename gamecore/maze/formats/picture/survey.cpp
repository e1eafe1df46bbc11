#include "gamecore/maze/formats/picture/survey.h"

#include "gamecore/maze/formats/picture/probe.h"

#include <QVarLengthArray>
#include <cmath>

namespace puzzlebox::maze::scan {
namespace {

// Depths of ink.
constexpr double surelyWall = 0.48;
constexpr double maybeWall = 0.3;

constexpr double leastMark = 0.025;

/// The inks inside a block, as shares of it.
struct Filling {
    std::array<double, hueCount> hues{};
    std::array<double, hueCount> tints{};
    std::array<double, hueCount> rim{}; ///< Hues and tints alike.
    double depth = 0;

    double operator[](Hue hue) const { return hues[static_cast<int>(hue)]; }
    double coloured() const { return 1 - (*this)[Hue::None] - (*this)[Hue::Wall]; }
};

Filling fillingOf(const Inks& inks, const PictureGrid& grid, const QRectF& box, int most) {
    const Comb across(box.left(), box.right(), 0.14, most);
    const Comb down(box.top(), box.bottom(), 0.14, most);
    const double share = 1.0 / (across.count * down.count);
    Filling filling;
    for (int y = 0; y < down.count; ++y)
        for (int x = 0; x < across.count; ++x) {
            const Ink ink = inkAt(inks, grid, {across[x], down[y]});
            filling.hues[static_cast<int>(ink.hue)] += share;
            filling.tints[static_cast<int>(ink.tint)] += share;
            filling.depth += ink.depth * share;
            if (across.count > 5 && (x == 0 || y == 0 || x == across.count - 1 || y == down.count - 1))
                filling.rim[static_cast<int>(ink.hue == Hue::None ? ink.tint : ink.hue)] +=
                    0.5 / (across.count + down.count - 2);
        }
    return filling;
}

std::pair<Hue, double> commonest(const std::array<double, hueCount>& shares) {
    const auto* const best = std::max_element(shares.begin() + 1, shares.end());
    return {static_cast<Hue>(best - shares.begin()), *best};
}

Patch markedPatch(const Filling& filling, const Inks& inks) {
    const auto patch = [](Hue hue, double share) {
        return Patch{.hue = hue, .percent = static_cast<std::uint8_t>(100 * share)};
    };
    const double marked = 1 - filling[Hue::None];
    if (marked < leastMark) {
        const auto [tint, share] = commonest(filling.tints);
        // In a photo, a pale patch is more often a shadow.
        return share > (inks.isEvenlyLit() ? 0.12 : 0.3) && !inks.isRelit() ? patch(tint, share) : Patch();
    }
    // A character has any colours and a dark outline, so it is known by the pad that shows around it.
    if (const auto [pad, share] = commonest(filling.rim);
        share > 0.25 && (pad == Hue::Blue || pad == Hue::Red) &&
        (marked > filling[pad] + leastMark || share > 0.9 || filling.tints[static_cast<int>(pad)] > 0.2)) {
        Patch figure = patch(pad, 1);
        figure.isFigure = true;
        return figure;
    }
    auto colours = filling.hues;
    colours[static_cast<int>(Hue::Wall)] /= 3;
    return patch(commonest(colours).first, marked);
}

/// What lies where a thin wall may stand, from one post to the next.
struct Span {
    // The depths of ink at the places that no mark hides.
    double least = 0;
    double middle = 0;
    double most = 0;
    double atEnds = 1;
    double onLine = 0; ///< The most on its very middle line.
    Hue hue = Hue::None;
    bool isCovered = false;
};

/// The deepest ink on a short line across a wall's place, or else the colour that hides it.
Ink inkAcross(const Inks& inks, const PictureGrid& grid, QPointF middle, QPointF way, const QRectF& box) {
    const double thickness = std::min(box.width(), box.height());
    const double floor = std::max(box.width(), box.height());
    const double step = std::max(1.0, thickness / 4);
    const int steps = floor < 4.5 ? 1 : static_cast<int>((thickness + std::max(2.0, floor / 5)) / step);
    float depth = 0;
    float last = 0;
    for (int index = 0; index <= steps; ++index) {
        const float here = inkAt(inks, grid, middle + way * ((index - steps / 2.0) * step)).depth;
        // A hairline may be shared between two pixels.
        depth = std::max(depth, (last + here) / (thickness < 2.5 ? 1.0F : 2.0F));
        last = here;
    }
    const Hue hue = inkAt(inks, grid, middle).hue;
    return {std::min(depth, 1.0F), depth >= surelyWall || hue == Hue::Wall ? Hue::None : hue};
}

Span spanOf(const Inks& inks, const PictureGrid& grid, const QRectF& box) {
    constexpr int mostPlaces = 7;
    const bool isUpright = box.height() > box.width();
    const Comb places = isUpright ? Comb(box.top(), box.bottom(), 0.15, mostPlaces)
                                  : Comb(box.left(), box.right(), 0.15, mostPlaces);
    Span span;
    QVarLengthArray<double, mostPlaces> depths;
    for (int place = 0; place < places.count; ++place) {
        const QPointF at =
            isUpright ? QPointF(box.center().x(), places[place]) : QPointF(places[place], box.center().y());
        const Ink ink = inkAcross(inks, grid, at, isUpright ? QPointF(1, 0) : QPointF(0, 1), box);
        const Ink onLine = inkAt(inks, grid, at);
        span.onLine = std::max<double>(span.onLine, onLine.depth);
        if (onLine.hue != Hue::None && onLine.hue != Hue::Wall)
            span.hue = onLine.hue;
        if (ink.hue == Hue::None)
            depths.push_back(ink.depth);
    }
    span.isCovered = depths.empty();
    if (span.isCovered)
        return span;
    if (depths.size() > 2)
        span.atEnds = std::max(depths.front(), depths.back());
    // A wall may stop short of its post, or the next one overshoot it.
    const int spare = depths.size() == mostPlaces ? 1 : 0;
    const std::span kept(depths.begin() + spare, depths.end() - spare);
    std::ranges::sort(kept);
    span.least = kept.front();
    span.middle = kept[kept.size() / 2];
    span.most = kept.back();
    return span;
}

/// `usual` is the depth of most walls.
Patch patchOf(const Span& span, double usual) {
    if (span.isCovered)
        return {.isCovered = true, .hue = span.hue};
    if (span.middle >= surelyWall * usual && span.least > maybeWall * usual)
        return {.isSolid = true};
    if (span.most <= maybeWall * usual || (span.middle < 0.15 * usual && span.most < 0.6 * usual))
        return {.hue = span.hue};
    if (std::min({span.atEnds, span.middle, 2 * span.onLine}) <= maybeWall * usual)
        return {.isCrossed = true, .hue = span.hue == Hue::None ? Hue::Wall : span.hue};
    return {
        .isSolid = span.middle > (surelyWall + maybeWall) / 2 * usual, .isUnclear = true, .hue = span.hue};
}

double middleOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

/// The usual depth of those above `least`, from a sample of every other block. Fine lines never reach their
/// ink's.
template <typename DepthOf>
double usualDepth(Size size, double least, DepthOf depthOf) {
    std::vector<double> depths;
    for (int block = 1; block < size.cells(); block += 2 * (1 + size.cells() / 2000))
        if (const double depth = depthOf(block); depth > least)
            depths.push_back(depth);
    return std::max(0.5, middleOf(std::move(depths)));
}

/// A wall in a patch of glare is faint, but stands out from the floor beside it more than other openings do.
void doubtFaintWalls(Survey& survey, const std::vector<float>& depths) {
    std::vector<int> openings;
    std::vector<double> ridges;
    for (int index = 1; index < survey.size.cells(); index += 2) {
        const Point block = survey.size.pointOf(index);
        if (survey.at(block).isSolid || survey.at(block).hue != Hue::None)
            continue;
        float floor = 0;
        for (const Point way : fourWays)
            if (survey.isOpen(block + way))
                floor = std::max(floor, depths[survey.size.cellAt(block + way)]);
        openings.push_back(index);
        ridges.push_back(depths[index] - floor);
    }
    const double usual = middleOf(ridges);
    for (size_t index = 0; index < openings.size(); ++index)
        if (ridges[index] > usual + 0.11)
            survey.patches[openings[index]].isUnclear = true;
}

void surveyLines(Survey& survey, const Inks& inks, const PictureGrid& grid) {
    survey.hasPosts = true;
    survey.floorPixels = grid.boxOf({1, 1}).width();
    const double usual = usualDepth(survey.size, maybeWall, [&](int block) {
        return spanOf(inks, grid, grid.boxOf(survey.size.pointOf(block))).middle;
    });
    // Fine enough for the thin strokes of a letter, where there is time.
    const int fineness = survey.size.cells() < 10'000 ? 28 : 11;
    std::vector<float> depths(survey.size.cells());
    for (int index = 0; index < survey.size.cells(); ++index) {
        const Point block = survey.size.pointOf(index);
        if (survey.isCell(block)) {
            const Filling filling = fillingOf(inks, grid, grid.boxOf(block), fineness);
            survey.at(block) = markedPatch(filling, inks);
            depths[index] = static_cast<float>(filling.depth);
        } else if (block.x % 2 == block.y % 2) {
            survey.at(block).isSolid = true;
        } else {
            const Span span = spanOf(inks, grid, grid.boxOf(block));
            survey.at(block) = patchOf(span, usual);
            depths[index] = static_cast<float>(span.middle);
        }
    }
    doubtFaintWalls(survey, depths);
}

/// Of the part that no colour hides.
double depthOf(const Filling& filling) {
    return filling.depth / std::max(0.2, 1 - filling.coloured());
}

void surveySquares(Survey& survey, const Inks& inks, const PictureGrid& grid) {
    const auto fillingAt = [&](int block) {
        return fillingOf(inks, grid, grid.boxOf(survey.size.pointOf(block)), 7);
    };
    const double usual =
        usualDepth(survey.size, maybeWall, [&](int block) { return depthOf(fillingAt(block)); });
    const bool isRoomy = grid.boxOf({1, 1}).width() > 4;
    // Smoothing makes the floor between small blocks darker.
    const double floor =
        1 - usualDepth(survey.size, 1 - usual / 2, [&](int block) { return 1 - depthOf(fillingAt(block)); });
    for (int index = 0; index < survey.size.cells(); ++index) {
        const Filling filling = fillingAt(index);
        const double depth = (depthOf(filling) - floor) / std::max(0.3, usual - floor);
        Patch& patch = survey.patches[index];
        if (depth > 0.5) {
            patch = {.isSolid = true,
                     .isUnclear = depth < 0.6 || (isRoomy && usual > 0.9 && filling[Hue::None] > 0.15)};
        } else {
            // A block of a few pixels has no room for a dark mark, but a wall may be smeared into it.
            patch = isRoomy || filling.coloured() > leastMark || filling[Hue::Wall] == 0
                        ? markedPatch(filling, inks)
                        : Patch();
            patch.isUnclear = depth > 0.4;
            patch.isCovered = filling.coloured() > 0.9;
        }
        patch.isFaint = depth > 0.12 && depth < 0.85;
    }
}

/// Whether the blocks are posts and cells in turn. A post may be faint or under a mark, and a cell may hold
/// one. Lines that were smoothed down to a pixel have no post where no wall meets it.
bool arePostsAndCells(const Survey& survey) {
    int posts = 0;
    int missing = 0;
    int faint = 0;
    for (int y = 0; y < survey.size.rows; ++y)
        for (int x = y % 2; x < survey.size.columns; x += 2) {
            const Patch& patch = survey.at({x, y});
            if (y % 2 == 1 && patch.isSolid && !patch.isUnclear)
                return false;
            if (y % 2 == 1)
                continue;
            ++posts;
            missing += !patch.isSolid && !patch.isFaint && patch.hue == Hue::None ? 1 : 0;
            faint += patch.isFaint ? 1 : 0;
        }
    return missing <= std::min(faint, posts / 5);
}

void findPosts(Survey& survey) {
    if (survey.size.columns % 2 == 0 || survey.size.rows % 2 == 0 || !arePostsAndCells(survey))
        return;
    survey.hasPosts = true;
    for (int y = 0; y < survey.size.rows; ++y)
        for (int x = y % 2; x < survey.size.columns; x += 2) {
            Patch& patch = survey.at({x, y});
            if (y % 2 == 0)
                patch = {.isSolid = true, .isUnclear = patch.isCovered};
            else if (patch.isSolid)
                patch = {.isUnclear = true, .hue = Hue::Wall, .percent = 100};
        }
}

/// An arrow or a letter that touches the outer wall makes the grid too large.
void trimToWalls(Survey& survey) {
    const int step = survey.step();
    Point first;
    Point last{survey.size.columns - 1, survey.size.rows - 1};
    const auto wallsFrom = [&](Point from, Point to) {
        int walls = 0;
        for (int y = from.y; y <= to.y; ++y)
            for (int x = from.x; x <= to.x; ++x)
                walls += survey.at({x, y}).isSolid && (!survey.hasPosts || x % 2 != y % 2) ? 1 : 0;
        return walls;
    };
    const auto isBare = [&](Point from, Point to, Point inward) {
        const int walls = wallsFrom(from, to);
        const int length = to.x - from.x + to.y - from.y + 1;
        if (!survey.hasPosts)
            return walls <= length / 4;
        return walls == 0 || (walls <= 1 + length / 8 && wallsFrom(from + inward, to + inward) == 0);
    };
    while (first.y < last.y && isBare(first, {last.x, first.y}, {0, 1}))
        first.y += step;
    while (first.y < last.y && isBare({first.x, last.y}, last, {0, -1}))
        last.y -= step;
    while (first.x < last.x && isBare(first, {first.x, last.y}, {1, 0}))
        first.x += step;
    while (first.x < last.x && isBare({last.x, first.y}, last, {-1, 0}))
        last.x -= step;
    survey.crop(first, last);
}

} // namespace

bool Survey::isBarePost(Point post) const {
    return std::ranges::none_of(
        fourWays, [&](Point way) { return size.contains(post + way) && at(post + way).isSolid; });
}

void Survey::crop(Point first, Point last) {
    std::vector<Patch> kept;
    for (int y = first.y; y <= last.y; ++y)
        kept.insert(kept.end(), &at({first.x, y}), &at({last.x, y}) + 1);
    patches = std::move(kept);
    origin = origin + first;
    size = {last.x - first.x + 1, last.y - first.y + 1};
}

Blocks Survey::blocks() const {
    Blocks blocks(size);
    std::ranges::transform(patches, blocks.solid.begin(), [](Patch patch) { return patch.isSolid ? 1 : 0; });
    return blocks;
}

Survey surveyOf(const Inks& inks, const PictureGrid& grid) {
    Survey survey{{}, grid.size(), std::vector<Patch>(grid.size().cells())};
    (grid.hasThinWalls() ? surveyLines : surveySquares)(survey, inks, grid);
    trimToWalls(survey);
    if (!grid.hasThinWalls())
        findPosts(survey);
    return survey;
}

int wallsLeadingAway(const Inks& inks, const PictureGrid& grid, const Survey& survey) {
    int count = 0;
    for (const Point post : Blocks(survey.size).border()) {
        if (post.x % 2 == 1 || post.y % 2 == 1)
            continue;
        for (const Point way : fourWays) {
            const Point aside{way.y, way.x};
            // A gap may have lips.
            if (survey.size.contains(post + way) || survey.isOpen(post + aside) ||
                survey.isOpen(post - aside))
                continue;
            const QRectF within = grid.boxOf(survey.origin + post - way);
            const QRectF beyond =
                within.translated(2 * (grid.boxOf(survey.origin + post).center() - within.center()));
            const QRectF beside =
                beyond.translated(QPointF(aside.x * beyond.height(), aside.y * beyond.width()) / 2);
            if (spanOf(inks, grid, beyond).least > maybeWall && spanOf(inks, grid, beside).middle < maybeWall)
                ++count;
        }
    }
    return count;
}

} // namespace puzzlebox::maze::scan
