#pragma once

#include "gamecore/base/grid.h"

#include <QJsonArray>
#include <QJsonValue>
#include <optional>

namespace puzzlebox {

/// The value if it is a whole number from `least` to `most`.
std::optional<int> wholeNumber(const QJsonValue& value, int least, int most);

/// A cell as `[x, y]`.
QJsonArray cellToJson(Size size, int cell);
std::optional<int> cellFromJson(Size size, const QJsonValue& value);

} // namespace puzzlebox
