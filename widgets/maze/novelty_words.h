#pragma once

#include "gamecore/maze/generate/journey.h"

namespace puzzlebox::maze {

/// A word for what is new on a level, and a sentence that explains it. Both are empty for nothing.
std::pair<QString, QString> wordsFor(Novelty novelty);
/// The names of all that such a maze has, but for its stars.
QStringList summaryOf(const Spec& spec);

} // namespace puzzlebox::maze
