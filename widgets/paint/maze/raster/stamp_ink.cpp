// Among hexagons or triangles every wall has the same length and one of three directions. So a wall is
// inked once for each direction and each quarter-pixel position, and after that only copied.
#include "widgets/paint/maze/raster/wall_ink.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

constexpr int phases = 4;

/// One side of one kind of cell, in pixels from where the cell's column and row begin.
struct Border {
    QPointF middle;
    int direction = 0;
};

class Stamps {
public:
    Stamps(const Lattice& lattice, double scale, double radius) : radius_(radius) {
        const QSizeF pitch = pitchOf(lattice.shape());
        for (const Point place : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}})
            forEachSide(lattice.outline(place), [&](int side) {
                const QLineF line = borderOf(lattice, place, side);
                const double slant = line.dx() * line.dy();
                const int direction = std::abs(slant) < 1e-6 ? 0 : (slant < 0 ? 1 : 2);
                halves_[direction] = (line.p2() - line.center()) * scale;
                const QPointF corner(place.x * pitch.width(), place.y * pitch.height());
                borders_[kindOf(place)][side] = {(line.center() - corner) * scale, direction};
            });
    }

    void ink(Coverage& coverage, Point place, QPointF corner, int side) {
        const Border& border = borders_[kindOf(place)][side];
        // Moved well into the positive, where a cast rounds down.
        constexpr int lift = 1024;
        const QPointF middle = (corner + border.middle + QPointF(lift, lift)) * phases + QPointF(0.5, 0.5);
        const auto x = static_cast<unsigned>(middle.x());
        const auto y = static_cast<unsigned>(middle.y());
        std::optional<Coverage>& stamp = stamps_[border.direction][y % phases][x % phases];
        if (!stamp)
            stamp = prepare(halves_[border.direction], QPointF(x % phases, y % phases) / phases);
        coverage.addStamp(*stamp,
                          QPoint(static_cast<int>(x / phases) - lift, static_cast<int>(y / phases) - lift));
    }

private:
    static int kindOf(Point place) { return (place.y & 1) * 2 + (place.x & 1); }

    Coverage prepare(QPointF half, QPointF middle) const {
        const QRectF box = QRectF(middle - half, middle + half).normalized();
        Coverage stamp(box.adjusted(-radius_, -radius_, radius_, radius_).toAlignedRect());
        stamp.addLine({middle - half, middle + half}, radius_);
        return stamp;
    }

    double radius_;
    std::array<QPointF, 3> halves_;
    std::array<std::array<Border, sideCount>, 4> borders_;
    std::array<std::array<std::array<std::optional<Coverage>, phases>, phases>, 3> stamps_;
};

} // namespace

void inkStamps(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const Lattice& lattice = walls.maze.lattice;
    const QSizeF pitch = pitchOf(lattice.shape());
    Stamps stamps(lattice, frame.scale, inkRadius(walls, frame));
    for (const Run& run : runsWithin(lattice, frame.unmap(coverage.bounds(), wallReach))) {
        const std::array outlines{lattice.outline({0, run.row}), lattice.outline({1, run.row})};
        for (int x = run.first; x < run.end; ++x) {
            const QPointF corner = frame.map(QPointF(x * pitch.width(), run.row * pitch.height()));
            forEachSide(walls.paintedBy(lattice.rowStart(run.row) + x, outlines[x & 1]), [&](int side) {
                stamps.ink(coverage, {x, run.row}, corner, side);
            });
        }
    }
}

} // namespace puzzlebox::maze
