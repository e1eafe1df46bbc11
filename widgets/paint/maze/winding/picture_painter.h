#pragma once

#include "gamecore/maze/model/maze.h"
#include "widgets/paint/maze/geometry/maze_frame.h"
#include "widgets/paint/maze/winding/scene_drawing.h"
#include "widgets/paint/theme.h"

namespace puzzlebox::maze {

struct PictureStyle {
    Inking inking = Inking::Colour;
    QColor surround = Qt::white;             ///< What lies around the picture, and so in its rounded corners.
    const std::vector<bool>* seen = nullptr; ///< If given, the other cells lie under clouds.
    bool isBare = false;                     ///< If so, there are only the paths.
    /// Leaves out the scenery and the silhouette's own colour, which would change with each path drawn.
    bool isDraft = false;
    /// The ground is slow to paint and never changes. In fog, all that lies over it changes with each step.
    enum class Layers : std::uint8_t { All, Ground, OverGround } layers = Layers::All;
};

PictureStyle screenStyle(const Theme& theme, PictureStyle::Layers layers = PictureStyle::Layers::All);

/// All that is still in a winding maze: its scene or its silhouette, the scenery and the paths. The screen,
/// exports and paper all get it from here.
void paintPicture(QPainter& painter, const Maze& maze, const Frame& frame, const PictureStyle& style);

} // namespace puzzlebox::maze
