#include "widgets/board/arrangement.h"

#include "widgets/board/board_view.h"
#include "widgets/controls/appearance.h"

namespace puzzlebox {
namespace {

int panelWidth(const QRect& room) {
    return std::clamp(room.width() * 31 / 100, scaled(230), scaled(320));
}

int panelHeight() {
    return scaled(140);
}

double fittingCell(QSizeF extent, const QRect& room) {
    return std::min((room.width() - 2 * BoardView::padding) / extent.width(),
                    (room.height() - 2 * BoardView::padding) / extent.height());
}

} // namespace

bool goesBeside(Panel panel, QSize room, QSizeF extent) {
    if (panel != Panel::BesideOrBelow)
        return panel == Panel::Beside;
    return fittingCell(extent, roomForBoard({{}, room}, true)) >=
           fittingCell(extent, roomForBoard({{}, room}, false));
}

QRect roomForBoard(const QRect& room, bool panelIsBeside) {
    return panelIsBeside ? room.adjusted(0, 0, -panelWidth(room) - cardGap, 0)
                         : room.adjusted(0, 0, 0, -panelHeight() - cardGap);
}

QRect placeOfPanel(const QRect& room, const QRect& boardCard, bool isBeside) {
    if (isBeside) {
        // Level with the board, unless that leaves too little height for the cards.
        const bool isLevel = room.bottom() - boardCard.top() >= scaled(440);
        const int top = isLevel ? boardCard.top() : std::max(room.top(), room.bottom() - scaled(460));
        return {boardCard.right() + 1 + cardGap, top, panelWidth(room), room.bottom() + 1 - top};
    }
    const int wide = std::min(room.width(), std::max(boardCard.width(), scaled(680)));
    const int left = wide == boardCard.width() ? boardCard.left() : room.left() + (room.width() - wide) / 2;
    return {left, boardCard.bottom() + 1 + cardGap, wide, panelHeight()};
}

} // namespace puzzlebox
