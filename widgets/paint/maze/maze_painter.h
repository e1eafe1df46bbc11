#pragma once

#include "gamecore/maze/game/maze_game.h"
#include "widgets/paint/maze/characters.h"
#include "widgets/paint/maze/geometry/maze_frame.h"
#include "widgets/paint/maze/geometry/walls.h"
#include "widgets/paint/theme.h"

class QPainter;

/// Each function centres the maze in `area`, paints only what the clip shows, and leaves the ground,
/// which should be the theme's `card`, to the caller.
namespace puzzlebox::maze {

/// The puzzle before any move, with no fog.
void paintMazePuzzle(QPainter& painter, const MazeGame& game, const QRectF& area, const Theme& theme,
                     bool withSolution, const Characters& pair = {});

/// The still layer: walls or a winding maze's picture, and fog over what has not been seen.
void paintWalls(QPainter& painter, const Walls& walls, const QRectF& area, const Theme& theme);

/// Tints the cells whose mark equals `marked`. Only for devices made of pixels.
void paintCells(QPainter& painter, const Maze& maze, const std::vector<bool>& marks, bool marked,
                const QRectF& area, const QColor& colour);

} // namespace puzzlebox::maze
