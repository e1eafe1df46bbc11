#pragma once

#include "widgets/paint/art.h"
#include "widgets/paint/theme.h"

#include <QRectF>

class QPainter;

/// What every page is drawn with. Black and pure greys only, so that a printer needs no colour for them.
namespace puzzlebox::book {

inline constexpr QColor black(0, 0, 0);
inline constexpr QColor darkGrey(85, 85, 85);
inline constexpr QColor midGrey(165, 165, 165);
inline constexpr QColor tint(220, 220, 220);
inline constexpr QColor paleGrey(238, 238, 238);

/// For the painters that paper shares with the screen. Without colour it holds pure greys only.
const Theme& paperTheme(bool inColour);

void paintStar(QPainter& painter, const QRectF& box, const QColor& fill);

/// The drawing `:/art/NAME.svg` to colour in: its outlines black and all else white.
void paintLineArt(QPainter& painter, const QString& name, const QRectF& box);
/// The same drawing in its own colours, or else as line art.
void paintFigure(QPainter& painter, const QString& name, const QRectF& box, bool inColour);
/// A square drawing in its own colours, or else in greys. It covers `box`, and is cut off at its edges.
void paintBackdrop(QPainter& painter, const QString& name, const QRectF& box, bool inColour);

} // namespace puzzlebox::book
