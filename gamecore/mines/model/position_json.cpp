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
    return rowsToJson<QString>(position.size(), [&](int cell) {
        return position.isOpen(cell) ? QChar(u'0' + position.number(cell))
                                     : QChar(position.isFlagged(cell) ? 'F' : 'H');
    });
}

Result<Position> positionFromRows(const QStringList& rows, int mineCount) {
    if (rows.isEmpty() || rows.front().isEmpty())
        return Error{MinesText::tr("The position has no cells.")};
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    for (int y = 0; y < size.rows; ++y)
        if (rows[y].size() != size.columns)
            return Error{MinesText::tr("Row %1 of the position is not as long as the first.").arg(y + 1)};

    Position position(size, mineCount);
    for (int cell = 0; cell < size.cells(); ++cell) {
        const Point at = size.pointOf(cell);
        const char16_t letter = rows[at.y][at.x].unicode();
        if (letter >= u'0' && letter <= u'8')
            position.open(cell, letter - u'0');
        else if (letter == u'F')
            position.flag(cell);
        else if (letter != u'H')
            return Error{MinesText::tr("The cell at [%1, %2] is not a digit from 0 to 8, H or F.")
                             .arg(at.x)
                             .arg(at.y)};
    }
    return position;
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
    auto position = positionFromRows(rows, mines.value_or(0));
    if (position && !mines)
        return Error{MinesText::tr("A position needs “mines”: how many the whole board holds, from 0 to %1.")
                         .arg(size.cells())};
    return position;
}

} // namespace puzzlebox::mines
