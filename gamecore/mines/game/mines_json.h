#pragma once

#include "gamecore/mines/game/mines_game.h"

namespace puzzlebox::mines {

QJsonObject puzzleToJson(const Puzzle& puzzle);
QJsonObject puzzleToJson(const Undealt& undealt);
Result<std::unique_ptr<MinesGame>> puzzleFromJson(const QJsonObject& json);

} // namespace puzzlebox::mines
