#pragma once

#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/maze.h"

#include <functional>

class QPainterPath;

namespace puzzlebox::maze {

enum class Look : std::uint8_t { ThinWalls, SolidBlocks };

/// The walls to paint: those of a maze's cells, or only of the cells seen so far.
struct Walls {
    const Maze& maze;
    Look look = Look::ThinWalls;
    const std::vector<bool>* seen = nullptr;

    /// Half a wall's thickness, in cells.
    double radius() const {
        // A hexagon's sides are short, and full blocks would all but close its passages.
        const double block = maze.lattice.shape() == Shape::Hex ? 0.14 : 0.25;
        return look == Look::ThinWalls ? 0.065 : block;
    }
    bool shows(int cell) const { return maze.inner[cell] != 0 && (!seen || (*seen)[cell]); }
    /// The sides that a cell paints. Of two cells that share a wall only one does, unless there is fog.
    Sides paintedBy(int cell, Sides outline) const {
        const Sides leftToOthers = seen ? 0 : maze.inner[cell] & forwardSides;
        return shows(cell) ? outline & ~maze.open[cell] & ~leftToOthers : 0;
    }
};

/// Visits each unbroken stretch from `first` to `end` in which `holds` is true.
template <typename Holds, typename Visit>
void forEachStretch(int first, int end, Holds holds, Visit visit) {
    for (int at = first; at < end; ++at) {
        const int from = at;
        while (at < end && holds(at))
            ++at;
        if (at > from)
            visit(from, at);
    }
}

/// Visits the straight walls in and near `area`, joined end to end where cells are square.
void forEachStraightWall(const Walls& walls, const QRectF& area, const std::function<void(QLineF)>& visit);
/// Visits a circle's curved walls in and near `area`, as a radius and two angles, clockwise.
void forEachCurvedWall(const Walls& walls, const QRectF& area,
                       const std::function<void(double, double, double)>& visit);

/// Every wall as lines and arcs on the maze's plane.
QPainterPath wallPath(const Walls& walls);

} // namespace puzzlebox::maze
