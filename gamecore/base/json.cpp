#include "gamecore/base/json.h"

#include <cmath>

namespace puzzlebox {

std::optional<int> wholeNumber(const QJsonValue& value, int least, int most) {
    const double number = value.toDouble();
    if (!value.isDouble() || number < least || number > most || number != std::floor(number))
        return std::nullopt;
    return static_cast<int>(number);
}

QJsonArray cellToJson(Size size, int cell) {
    const Point point = size.pointOf(cell);
    return {point.x, point.y};
}

std::optional<int> cellFromJson(Size size, const QJsonValue& value) {
    const QJsonArray pair = value.toArray();
    if (pair.size() != 2)
        return std::nullopt;
    const auto x = wholeNumber(pair[0], 0, size.columns - 1);
    const auto y = wholeNumber(pair[1], 0, size.rows - 1);
    if (!x || !y)
        return std::nullopt;
    return size.cellAt({*x, *y});
}

} // namespace puzzlebox
