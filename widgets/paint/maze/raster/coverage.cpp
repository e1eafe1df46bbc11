#include "widgets/paint/maze/raster/coverage.h"

#include "widgets/paint/device_pixels.h"

#include <QImage>
#include <QPainter>
#include <array>
#include <cmath>
#include <cstring>

namespace puzzlebox::maze {
namespace {

void ink(std::uint8_t& pixel, float share) {
    pixel = std::max(pixel, static_cast<std::uint8_t>(std::clamp(share, 0.0F, 1.0F) * 255));
}

/// The whole number at or below `value`, kept from `least` to `most`, neither of them negative.
int wholeWithin(float value, int least, int most) {
    return static_cast<int>(std::clamp(value, static_cast<float>(least), static_cast<float>(most)));
}

/// Ink is coloured a block at a time: small enough to stay in the cache, and often to be empty.
constexpr QSize blockSize(1024, 8);

std::uint64_t eightAt(const std::uint8_t* pixels) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, pixels, sizeof eight);
    return eight;
}

/// It goes on to the next multiple of eight pixels.
void colourRow(const std::uint8_t* from, int width, const std::array<QRgb, 256>& shades, QRgb* to) {
    for (int x = 0; x < width; x += 8) {
        if (eightAt(from + x) == 0) {
            std::fill_n(to + x, 8, 0);
            continue;
        }
        for (int i = x; i < x + 8; i += 4) {
            const std::array four{shades[from[i]], shades[from[i + 1]], shades[from[i + 2]],
                                  shades[from[i + 3]]};
            std::memcpy(to + i, four.data(), sizeof four);
        }
    }
}

} // namespace

Coverage::Coverage(const QRect& bounds)
    : bounds_(bounds), stride_(bounds.width() + 2 * chunk), pixels_(stride_ * bounds.height()) {}

void Coverage::addLine(const QLineF& line, double radius) {
    // Measured from the middle of the first pixel.
    const QPointF from = line.p1() - bounds_.topLeft() - QPointF(0.5, 0.5);
    const float x0 = from.x();
    const float y0 = from.y();
    const float dx = line.dx();
    const float dy = line.dy();
    const float reach = radius + 0.5;
    const float perLengthSquared = 1 / std::max(dx * dx + dy * dy, 1e-6F);
    const int left = wholeWithin(x0 + std::min(dx, 0.0F) - reach + 1, 0, bounds_.width());
    const int right = wholeWithin(x0 + std::max(dx, 0.0F) + reach + 1, 0, bounds_.width());
    const int top = wholeWithin(y0 + std::min(dy, 0.0F) - reach + 1, 0, bounds_.height());
    const int bottom = wholeWithin(y0 + std::max(dy, 0.0F) + reach + 1, 0, bounds_.height());
    const bool isLevel = std::abs(dy) < 0.01F;
    const float slope = isLevel ? 0 : dx / dy;
    const float halfSpan = isLevel ? 1e9F : reach * std::sqrt(1 + slope * slope);

    for (int y = top; y < bottom && left < right; ++y) {
        std::uint8_t* const pixels = row(bounds_.top() + y);
        const float down = y - y0;
        // Inks one pixel, and says whether it is wholly covered.
        const auto fills = [&](int x) {
            const float across = x - x0;
            const float along = std::min(std::max((across * dx + down * dy) * perLengthSquared, 0.0F), 1.0F);
            const float gapX = across - along * dx;
            const float gapY = down - along * dy;
            const float share = reach - std::sqrt(gapX * gapX + gapY * gapY);
            ink(pixels[x], share);
            return share > 0.998F;
        };
        int first = wholeWithin(x0 + slope * down - halfSpan + 1, left, right);
        int last = wholeWithin(x0 + slope * down + halfSpan + 1, left, right) - 1;
        // The shape is convex, so all between two covered pixels is covered.
        while (first <= last && !fills(first))
            ++first;
        while (last > first && !fills(last))
            --last;
        if (first <= last)
            std::fill(pixels + first, pixels + last + 1, 255);
    }
}

void Coverage::addDash(const QLineF& line, double radius) {
    // Step along the longer axis, u, and ink a short span across it, along v.
    const QLineF local = line.translated(-bounds_.topLeft());
    const bool steep = std::abs(line.dy()) > std::abs(line.dx());
    const float u1 = steep ? local.y1() : local.x1();
    const float u2 = steep ? local.y2() : local.x2();
    const float v1 = steep ? local.x1() : local.y1();
    const float slope = u1 == u2 ? 0 : (steep ? line.dx() : line.dy()) / (u2 - u1);
    const QSize limit = steep ? bounds_.size().transposed() : bounds_.size();
    const std::ptrdiff_t uStep = steep ? stride_ : 1;
    const std::ptrdiff_t vStep = steep ? 1 : stride_;
    const auto overhang = static_cast<float>(radius * 0.6);
    const int first = wholeWithin(std::min(u1, u2) - overhang + 0.5F, 0, limit.width());
    const int end = wholeWithin(std::max(u1, u2) + overhang + 0.5F, 0, limit.width());

    // The span's near edge and its width, in 65536ths of a pixel.
    const float width = static_cast<float>(radius) * (2 + 0.84F * slope * slope);
    auto edge = static_cast<std::int64_t>((v1 + (first + 0.5F - u1) * slope - width / 2) * 65536);
    const auto edgeStep = static_cast<std::int64_t>(slope * 65536);
    const auto span = static_cast<std::int64_t>(width * 65536);
    std::uint8_t* pixels = row(bounds_.top()) + first * uStep;
    for (int u = first; u < end; ++u, edge += edgeStep, pixels += uStep) {
        const auto merge = [&](std::int64_t v, std::int64_t share) {
            if (v >= 0 && v < limit.height())
                pixels[v * vStep] = std::max(pixels[v * vStep], static_cast<std::uint8_t>(share));
        };
        const std::int64_t nearest = edge >> 16;
        const std::int64_t farthest = (edge + span) >> 16;
        merge(nearest, ~edge >> 8);
        for (std::int64_t v = nearest + 1; v < farthest; ++v)
            merge(v, 255);
        merge(farthest, (edge + span) >> 8);
    }
}

