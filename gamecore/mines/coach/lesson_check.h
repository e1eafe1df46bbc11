#pragma once

#include "gamecore/play/history.h"

#include <QString>

namespace puzzlebox::mines {

/// What kept a cleared lesson from being passed, in the player's words. Nothing if it was passed: its idea
/// was used, and nothing was left to luck or to a hint.
std::optional<QString> lessonShortfall(const History& history);

} // namespace puzzlebox::mines
