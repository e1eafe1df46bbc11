#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/mines/formats/fields.h"
#include "gamecore/mines/game/mines_game.h"

#include <array>

/// The ways in which files list a board's mines, which the readers and writers share.
namespace puzzlebox::mines {

/// The binary formats keep a side in one byte.
constexpr int largestByteSide = 255;

using StandardBoard = std::pair<Size, int>;
/// The three levels with their mines, as competitive programs have them.
constexpr std::array<StandardBoard, 3> standardBoards{{{{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};

/// Refuses a board that the rules do not allow, a mine off the board and a mine listed twice.
Result<Layout> layoutOf(Size size, std::span<const Point> mines);
/// A board that is not yet played.
Finding findingOf(Result<Layout> layout);
/// `count` pairs of bytes.
std::vector<Point> readPoints(QDataStream& in, int count);
/// Rows of `*` for a mine and `safe` for any other cell. Spaces, commas and quotes mean nothing.
Result<Layout> layoutFromRows(Lines rows, QChar safe);
QByteArray rowsOf(const Layout& layout, char safe);

/// The mines of a game, or why it has none to write into a format whose sides end at `largestSide`.
Result<Layout> layoutToExport(const MinesGame& game, int largestSide);

} // namespace puzzlebox::mines
