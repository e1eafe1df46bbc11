#pragma once

#include <QRectF>

class QPainter;

namespace puzzlebox {

struct Theme;

/// A burst of paper over `area`, at `progress` from 0 to 1 through its flight.
void paintConfetti(QPainter& painter, const QRectF& area, double progress, const Theme& theme);

} // namespace puzzlebox
