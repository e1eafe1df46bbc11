#pragma once

#include "gamecore/maze/generate/site/site.h"
#include "gamecore/maze/solver/giveaway.h"

namespace puzzlebox::maze {

/// The difficulty that a maze must have.
struct Grade {
    double least = 0;
    double below = 0;
    int junctions = 0;            ///< At least this many on the route.
    bool gives = false;           ///< If so, the band widens once many cells have been drawn in vain.
    Demand demand = Demand::None; ///< Where no maze in the band meets it, the nearest is taken.
};

/// What kind of maze to make.
struct Spec {
    Shape shape = Shape::Square;
    Size size;
    Algorithm algorithm = Algorithm::Backtracker;
    int loops = 0;
    int keys = 0;
    int enemies = 0;
    int stars = 0;
    bool fog = false;
    std::optional<Stencil> stencil; ///< The mask, once it has been read.
    std::optional<Grade> grade;
    bool sizeIsAGuess = false; ///< If so, the maze grows or shrinks until its grade and its things fit.
    QString mask;              ///< What the outline is called, or empty for none.
    bool reveal =
        false; ///< If so, the mask is no outline: the route draws it. The grade's band is then not kept.

    // The rest is for winding mazes.
    int bridges = 0;
    QString scene;            ///< A scene's key, `anyScene`, or empty for none.
    std::optional<Site> site; ///< The scene, once it has been read.
    Layout layout = Layout::Wide;
    std::optional<QSizeF> room; ///< The picture must fit in this many widths of a path.
};

} // namespace puzzlebox::maze
