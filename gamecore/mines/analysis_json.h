#pragma once

#include "gamecore/mines/model/position.h"

#include <QJsonObject>

namespace puzzlebox::mines {

/// The answer of the command line's `solve`.
Result<QJsonObject> analysisToJson(const Position& position);

} // namespace puzzlebox::mines
