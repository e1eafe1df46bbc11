#pragma once

#include "widgets/paint/maze/geometry/maze_frame.h"
#include "widgets/paint/maze/geometry/walls.h"
#include "widgets/paint/maze/raster/coverage.h"

#include <cmath>

namespace puzzlebox::maze {

/// Whether cells this many pixels wide are too small for their walls to be worth drawing.
inline bool isReduced(Shape shape, double scale) {
    constexpr std::array smallestWalled{2, 5, 3, 6};
    return scale < smallestWalled[static_cast<size_t>(shape)];
}

/// Inks the walls by whichever way below suits the shape and the size of a cell. `frame` is in device pixels.
void inkWalls(Coverage& coverage, const Walls& walls, const Frame& frame);

/// Square cells, as rectangles of whole pixels.
void inkBlocks(Coverage& coverage, const Walls& walls, const Frame& frame);
/// Hexagons and triangles, from a few prepared pictures of a cell.
void inkStamps(Coverage& coverage, const Walls& walls, const Frame& frame);
/// The rings inside this one curve too much for dashes.
constexpr int firstDashedRing = 6;
/// A circle's small cells, as short straight dashes.
void inkRingDashes(Coverage& coverage, const Walls& walls, const Frame& frame);
/// Cells too small to have walls, each as one shade that is darker the more walls it has.
void inkShades(Coverage& coverage, const Walls& walls, const Frame& frame);

/// Fills the cells whose mark equals `marked`.
void inkCells(Coverage& coverage, const Maze& maze, const Frame& frame, const std::vector<bool>& marks,
              bool marked);

/// Half a wall's thickness in pixels, never so thin that it fades.
inline double inkRadius(const Walls& walls, const Frame& frame) {
    return std::max(walls.radius() * frame.scale, 0.5);
}

inline QPointF directionAt(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// Visits the two ends, as unit vectors, of each chord of an arc. Chords meet at multiples of `step`
/// wherever the arc begins, so that parts painted at different times agree.
template <typename Visit>
void forEachChord(double from, double to, double step, Visit visit) {
    QPointF last = directionAt(from);
    for (int chord = static_cast<int>(std::floor(from / step)); chord * step < to; ++chord) {
        const QPointF next = directionAt(std::min((chord + 1) * step, to));
        visit(std::exchange(last, next), next);
    }
}

/// How far from a cell's centre its walls can reach, in cells.
constexpr double wallReach = 1.6;

} // namespace puzzlebox::maze
