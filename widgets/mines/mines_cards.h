#pragma once

#include "widgets/mines/mines_coach.h"

namespace puzzlebox::mines {

/// What the board's deal promises, and how far the player has come. With the odds on, what they mean.
QWidget* makeStatusCard(const Session& session, const MinesCoach& coach);
/// The switch between digging and flagging, for players with one button.
/// `flagMode` is checked while a left click flags.
QWidget* makeToolCard(QAction* flagMode);

} // namespace puzzlebox::mines
