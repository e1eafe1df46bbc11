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

/// A board's rows, each a `Row` (a QString or a QJsonArray) of `valueOf(cell)`.
template <typename Row, typename ValueOf>
QJsonArray rowsToJson(Size size, ValueOf valueOf) {
    QJsonArray rows;
    for (int y = 0; y < size.rows; ++y) {
        Row row;
        for (int x = 0; x < size.columns; ++x)
            row.append(valueOf(size.cellAt({x, y})));
        rows.append(row);
    }
    return rows;
}

} // namespace puzzlebox
