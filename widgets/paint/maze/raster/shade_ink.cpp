// The reduced image. Each pixel takes the shade of one cell under it, so the cost depends on the
// picture's size and not on the maze's.
#include "widgets/paint/maze/raster/wall_ink.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

constexpr auto shadeByPassages = [] {
    std::array<std::uint8_t, 256> shades{};
    for (int open = 1; open < 256; ++open)
        shades[open] = static_cast<std::uint8_t>(std::max(190 - 48 * countOf(open), 20));
    return shades;
}();

/// A cell that is cut away has no passages, and so no shade.
std::uint8_t shadeOf(const Sides* open, const std::vector<bool>* seen, int cell) {
    return !seen || (*seen)[cell] ? shadeByPassages[open[cell]] : 0;
}

void inkRowShades(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const Lattice& lattice = walls.maze.lattice;
    const QSizeF cellSize = pitchOf(lattice.shape()) * frame.scale;
    const QRect bounds = coverage.bounds();
    const QPointF corner = bounds.topLeft() + QPointF(0.5, 0.5) - frame.origin;
    std::vector<int> columns;
    int outside = 0;
    for (int x = 0; x < bounds.width(); ++x) {
        const double column = (corner.x() + x) / cellSize.width();
        if (column < 0)
            ++outside;
        else if (column < lattice.size().columns)
            columns.push_back(static_cast<int>(column));
    }
    int lastRow = -1;
    for (int y = 0; y < bounds.height(); ++y) {
        const int row = static_cast<int>(std::floor((corner.y() + y) / cellSize.height()));
        if (row < 0 || row >= lattice.size().rows)
            continue;
        std::uint8_t* const pixels = coverage.row(bounds.top() + y);
        if (std::exchange(lastRow, row) == row)
            std::copy_n(coverage.row(bounds.top() + y - 1), bounds.width(), pixels);
        else
            std::ranges::transform(
                columns, pixels + outside,
                [open = walls.maze.open.data(), seen = walls.seen, first = lattice.rowStart(row)](int x) {
                    return shadeOf(open, seen, first + x);
                });
    }
}

/// atan2 in turns, to about a hundred-thousandth: well under a cell, and several times faster.
double roughTurns(QPointF point) {
    const double across = std::abs(point.x());
    const double down = std::abs(point.y());
    const double ratio = (down - across) / (down + across + 1e-9);
    const double square = ratio * ratio;
    const double quarter =
        0.125 + ratio * (0.159030 + square * (-0.051117 + square * (0.023279 - 0.006205 * square)));
    const double half = point.x() < 0 ? 0.5 - quarter : quarter;
    return point.y() < 0 ? -half : half;
}

/// A place in a circle, in rings and in turns from the start of a ring.
QPointF ringsAndTurns(QPointF fromHub) {
    return {std::sqrt(QPointF::dotProduct(fromHub, fromHub)) + 1 - Lattice::hubRadius,
            1 + roughTurns(fromHub) - firstAngle / (2 * std::numbers::pi)};
}

/// Samples are two pixels apart each way, and their place is worked out exactly only now and then.
void inkRingShades(Coverage& coverage, const Walls& walls, const Frame& frame) {
    constexpr int stride = 16; // At most the spare pixels beside a row.
    const Lattice& lattice = walls.maze.lattice;
    const int rings = lattice.size().rows;
    const Sides* const open = walls.maze.open.data();
    const QRect bounds = coverage.bounds();
    const QPointF hub = frame.map(centreOf(lattice, 0));
    // Aligned to the hub, so that neighbouring tiles agree.
    const QPoint first =
        bounds.topLeft() - QPoint((bounds.left() - static_cast<int>(std::floor(hub.x()))) & (stride - 1),
                                  (bounds.top() - static_cast<int>(std::floor(hub.y()))) & 1);
    for (int y = first.y(); y <= bounds.bottom(); y += 2) {
        std::uint8_t* const pixels = coverage.row(std::max(y, bounds.top())) + (first.x() - bounds.left());
        const auto exactly = [&](int x) {
            return ringsAndTurns((QPointF(first.x() + x + 1, y + 1) - hub) / frame.scale);
        };
        QPointF next = exactly(0);
        for (int x = 0; first.x() + x <= bounds.right(); x += stride) {
            QPointF place = std::exchange(next, exactly(x + stride));
            QPointF step = next - place;
            step.ry() -= step.y() > 0.5 ? 1 : (step.y() < -0.5 ? -1 : 0);
            step /= stride / 2.0;
            for (int at = x; at < x + stride; at += 2, place += step) {
                const int ring = static_cast<int>(place.x());
                if (ring >= rings)
                    continue;
                const int length = lattice.rowLength(ring);
                const int cell =
                    lattice.rowStart(ring) + (static_cast<int>(place.y() * length) & (length - 1));
                pixels[at] = pixels[at + 1] = shadeOf(open, walls.seen, cell);
            }
        }
        if (y >= bounds.top() && y < bounds.bottom())
            std::copy_n(coverage.row(y), bounds.width(), coverage.row(y + 1));
    }
}

} // namespace

void inkShades(Coverage& coverage, const Walls& walls, const Frame& frame) {
    if (walls.maze.lattice.shape() == Shape::Circle)
        inkRingShades(coverage, walls, frame);
    else
        inkRowShades(coverage, walls, frame);
}

} // namespace puzzlebox::maze
