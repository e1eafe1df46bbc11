#include "widgets/slide/small_board.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"
#include "widgets/paint/visible_cells.h"

#include <QPainter>

namespace puzzlebox::slide {

SmallBoard::SmallBoard() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void SmallBoard::setBoard(std::optional<Board> board) {
    if (board == board_)
        return;
    board_ = std::move(board);
    update();
}

QSize SmallBoard::sizeHint() const {
    return {scaled(240), scaled(240)};
}

void SmallBoard::paintEvent(QPaintEvent* /*event*/) {
    if (!board_)
        return;
    constexpr double smallestWithNumbers = 14;
    const Theme& theme = currentTheme();
    const Size size = board_->size();
    const QRectF place = fitted(QSizeF(size.columns, size.rows), rect());
    const double side = place.width() / size.columns;
    const double edge = side / 24;
    QPainter painter(this);
    painter.setFont(boardFont(std::max(1.0, side * 0.42)));
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (cell == board_->gap())
            continue;
        const bool isHome = board_->isHome(cell);
        const QRectF tile = cellsRect(place, size, areaOf(size, cell)).adjusted(edge, edge, -edge, -edge);
        paintCard(painter, tile, isHome ? theme.accent : theme.line, {}, side / 8);
        painter.setPen(isHome ? theme.onAccent : theme.ink);
        if (side >= smallestWithNumbers)
            painter.drawText(tile, Qt::AlignCenter, QString::number(board_->tileAt(cell)));
    }
}

} // namespace puzzlebox::slide
