#pragma once

#include "gamecore/maze/model/maze.h"
#include "widgets/paint/maze/winding/scene_drawing.h"

#include <QTransform>

namespace puzzlebox::maze {

struct PlacedProp {
    Prop prop;
    QTransform toCanvas;
};

/// Props for the gaps between a scene's paths, the largest first. They follow from the maze alone, so a saved
/// game looks the same again. None touches a path, a figure or another.
std::vector<PlacedProp> sceneryOf(const Maze& maze);

/// A number that differs from maze to maze.
std::uint64_t fingerprintOf(const Network& network);

} // namespace puzzlebox::maze
