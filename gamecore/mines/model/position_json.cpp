#include "gamecore/mines/model/position_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"
#include "gamecore/mines/model/layout.h"
#include "gamecore/play/validation.h"

namespace puzzlebox::mines {

QJsonArray cellsToJson(Size size, const std::vector<int>& cells) {
    QJsonArray list;
    for (const int cell : cells)
        list << cellToJson(size, cell);
    return list;
}

QJsonArray positionToJson(const Position& position) {
    const Size size = position.size();
    QJsonArray rows;
    for (int y = 0; y < size.rows; ++y) {
        QString row;
        for (int cell = y * size.columns; cell < (y + 1) * size.columns; ++cell)
            row += position.isOpen(cell) ? QChar(u'0' + position.number(cell))
                                         : QChar(position.isFlagged(cell) ? 'F' : 'H');
        rows << row;
    }
    return rows;
}

Result<Position> positionFromJson(const QJsonObject& json) {
    if (!json["position"].isArray())
        return Error{MinesText::tr("A “position” must be a list of rows of the characters 0 to 8, H and F.")};
    QStringList rows;
    for (const auto& row : json["position"].toArray())
        rows << row.toString();
    const Size size{static_cast<int>(rows.value(0).size()), static_cast<int>(rows.size())};
    if (std::max(size.columns, size.rows) > largestSide)
        return validateSides(size, largestSide).error();
    const auto mines = wholeNumber(json["mines"], 0, size.cells());
    auto position = Position::fromRows(rows, mines.value_or(0));
    if (position && !mines)
        return Error{MinesText::tr("A position needs “mines”: how many the whole board holds, from 0 to %1.")
                         .arg(size.cells())};
    return position;
}

} // namespace puzzlebox::mines
