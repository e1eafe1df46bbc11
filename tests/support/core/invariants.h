#pragma once

#include "gamecore/maze/game/maze_game.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/play/session.h"
#include "gamecore/slide/game/slide_game.h"

#include <numeric>
#include <set>

/// What must hold in any game, worked out the plain way. Each function gives the broken rule, or nothing.
namespace puzzlebox::testing {

QString brokenRule(const slide::SlideGame& game);
QString brokenRule(const mines::MinesGame& game);
QString brokenRule(const maze::MazeGame& game, const std::vector<Move>& standing);

/// It takes time in proportion to the board, so it can be asked often.
QString brokenRule(const Session& session);

/// All that moves can change.
std::vector<int> stateOf(const Game& game);

/// Plays the moves that the log leaves standing on a new copy of the puzzle, without ever taking one back.
QString brokenReplay(const Session& session);

} // namespace puzzlebox::testing
