#include "widgets/paint/mines/explanation_painter.h"

#include "widgets/paint/visible_cells.h"

#include <QPainter>

namespace puzzlebox::mines {

void paintExplanation(QPainter& painter, const Explanation& explanation, const Faces& faces,
                      const QRectF& board, const Theme& theme) {
    const Size size = faces.size();
    const QRect visible = visibleCells(painter, board, size);
    const auto forEachShown = [&](const std::vector<int>& cells, const auto& paint) {
        for (const int cell : cells)
            if (const Point at = size.pointOf(cell); visible.contains(at.x, at.y))
                paint(faces.of(cell), cellsRect(board, size, areaOf(size, cell)));
    };
    const double line = std::max(2.0, board.width() / size.columns * 0.075);
    const auto inside = [&](const QRectF& cell) {
        return cell.adjusted(line / 2, line / 2, -line / 2, -line / 2);
    };
    // The light theme's amber is too pale for a thin line.
    const QColor ring = theme.isDark ? theme.amber : theme.amber.darker(125);
    QColor shade = theme.amber;
    shade.setAlphaF(0.5F);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    forEachShown(explanation.shaded, [&](Face face, const QRectF& cell) {
        if (face != Face::Exploded)
            painter.drawRoundedRect(faceRect(cell), faceRadius(cell), faceRadius(cell));
    });
    forEachShown(explanation.foundMines, [&](Face face, const QRectF& cell) {
        if (face != Face::Flag && face != Face::Exploded)
            paintFace(painter, Face::Mine, cell, theme);
    });
    forEachShown(explanation.safe,
                 [&](Face, const QRectF& cell) { paintFace(painter, Face::ProvedSafe, cell, theme); });
    forEachShown(explanation.mined, [&](Face face, const QRectF& cell) {
        if (face != Face::Exploded)
            paintFace(painter, Face::ProvedMine, cell, theme);
    });
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ring, line));
    forEachShown(explanation.ringed, [&](Face, const QRectF& cell) { painter.drawEllipse(inside(cell)); });
    painter.setPen(QPen(theme.accent, line, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    forEachShown(explanation.boxed,
                 [&](Face, const QRectF& cell) { painter.drawRect(inside(faceRect(cell))); });
    painter.restore();
}

} // namespace puzzlebox::mines
