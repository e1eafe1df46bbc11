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

/// Version 4.
Result<QByteArray> writeEvf(const Playthrough& playthrough);
Result<QByteArray> writeRawvf(const Playthrough& playthrough);

/// MBF: columns, rows, the mine count, then each mine's x and y.
Finding readMbf(const QByteArray& bytes);
Result<QByteArray> writeMbf(const Playthrough& playthrough);
/// A plain grid of `*` and `.`.
Finding readGrid(const CleanText& text);

/// JSMinesweeper's `.mine`: a line COLUMNSxROWSxMINES, then rows of 0 to 8, H and F.
Finding readPosition(const CleanText& text);
/// What the player sees now; after a loss, what they saw before the last move.
Result<QByteArray> writePosition(const Playthrough& playthrough);

} // namespace puzzlebox::mines
