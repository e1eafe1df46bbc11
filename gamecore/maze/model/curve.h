#pragma once

#include "gamecore/maze/model/lattice.h"

/// How the paths of a winding maze bend. A path rounds each cell's place as a parabola from the middle of one
/// passage to the middle of the next, so it keeps inside the corner that the two straight lines make.
namespace puzzlebox::maze {

/// Half a passage: a parabola from a cell's centre to `straight`, and a line from there to `middle`.
struct HalfPassage {
    QPointF centre;
    QPointF control;
    QPointF straight;
    QPointF middle;

    static HalfPassage of(const Lattice& lattice, int cell, int toward);
    /// `share` runs from 0 at the centre to 1 at the middle.
    QPointF at(double share) const;
};

} // namespace puzzlebox::maze
