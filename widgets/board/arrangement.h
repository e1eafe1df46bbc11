#pragma once

#include <QRect>
#include <cstdint>

/// Where a board and its panel go in the room that a view has. The panel's room is always kept, so nothing
/// that appears in it moves the board.
namespace puzzlebox {

enum class Panel : std::uint8_t { None, Beside, BesideOrBelow };

constexpr int cardGap = 16;

/// Whether the panel goes beside a board of `extent` cells. Given the choice, it leaves the larger cells.
bool goesBeside(Panel panel, QSize room, QSizeF extent);
/// What is left for the board, which is centred in it.
QRect roomForBoard(const QRect& room, bool panelIsBeside);
/// The panel lies against the board's card, so that the pair is centred.
QRect placeOfPanel(const QRect& room, const QRect& boardCard, bool isBeside);

} // namespace puzzlebox
