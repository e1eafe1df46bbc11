#pragma once

#include "gamecore/mines/model/position.h"

#include <QJsonArray>
#include <QJsonObject>

namespace puzzlebox::mines {

QJsonArray cellsToJson(Size size, const std::vector<int>& cells);

/// Rows of `0` to `8`, `H` and `F`.
QJsonArray positionToJson(const Position& position);
Result<Position> positionFromRows(const QStringList& rows, int mineCount);
/// Reads an object's `position` and `mines`.
Result<Position> positionFromJson(const QJsonObject& json);

} // namespace puzzlebox::mines
