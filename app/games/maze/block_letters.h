#pragma once

#include "gamecore/maze/generate/site/stencil.h"

namespace puzzlebox::maze {

/// One capital or digit, seven pixels high. Shrunk from a font it would need a maze of three times as many
/// cells to be read. Nothing for any other text.
std::optional<Stencil> blockLetter(const QString& text);

} // namespace puzzlebox::maze
