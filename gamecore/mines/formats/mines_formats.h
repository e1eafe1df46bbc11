#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::mines {

/// Minesweeper Arbiter's replays.
Finding readAvf(const QByteArray& bytes);
/// Viennasweeper's, in versions 1 and 2.
Finding readRmv(const QByteArray& bytes);
/// Versions 0 to 4.
Finding readEvf(const QByteArray& bytes);
Finding readRawvf(const CleanText& text);
/// Minesweeper Clone's replays, which are only recognised.
Finding refuseMvf(const QByteArray& bytes);
/// Metasweeper's collections of replays, likewise.
Finding refuseEvfs(const QByteArray& bytes);

/// Version 4.
Result<QByteArray> writeEvf(const Playthrough& playthrough);
Result<QByteArray> writeRawvf(const Playthrough& playthrough);

/// MBF: columns, rows, the mine count, then each mine's x and y.
Finding readMbf(const QByteArray& bytes);
Result<QByteArray> writeMbf(const Playthrough& playthrough);
/// The same bytes in hexadecimal.
Finding readHexMbf(const CleanText& text);
/// An address that ends in `?b=BOARD&m=MINES`.
Finding readLink(const CleanText& text);
/// A game ID from Simon Tatham's Mines.
Finding readGameId(const CleanText& text);

/// A typed grid: of mines and safe cells, of mines and their numbers, or of a position.
Finding readGrid(const CleanText& text);
/// The same where it could be another game's grid, as one of 0 and 1 could.
Finding guessGrid(const CleanText& text);
/// Its mines if it has them, or else what the player saw.
Finding readMetasweeperBoard(const CleanText& text);

/// JSMinesweeper's `.mine`: a line COLUMNSxROWSxMINES, then rows of 0 to 8, H and F.
Finding readPosition(const CleanText& text);
/// What the player sees now; after a loss, what they saw before the last move.
Result<QByteArray> writePosition(const Playthrough& playthrough);

} // namespace puzzlebox::mines
