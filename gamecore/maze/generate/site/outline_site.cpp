#include "gamecore/maze/generate/site/outline_site.h"

#include "gamecore/maze/generate/site/depths.h"
#include "gamecore/maze/model/plane.h"

#include <numbers>

namespace puzzlebox::maze {
namespace {

/// An outline is worked on in a box of this many pixels, whatever its proportions.
constexpr double outlinePixels = 120'000;
constexpr double outlineFigure = 58;
constexpr double outlinePadding = 1.5 * outlineFigure;

QSizeF workingSize(QSizeF proportions) {
    return proportions * std::sqrt(outlinePixels / (proportions.width() * proportions.height()));
}

/// The part `from` of the stencil, drawn at `to` with padding all round.
Stencil resampled(const Stencil& stencil, const QRectF& from, const QRectF& to) {
    const QPoint end = (to.bottomRight() + to.topLeft()).toPoint();
    const double scale = from.width() / to.width();
    return Stencil::of({end.x(), end.y()}, [&](int x, int y) {
        if (!to.contains(x + 0.5, y + 0.5))
            return false;
        const QPointF at =
            from.topLeft() + (QPointF(x + 0.5, y + 0.5) - to.topLeft()) * scale - QPointF(0.5, 0.5);
        const Point pixel{static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))};
        const auto inRow = [&](int down) {
            return std::lerp(stencil.isDark(pixel + Point{0, down}) ? 1.0 : 0.0,
                             stencil.isDark(pixel + Point{1, down}) ? 1.0 : 0.0, at.x() - pixel.x);
        };
        return std::lerp(inRow(0), inRow(1), at.y() - pixel.y) >= 0.5;
    });
}

/// Two points far apart that lie at least `depth` inside, first the one to the left, since a traveller faces
/// right.
std::array<QPointF, 2> farEnds(const Depths& inside, double depth, Random& random) {
    std::vector<QPointF> deep;
    for (int cell = 0; cell < inside.size().cells(); ++cell)
        if (const Point pixel = inside.size().pointOf(cell); inside.at(pixel) >= depth)
            deep.emplace_back(pixel.x + 0.5, pixel.y + 0.5);
    if (deep.empty())
        return {};
    const auto farthestFrom = [&](QPointF from) {
        return std::ranges::max(deep, {}, [from](QPointF point) { return dot(point - from, point - from); });
    };
    const QPointF one = farthestFrom(deep[random.below(static_cast<int>(deep.size()))]);
    const QPointF other = farthestFrom(one);
    return dot(other - one, {3, 1}) > 0 ? std::array{one, other} : std::array{other, one};
}

QRectF figureAt(QPointF middle) {
    return {middle - QPointF(0.5, 0.5) * outlineFigure, QSizeF(outlineFigure, outlineFigure)};
}

/// The place for a figure that is nearest to `end` and shrinks the picture least.
QPointF figureBeside(QPointF end, const Depths& outside, const QRectF& picture, Layout layout) {
    const auto widthToShow = [canvas = canvasOf(layout)](const QRectF& box) {
        return std::max(box.width(), box.height() * canvas.width() / canvas.height());
    };
    constexpr int directions = 24;
    const double reach = outside.size().columns + outside.size().rows;
    std::pair<double, QPointF> best(std::numeric_limits<double>::max(), end);
    for (int turn = 0; turn < directions; ++turn) {
        const double angle = 2 * std::numbers::pi * turn / directions;
        const QPointF heading(std::cos(angle), std::sin(angle));
        double clear = 0;
        for (int along = 0; along < reach; ++along) {
            const QPointF point = end + heading * along;
            // Once it is out, the way must not come back towards the outline.
            if (const double before = std::exchange(clear, outside.at(point));
                before > 2 && clear < before - 0.2)
                break;
            if (clear < 0.68 * outlineFigure)
                continue;
            if (const double cost = along + widthToShow(picture | figureAt(point)); cost < best.first)
                best = {cost, point};
            break;
        }
    }
    return best.second;
}

/// The corners between pixels that one edge passes, clockwise from the top left of `first`.
Contour tracedFrom(const Stencil& stencil, Point first, std::vector<bool>& isTopTraced) {
    Contour corners;
    Point pixel = first;
    Point heading{1, 0};
    do {
        const Point left{heading.y, -heading.x};
        if (heading.x == 1)
            isTopTraced[stencil.size.cellAt(pixel)] = true;
        corners.emplace_back(pixel.x + 0.5 + left.x / 2.0, pixel.y + 0.5 + left.y / 2.0);
        if (!stencil.isDark(pixel + heading)) {
            heading = Point() - left;
        } else if (stencil.isDark(pixel + heading + left)) {
            pixel = pixel + heading + left;
            heading = left;
        } else {
            pixel = pixel + heading;
        }
    } while (pixel != first || heading.x != 1);
    return corners;
}

Contour smoothed(const Contour& corners) {
    constexpr int reach = 9;
    constexpr int stride = 5;
    const int count = static_cast<int>(corners.size());
    Contour points;
    for (int middle = 0; middle + stride / 2 < count; middle += stride) {
        QPointF sum;
        for (int offset = 1 - reach; offset < reach; ++offset)
            sum += corners[(middle + offset + count) % count] * (reach - std::abs(offset));
        points.push_back(sum / (reach * reach));
    }
    return points;
}

} // namespace

Stencil roundedBox(QSizeF proportions) {
    const QSize size = workingSize(proportions).toSize();
    const double radius = std::min(size.width(), size.height()) * 0.16;
    const QRectF core = QRectF({}, size).adjusted(radius, radius, -radius, -radius);
    return Stencil::of({size.width(), size.height()}, [&](int x, int y) {
        const QPointF beyond(x + 0.5 - std::clamp(x + 0.5, core.left(), core.right()),
                             y + 0.5 - std::clamp(y + 0.5, core.top(), core.bottom()));
        return dot(beyond, beyond) <= radius * radius;
    });
}

Site siteAround(const Stencil& outline, Layout layout, double cells, Random& random) {
    const QRectF dark = outline.darkBox();
    const QRectF box(QPointF(outlinePadding, outlinePadding), workingSize(dark.size()));
    Site site{.ground = resampled(outline, dark, box)};
    const Depths inside(site.ground);
    const Depths outside(site.ground, false);
    const auto [first, last] =
        farEnds(inside, std::min(inside.mean(), 0.7 * std::sqrt(inside.area() / cells)), random);
    site.in = {figureBeside(first, outside, box, layout), first};
    site.traveller = figureAt(site.in.p1());
    site.out = {figureBeside(last, outside, box | site.traveller, layout), last};
    site.goal = figureAt(site.out.p1());
    constexpr double margin = 4;
    site.picture = (box | site.traveller | site.goal).adjusted(-margin, -margin, margin, margin);
    return site;
}

std::vector<Contour> contoursOf(const Stencil& stencil) {
    constexpr size_t speck = 24;
    std::vector<Contour> contours;
    std::vector<bool> isTopTraced(stencil.size.cells());
    for (int cell = 0; cell < stencil.size.cells(); ++cell) {
        if (!stencil.dark.testBit(cell) || isTopTraced[cell])
            continue;
        if (const Point pixel = stencil.size.pointOf(cell); !stencil.isDark(pixel - Point{0, 1}))
            if (const Contour corners = tracedFrom(stencil, pixel, isTopTraced); corners.size() > speck)
                contours.push_back(smoothed(corners));
    }
    return contours;
}

} // namespace puzzlebox::maze
