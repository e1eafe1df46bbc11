#pragma once

#include "gamecore/play/remark.h"

#include <QPointF>

class QPainter;

namespace puzzlebox {

/// Each kind of remark has a shape and a colour of its own, on the timeline and on its button.
void paintMark(QPainter& painter, Remark::Kind kind, QPointF centre, double radius);

} // namespace puzzlebox
