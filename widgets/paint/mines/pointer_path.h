#pragma once

#include "gamecore/play/event.h"
#include "widgets/paint/theme.h"

#include <QRectF>
#include <span>

class QPainter;

namespace puzzlebox::mines {

/// The pointer at the end of a log, the way that it came in the last moments, and where it clicked.
void paintPointerPath(QPainter& painter, std::span<const Event> events, Size size, const QRectF& board,
                      const Theme& theme);

} // namespace puzzlebox::mines
