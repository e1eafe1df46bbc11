#pragma once

#include "gamecore/mines/mines_game.h"

#include <QJsonArray>

namespace puzzlebox::mines {

/// Rows of `*` for a mine and `.` for a safe cell.
QJsonArray layoutToJson(const Layout& layout);

QJsonObject puzzleToJson(const Layout& layout, std::optional<int> start);
QJsonObject puzzleToJson(const Undealt& undealt);
Result<std::unique_ptr<MinesGame>> puzzleFromJson(const QJsonObject& json);

} // namespace puzzlebox::mines