void Coverage::addBox(const QRect& box) {
    const QRect shown = box & bounds_;
    for (int y = shown.top(); y <= shown.bottom(); ++y)
        std::fill_n(row(y) + (shown.left() - bounds_.left()), shown.width(), 255);
}

void Coverage::addConvex(std::span<const QLineF> edges) {
    double top = std::numeric_limits<double>::max();
    double bottom = -top;
    for (const QLineF& edge : edges) {
        top = std::min({top, edge.y1(), edge.y2()});
        bottom = std::max({bottom, edge.y1(), edge.y2()});
    }
    const int end = bounds_.top() + wholeWithin(bottom - bounds_.top() + 0.5, 0, bounds_.height());
    for (int y = bounds_.top() + wholeWithin(top - bounds_.top() + 0.5, 0, bounds_.height()); y < end; ++y) {
        double left = bounds_.right() + 1;
        double right = bounds_.left() - 1;
        for (const QLineF& edge : edges)
            if ((edge.y1() < y + 0.5) != (edge.y2() < y + 0.5)) {
                const double x = edge.x1() + (y + 0.5 - edge.y1()) * edge.dx() / edge.dy();
                left = std::min(left, x);
                right = std::max(right, x);
            }
        if (left <= right)
            std::fill(row(y) + wholeWithin(left - bounds_.left() + 0.4, 0, bounds_.width()),
                      row(y) + wholeWithin(right - bounds_.left() + 0.6, 0, bounds_.width()), 255);
    }
}

void Coverage::addStamp(const Coverage& stamp, QPoint shift) {
    const int top = std::max(stamp.bounds_.top() + shift.y(), bounds_.top());
    const int bottom = std::min(stamp.bounds_.bottom() + shift.y(), bounds_.bottom());
    const int left = stamp.bounds_.left() + shift.x() - bounds_.left();
    const int end = std::min(left + stamp.bounds_.width(), bounds_.width());
    const std::ptrdiff_t fromStride = stamp.stride_;
    const std::ptrdiff_t toStride = stride_;
    for (int x = std::max(left, 0); x < end && top <= bottom; x += chunk) {
        const std::uint8_t* const from = stamp.row(top - shift.y()) + (x - left);
        std::uint8_t* const to = row(top) + x;
        for (int y = 0; y <= bottom - top; ++y) {
            // Whole local copies let the compiler use one vector instruction.
            std::array<std::uint8_t, chunk> added;
            std::array<std::uint8_t, chunk> merged;
            std::memcpy(added.data(), from + y * fromStride, chunk);
            std::memcpy(merged.data(), to + y * toStride, chunk);
            for (int i = 0; i < chunk; ++i)
                merged[i] = std::max(merged[i], added[i]);
            std::memcpy(to + y * toStride, merged.data(), chunk);
        }
    }
}

void Coverage::paint(QPainter& painter, const QColor& colour) const {
    std::array<QRgb, 256> shades;
    const QRgb full = colour.rgba();
    for (int share = 0; share < 256; ++share)
        shades[share] =
            qPremultiply(qRgba(qRed(full), qGreen(full), qBlue(full), qAlpha(full) * share / 255));

    const DevicePixels device(painter);
    QImage block(blockSize, QImage::Format_ARGB32_Premultiplied);
    for (int top = bounds_.top(); top <= bounds_.bottom(); top += blockSize.height())
        for (int left = bounds_.left(); left <= bounds_.right(); left += blockSize.width()) {
            const QRect part = QRect({left, top}, blockSize) & bounds_;
            if (!hasInk(part))
                continue;
            for (int y = 0; y < part.height(); ++y)
                colourRow(row(top + y) + (left - bounds_.left()), part.width(), shades,
                          reinterpret_cast<QRgb*>(block.scanLine(y)));
            painter.drawImage(left, top, block, 0, 0, part.width(), part.height());
        }
}

bool Coverage::hasInk(const QRect& part) const {
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const std::uint8_t* const pixels = row(y) + (part.left() - bounds_.left());
        std::uint64_t ink = 0;
        for (int x = 0; x < part.width(); x += 8)
            ink |= eightAt(pixels + x);
        if (ink != 0)
            return true;
    }
    return false;
}

} // namespace puzzlebox::maze
