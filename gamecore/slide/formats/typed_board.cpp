#include "gamecore/slide/formats/typed_board.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/formats/typed_rows.h"
#include "gamecore/slide/model/slide_json.h"

#include <QRegularExpression>
#include <cmath>

namespace puzzlebox::slide {
namespace {

constexpr int longestText = 100'000;
using Tiles = std::vector<int>;

Result<Tiles> tilesOf(const TypedRow& row) {
    Tiles tiles;
    for (const Word& word : row.words) {
        if (!word.tile())
            return Error{FileText::tr("“%1” is not a tile. Write numbers, and 0 or _ for the gap.")
                             .arg(word.text.left(20))};
        tiles.push_back(*word.tile());
    }
    return tiles;
}

/// A list cut into rows, if its length is a square with or without one blank cell.
Result<std::vector<Tiles>> foldedList(const TypedRow& list, Tiles tiles) {
    if (tiles.empty())
        return Error{FileText::tr("The board has no tiles.")};
    const auto side = static_cast<size_t>(std::lround(std::sqrt(tiles.size())));
    const auto blank = std::ranges::count(tiles, 0) == 0 ? blankIn(list, {}) : std::nullopt;
    // Without a separator to show it, a blank at the end is only a list that is too short.
    if (tiles.size() + 1 == side * side && blank && (list.hasSeparators || *blank < tiles.size()))
        tiles.insert(tiles.begin() + static_cast<std::ptrdiff_t>(*blank), 0);
    if (tiles.size() != side * side)
        return Error{
            FileText::tr("The list's length is %1, which is not a square such as 9 or 16. Check that no "
                         "tile is missing, or put / between the rows.")
                .arg(tiles.size())};
    std::vector<Tiles> grid;
    for (auto first = tiles.begin(); first != tiles.end(); first += static_cast<std::ptrdiff_t>(side))
        grid.emplace_back(first, first + static_cast<std::ptrdiff_t>(side));
    return grid;
}

/// Puts the gap into the one row that is a tile short, if no other cell is the gap.
void fillBlank(std::vector<TypedRow> rows, std::vector<Tiles>& grid) {
    const auto length = [](const Tiles& row) { return row.size(); };
    const auto shortest = std::ranges::min_element(grid, {}, length);
    const size_t columns = shortest->size() + 1;
    const auto isGap = [&](int tile) { return tile == 0 || std::cmp_equal(tile, columns * grid.size()); };
    if (std::ranges::count(grid, columns, length) + 1 != std::ssize(grid) ||
        std::ranges::any_of(grid, [&](const Tiles& row) { return std::ranges::any_of(row, isGap); }))
        return;
    const TypedRow row = rows[shortest - grid.begin()];
    rows.erase(rows.begin() + (shortest - grid.begin()));
    if (const auto blank = blankIn(row, rows))
        shortest->insert(shortest->begin() + static_cast<std::ptrdiff_t>(*blank), 0);
}

Result<Imported> boardIn(Lines lines) {
    QString text;
    for (const Line& line : lines) {
        if (text.size() + line.text.size() > longestText)
            return Error{FileText::tr("The text is far too long for a sliding board of up to %1×%1.")
                             .arg(largestSide)};
        // A label may stand before the tiles, and a ruled line between their rows.
        if (!isMostlyOf(line.text, u"+-=|:") ||
            std::ranges::any_of(line.text, [](QChar letter) { return letter.isDigit(); }))
            text.append(withoutLabel(line.text)).append(u'\n');
    }
    const std::vector<TypedRow> rows = typedRows(text);
    std::vector<Tiles> grid;
    for (const TypedRow& row : rows) {
        auto tiles = tilesOf(row);
        if (!tiles)
            return tiles.error();
        grid.push_back(*std::move(tiles));
    }
    if (rows.size() > 1)
        fillBlank(rows, grid);
    else if (auto folded = foldedList(rows.front(), grid.front()))
        grid = *std::move(folded);
    else
        return folded.error();

    const auto cells = grid.size() * std::ranges::max(grid, {}, &Tiles::size).size();
    const bool hasZero =
        std::ranges::any_of(grid, [](const Tiles& row) { return std::ranges::count(row, 0) > 0; });
    QJsonArray json;
    for (const Tiles& tiles : grid) {
        QJsonArray row;
        for (const int tile : tiles)
            row << (!hasZero && std::cmp_equal(tile, cells) ? 0 : tile);
        json.append(row);
    }
    const auto board = tilesFromJson(json);
    if (!board)
        return board.error();
    return Imported{{{"game", "slide"}, {"tiles", json}}};
}

/// A title can be mostly numbers too: it has a word in it, or is one number, a size or a date.
bool mayBeTitle(const Line& line) {
    static const QRegularExpression title(R"([^\d\s[:punct:]]|^\s*\d+(\s*x\s*\d+|/\d+/\d+|:\d+)?$)");
    return line.text.size() < 200 && title.match(line.text.toString()).hasMatch();
}

} // namespace

QString typedBoardOf(const Board& board) {
    QString text = QString::number(board.tileAt(0));
    for (int cell = 1; cell < board.size().cells(); ++cell)
        text += (cell % board.size().columns == 0 ? '/' : ' ') + QString::number(board.tileAt(cell));
    return text;
}

Finding readTypedBoard(const CleanText& text) {
    Lines lines =
        text.board([](QStringView line) { return isRowOfTiles(line) || isMostlyOf(line, u"[]{}(),"); });
    const auto hasDigit = [](const Line& line) {
        return std::ranges::any_of(line.text, [](QChar letter) { return letter.isDigit(); });
    };
    if (lines.empty() || 2 * std::ranges::count_if(lines, hasDigit) < std::ssize(lines) - 2 ||
        std::ranges::none_of(lines, hasDigit))
        return std::nullopt;
    // A number or two in some other text are no board.
    if (lines.size() == 1 && typedRow(withoutLabel(lines.front().text).left(longestText)).words.size() < 3)
        return std::nullopt;
    auto board = boardIn(lines);
    constexpr int mostTitleLines = 5;
    for (int skipped = 0; !board && skipped < mostTitleLines && lines.size() > 1 &&
                          (mayBeTitle(lines.front()) || !isRowOfTiles(lines.front().text));
         ++skipped) {
        lines = lines.subspan(1);
        if (auto rest = boardIn(lines))
            return rest;
    }
    return board;
}

} // namespace puzzlebox::slide
