#include "gamecore/mines/formats/screenshot/screenshot.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/formats/screenshot/board.h"
#include "gamecore/mines/formats/screenshot/rule_check.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/solver/likely_count.h"

namespace puzzlebox::mines {
namespace screenshot {
namespace {

/// In pixels. Below it a 3 and a 5 are the same smudge.
constexpr double smallestDigit = 6;

/// Whether the symbols are those of a Minesweeper, and not of a sudoku, a calendar or a sliding puzzle.
bool looksLikeMines(const std::vector<Kind>& kinds) {
    int symbols = 0;
    int numbers = 0;
    int lowNumbers = 0;
    for (const Kind& kind : kinds) {
        const int count = static_cast<int>(kind.cells.size());
        symbols += kind.isNumber() || !kind.isClear() ? count : 0;
        numbers += kind.isNumber() && kind.isClear() ? count : 0;
        lowNumbers += kind.isNumber() && kind.isClear() && kind.symbol <= 3 ? count : 0;
    }
    return numbers > 0 && 2 * numbers > symbols && 5 * lowNumbers >= 3 * numbers;
}

/// A standard board of covered cells, which are never as white as squared paper.
bool looksUnplayed(Size size, const std::vector<Tile>& tiles) {
    if (size != Size{9, 9} && size != Size{8, 8} && size != Size{16, 16} && size != Size{30, 16})
        return false;
    const Ground& ground = tiles[size.cellAt({1, 1})].ground;
    const auto isLikeIt = [&](const Tile& tile) { return tile.ground.distanceTo(ground) < 20; };
    return ground.face.light < 245 && 10 * std::ranges::count_if(tiles, isLikeIt) > 9 * size.cells();
}

Imported importedOf(const Reading& reading, const QRectF& pixels) {
    const Size size = reading.position.size();
    Tracing tracing{size, {pixels.topLeft(), pixels.topRight(), pixels.bottomRight(), pixels.bottomLeft()}};
    for (const int cell : reading.doubts)
        tracing.doubts.emplace_back(size.pointOf(cell).x + 0.5, size.pointOf(cell).y + 0.5);
    return {.puzzle = {{"game", "mines"},
                       {"mines", likelyMineCount(reading.position)},
                       {"position", positionToJson(reading.position)}},
            .tracing = tracing,
            .lacksMineCount = true};
}

Finding readBoard(const Bitmap& picture, const Lattice& lattice) {
    const auto board = boardIn(picture, lattice);
    if (!board)
        return std::nullopt;
    const auto& [size, pixels, tiles] = *board;
    std::vector<Kind> kinds = kindsOf(tiles);
    if (kinds.empty() && looksUnplayed(size, tiles))
        return Error{FileText::tr("The picture may be of Minesweeper, but it shows no number yet.")};
    if (!looksLikeMines(kinds))
        return std::nullopt;
    if (std::max(size.columns, size.rows) > mostCellsASide)
        return Error{
            FileText::tr(
                "The picture looks like Minesweeper, but a screenshot can have at most %1 cells a side.")
                .arg(mostCellsASide)};
    if (digitHeight(kinds) * lattice.down.pitch < smallestDigit)
        return Error{FileText::tr("The picture looks like Minesweeper, but its numbers are too small to "
                                  "read. Make the board larger, and take it again.")};
    if (lattice.isCut)
        return Error{FileText::tr("The picture looks like Minesweeper, but it cuts off part of the board.")};
    Reading reading = readingOf(size, tiles, std::move(kinds));
    if (!checkByRules(reading) || 2 * std::ssize(reading.doubts) > size.cells())
        return Error{
            FileText::tr("The picture looks like Minesweeper, but too many of its cells are unclear or break "
                         "the rules. Take a sharp screenshot of the whole board, with nothing over it.")};
    return importedOf(reading, pixels);
}

} // namespace
} // namespace screenshot

Finding readScreenshot(const Bitmap& picture) {
    for (const screenshot::Lattice& lattice : screenshot::latticesIn(picture))
        if (Finding found = screenshot::readBoard(picture, lattice))
            return found;
    return std::nullopt;
}

} // namespace puzzlebox::mines
