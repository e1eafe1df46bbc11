#pragma once

#include "widgets/mines/mines_coach.h"

namespace puzzlebox::mines {

/// Whether the status card has anything to say: before the first cell opens, and with the odds on.
bool hasStatus(const Session& session, const MinesCoach& coach);
/// What the board's deal promises, or what the odds mean. `learn` has a button while it is visible.
QWidget* makeStatusCard(const Session& session, const MinesCoach& coach, QAction* learn);
/// The switch between digging and flagging, for players with one button.
/// `flagMode` is checked while a left click flags.
QWidget* makeToolCard(QAction* flagMode);

} // namespace puzzlebox::mines
