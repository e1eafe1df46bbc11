#pragma once

#include "gamecore/base/result.h"
#include "widgets/paint/paper/ink.h"

#include <QFont>
#include <span>

namespace puzzlebox::book {

struct Lettering {
    double size = 4; ///< In millimetres, if there is room.
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignCenter;
    QColor colour = black;
    std::span<const QColor>
        fills; ///< If there are any, the letters are outlined, and filled with them in turn.
};

/// Plain text, wrapped and if need be shrunk until it fits the box. In a PDF it stays text.
void paintText(QPainter& painter, const QRectF& box, const QString& text, const Lettering& lettering);

/// Names the first character that would print as a box.
Result<> checkPrintable(const QString& text);

} // namespace puzzlebox::book
