#pragma once

#include "gamecore/maze/model/maze.h"

#include <QPainterPath>
#include <span>

/// The middle lines of a winding maze's paths, on its plane.
namespace puzzlebox::maze {

/// Every open passage, in short runs, so that those outside a clip can be left out. Where `shown` is given,
/// only its cells have their halves of the passages.
std::vector<QPainterPath> pathCurves(const Maze& maze, const std::vector<bool>* shown = nullptr);

/// A walk along joined cells, broken off where it goes under a bridge. A repeated cell is a wait.
/// Steps that are far from `near` may be left out.
QPainterPath walkCurve(const Lattice& lattice, std::span<const int> cells, const QRectF& near);

/// The part of a passage from `first` to `last` widths beyond its middle, moved `aside` to its right.
QPainterPath passagePart(const Lattice& lattice, Link passage, double first, double last, double aside = 0);

} // namespace puzzlebox::maze
