#pragma once

#include "gamecore/base/result.h"
#include "gamecore/maze/model/maze.h"

#include <QJsonArray>
#include <QJsonObject>
#include <span>

namespace puzzlebox::maze {

/// The format is described in docs/develop/mazes.md.
QJsonObject toJson(const Maze& maze);
Result<Maze> mazeFromJson(const QJsonObject& json);

QJsonArray cellsToJson(std::span<const int> cells);

} // namespace puzzlebox::maze
