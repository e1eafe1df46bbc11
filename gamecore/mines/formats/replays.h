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

} // namespace puzzlebox::mines
