#pragma once

#include "gamecore/base/grid.h"
#include "widgets/controls/preferences.h"

class QKeyEvent;

namespace puzzlebox::slide {

/// The direction that the player has given that key, if any.
std::optional<Point> chosenDirection(const Preferences& preferences, const QKeyEvent& event);

/// The setting in which the player chooses a key for each direction.
QAction* makeKeyChoice(Preferences& preferences, QObject* owner);

} // namespace puzzlebox::slide
