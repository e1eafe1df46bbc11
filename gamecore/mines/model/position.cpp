#include "gamecore/mines/model/position.h"

#include "gamecore/base/text.h"

namespace puzzlebox::mines {

Result<Position> Position::fromRows(const QStringList& rows, int mineCount) {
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

} // namespace puzzlebox::mines
