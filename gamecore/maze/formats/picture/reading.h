#pragma once

#include "gamecore/maze/formats/picture/drawing.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze::scan {

struct Reading {
    Maze maze;
    Tracing tracing;
    /// Whether its walls are thick, and the corridor just inside the outer one is open nearly all round.
    bool hasOpenRing = false;
    bool hasThinWalls = false;
};

/// Why a drawing is no maze. An empty reason says that it is something else, such as a table.
struct Refusal {
    QString reason;
    int progress = 0; ///< The higher, the more like a maze it was.
};

/// The maze on the grid that explains the drawing best, or else the refusal that came nearest.
std::variant<Reading, Refusal> readDrawing(const Inks& inks, const Drawing& drawing);

} // namespace puzzlebox::maze::scan
