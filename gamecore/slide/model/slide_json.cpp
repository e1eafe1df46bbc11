#include "gamecore/slide/model/slide_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"
#include "gamecore/play/validation.h"

namespace puzzlebox::slide {
namespace {

/// The fault, and the first tile that a board of `cells` lacks.
Error withMissingTile(const QString& fault, const QJsonArray& rows, int cells) {
    std::vector<bool> present(cells);
    for (const auto& row : rows)
        for (const auto& value : row.toArray())
            if (const auto tile = wholeNumber(value, 0, cells - 1))
                present[*tile] = true;
    const auto missing = std::find(present.begin() + 1, present.end(), false);
    if (missing != present.end())
        return {sentences({fault, SlideText::tr("Tile %1 is missing.").arg(missing - present.begin())})};
    return {present[0] ? fault : sentences({fault, SlideText::tr("The gap is missing: write it as 0.")})};
}

} // namespace

QJsonArray tilesToJson(const Board& board) {
    return rowsToJson<QJsonArray>(board.size(), [&](int cell) { return board.tileAt(cell); });
}

Result<Board> tilesFromJson(const QJsonValue& json) {
    const QJsonArray rows = json.toArray();
    if (!rows.at(0).isArray())
        return Error{
            SlideText::tr("A sliding puzzle needs “tiles”: a list of rows, each a list of numbers.")};
    const Size size{static_cast<int>(rows[0].toArray().size()), static_cast<int>(rows.size())};
    if (const auto done = validateSides(size, largestSide); !done)
        return done.error();
    for (int y = 1; y < size.rows; ++y) {
        const auto length = static_cast<int>(rows[y].toArray().size());
        const bool firstIsShort =
            y == 1 && length == size.columns + 1 && rows.last().toArray().size() == length;
        if (length != size.columns)
            return withMissingTile(
                SlideText::tr("The rows differ in length: row 1 has %1 tiles, and row %2 has %3.")
                    .arg(size.columns)
                    .arg(y + 1)
                    .arg(length),
                rows, size.cells() + (firstIsShort ? size.rows : 0));
    }
    std::vector<int> tiles;
    std::vector<bool> seen(size.cells());
    for (int y = 0; y < size.rows; ++y) {
        const QJsonArray row = rows[y].toArray();
        for (int x = 0; x < size.columns; ++x) {
            const auto tile = wholeNumber(row[x], 0, size.cells() - 1);
            if (!tile)
                return withMissingTile(
                    SlideText::tr("Row %1, column %2 must be a tile from 1 to %3, or 0 for the gap.")
                        .arg(y + 1)
                        .arg(x + 1)
                        .arg(size.cells() - 1),
                    rows, size.cells());
            if (seen[*tile])
                return withMissingTile(
                    (*tile == 0 ? SlideText::tr("A second gap is at row %1, column %2.")
                                : SlideText::tr("Tile %1 appears again at row %2, column %3.").arg(*tile))
                        .arg(y + 1)
                        .arg(x + 1),
                    rows, size.cells());
            seen[*tile] = true;
            tiles.push_back(*tile);
        }
    }
    return Board(size, std::move(tiles));
}

} // namespace puzzlebox::slide
