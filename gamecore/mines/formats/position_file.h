#pragma once

#include "gamecore/files/formats.h"

/// JSMinesweeper's `.mine`: a line COLUMNSxROWSxMINES, then rows of 0 to 8, H and F.
namespace puzzlebox::mines {

Finding readPosition(const CleanText& text);
/// What the player sees now; after a loss, what they saw before the last move.
Result<QByteArray> writePosition(const Playthrough& playthrough);

} // namespace puzzlebox::mines
