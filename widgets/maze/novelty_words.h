#pragma once

#include "gamecore/maze/generate/journey.h"

namespace puzzlebox::maze {

/// A word for what is new on a level, and a sentence that explains it. Both are empty for nothing.
std::pair<QString, QString> wordsFor(Novelty novelty);

} // namespace puzzlebox::maze
