#pragma once

#include "gamecore/mines/game/mines_game.h"

namespace puzzlebox::mines {

QJsonObject puzzleToJson(const Puzzle& puzzle);
/// A board that has not been dealt.
QJsonObject puzzleToJson(const Spec& spec);
Result<std::unique_ptr<MinesGame>> puzzleFromJson(const QJsonObject& json);
/// Rows of `*` and `.`, with any number of mines.
Result<Layout> layoutFromJson(const QJsonArray& rows);

} // namespace puzzlebox::mines
