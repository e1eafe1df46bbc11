#pragma once

#include "gamecore/maze/generate/site/stencil.h"

#include <QLineF>

namespace puzzlebox::maze {

/// A picture is composed for a screen or for a page.
enum class Layout : std::uint8_t { Wide, Tall };

/// A scene's size in the units of its drawing.
constexpr QSizeF canvasOf(Layout layout) {
    return layout == Layout::Wide ? QSizeF(320, 200) : QSizeF(200, 240);
}

/// A picture that is waiting for its winding maze, measured in the pixels of `ground`.
struct Site {
    Stencil ground; ///< Dark where paths may lie.
    QRectF picture;
    QRectF traveller;
    QRectF goal;
    QLineF in;                ///< From under the traveller into the ground.
    QLineF out;               ///< The same from under the goal.
    QString scene;            ///< Empty for a bare outline.
    bool isLandscape = false; ///< If so, the paths leave room for scenery.
};

} // namespace puzzlebox::maze
