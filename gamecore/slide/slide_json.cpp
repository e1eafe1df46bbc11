#include "gamecore/slide/slide_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"
#include "gamecore/slide/slide_rules.h"

namespace puzzlebox::slide {

QJsonArray tilesToJson(const Board& board) {
    QJsonArray rows;
    for (int y = 0; y < board.size().rows; ++y) {
        QJsonArray row;
        for (int x = 0; x < board.size().columns; ++x)
            row << board.tileAt(board.size().cellAt({x, y}));
        rows.append(row);
    }
    return rows;
}

Result<Board> tilesFromJson(const QJsonValue& json) {
    const QJsonArray rows = json.toArray();
    if (!rows.at(0).isArray())
        return Error{Text::tr("A sliding puzzle needs “tiles”: a list of rows, each a list of numbers.")};
    const Size size{static_cast<int>(rows[0].toArray().size()), static_cast<int>(rows.size())};
    if (auto failure = rules().checkSize(size))
        return *failure;
    std::vector<int> tiles;
    std::vector<bool> seen(size.cells());
    for (int y = 0; y < size.rows; ++y) {
        const QJsonArray row = rows[y].toArray();
        if (row.size() != size.columns)
            return Error{Text::tr("The rows differ in length: row 1 has %1 tiles, and row %2 has %3.")
                             .arg(size.columns)
                             .arg(y + 1)
                             .arg(row.size())};
        for (int x = 0; x < size.columns; ++x) {
            const auto tile = wholeNumber(row[x], 0, size.cells() - 1);
            if (!tile)
                return Error{Text::tr("Row %1, column %2 must be a tile from 1 to %3, or 0 for the gap.")
                                 .arg(y + 1)
                                 .arg(x + 1)
                                 .arg(size.cells() - 1)};
            if (seen[*tile])
                return Error{
                    Text::tr("Tile %1 appears again at row %2, column %3.").arg(*tile).arg(y + 1).arg(x + 1)};
            seen[*tile] = true;
            tiles.push_back(*tile);
        }
    }
    return Board(size, std::move(tiles));
}

} // namespace puzzlebox::slide
