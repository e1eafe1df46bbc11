#pragma once

#include "gamecore/files/formats.h"

/// The two formats that hold only a board's mines.
namespace puzzlebox::mines {

/// MBF: columns, rows, the mine count, then each mine's x and y.
Finding readMbf(const QByteArray& bytes);
Result<QByteArray> writeMbf(const Playthrough& playthrough);
/// A plain grid of `*` and `.`.
Finding readGrid(const CleanText& text);

} // namespace puzzlebox::mines
