#include "widgets/paint/mines/explanation_painter.h"

#include "widgets/paint/visible_cells.h"

#include <QPainter>

namespace puzzlebox::mines {
namespace {

void paintNumberMark(QPainter& painter, bool ringed, const QRectF& cell, const Theme& theme) {
    const double line = std::max(2.0, cell.width() * 0.085);
    const QRectF inside = (ringed ? cell : faceRect(cell)).adjusted(line / 2, line / 2, -line / 2, -line / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    // The light theme's amber is too pale for a thin line.
    const QColor amber = theme.isDark ? theme.amber : theme.amber.darker(112);
    painter.setPen(QPen(ringed ? amber : theme.accent, line, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    if (ringed)
        painter.drawEllipse(inside);
    else
        painter.drawRect(inside);
    painter.restore();
}

bool holds(const std::vector<int>& cells, int cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

} // namespace

void paintExplanation(QPainter& painter, const Explanation& explanation, const Faces& faces,
                      const QRectF& board, const Theme& theme) {
    const Size size = faces.size();
    const QRect visible = visibleCells(painter, board, size);
    const auto forEachShown = [&](const std::vector<int>& cells, const auto& paint) {
        for (const int cell : cells)
            if (const Point at = size.pointOf(cell); visible.contains(at.x, at.y))
                paint(cell, cellsRect(board, size, areaOf(size, cell)));
    };
    // What ended the game stays as it is, and a flag already says that its mine was found.
    const auto mark = [&](const std::vector<int>& cells, std::optional<Face> face, Tint tint) {
        forEachShown(cells, [&](int cell, const QRectF& rect) {
            const Face own = faces.of(cell);
            const bool stays = own == Face::Exploded ||
                               (own == Face::WrongFlag && face != Face::ProvedSafe) ||
                               (own == Face::Flag && face == Face::FoundMine);
            paintFace(painter, stays ? own : face.value_or(own), rect, theme,
                      face && holds(explanation.shaded, cell) ? Tint::Shaded : tint);
        });
    };
    mark(explanation.shaded, std::nullopt, Tint::Shaded);
    mark(explanation.striped, std::nullopt, Tint::Striped);
    mark(explanation.foundMines, Face::FoundMine, Tint::None);
    mark(explanation.foundSafe, Face::FoundSafe, Tint::None);
    mark(explanation.supposedMines, Face::SupposedMine, Tint::None);
    mark(explanation.supposedSafe, Face::SupposedSafe, Tint::None);
    mark(explanation.safe, Face::ProvedSafe, Tint::None);
    mark(explanation.mined, Face::ProvedMine, Tint::None);
    forEachShown(explanation.ringed,
                 [&](int, const QRectF& rect) { paintNumberMark(painter, true, rect, theme); });
    forEachShown(explanation.boxed,
                 [&](int, const QRectF& rect) { paintNumberMark(painter, false, rect, theme); });
}

void paintSign(QPainter& painter, Sign sign, const QRectF& cell, const Theme& theme) {
    switch (sign) {
    case Sign::Shaded: paintFace(painter, Face::Covered, cell, theme, Tint::Shaded); break;
    case Sign::Striped: paintFace(painter, Face::Covered, cell, theme, Tint::Striped); break;
    case Sign::FoundMine: paintFace(painter, Face::FoundMine, cell, theme); break;
    case Sign::Safe: paintFace(painter, Face::ProvedSafe, cell, theme); break;
    default:
        paintFace(painter, static_cast<Face>(digitOf(sign)), cell, theme);
        paintNumberMark(painter, sign < Sign::Boxed, cell, theme);
    }
}

} // namespace puzzlebox::mines
