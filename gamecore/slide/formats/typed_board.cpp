#include "gamecore/slide/formats/typed_board.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/formats/spellings.h"
#include "gamecore/slide/formats/typed_rows.h"
#include "gamecore/slide/model/slide_json.h"

#include <QRegularExpression>
#include <cmath>
#include <set>

namespace puzzlebox::slide {
namespace {

constexpr int longestText = 100'000;
using Tiles = std::vector<int>;

bool hasDigit(const Line& line) {
    return std::ranges::any_of(line.text, [](QChar letter) { return letter.isDigit(); });
}

/// `whole` is the text that the row is a part of.
Result<Tiles> tilesOf(const TypedRow& row, const Line& whole) {
    Tiles tiles;
    for (const Word& word : row.words) {
        if (!word.tile())
            return Error{FileText::tr("“%1” is not a tile. Write numbers, and 0 or _ for the gap.")
                             .arg(whole.asWritten(word.text.left(20)))};
        tiles.push_back(*word.tile());
    }
    return tiles;
}

/// The size that a line states, such as "4x3" or "3 3", or that labels it.
std::optional<Size> sizeIn(const Line& line) {
    static const QRegularExpression size(R"(^\s*(\d{1,2})(?:\s*[x×]\s*|[\s,;]+)(\d{1,2})(?::|[\s,;]*$))");
    const auto match = size.match(line.text.left(40).toString());
    return match.hasMatch() ? std::optional(Size{match.captured(1).toInt(), match.captured(2).toInt()})
                            : std::nullopt;
}

std::vector<Tiles> cutIntoRows(const Tiles& tiles, std::ptrdiff_t columns) {
    std::vector<Tiles> grid;
    for (auto first = tiles.begin(); first != tiles.end(); first += columns)
        grid.emplace_back(first, first + columns);
    return grid;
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
    return cutIntoRows(tiles, static_cast<std::ptrdiff_t>(side));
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

Result<Board> boardIn(Lines lines) {
    QString text;
    QString written;
    for (const Line& line : lines) {
        if (text.size() + line.text.size() > longestText)
            return Error{FileText::tr("The text is far too long for a sliding board of up to %1×%1.")
                             .arg(largestSide)};
        // A label may stand before the tiles, and a ruled line between their rows.
        if (!isMostlyOf(line.text, u"+-=|:─━═┼┬┴├┤┌┐└┘╬╦╩╠╣╔╗╚╝") || hasDigit(line)) {
            text.append(withoutLabel(line.text)).append(u'\n');
            written.append(line.asWritten(withoutLabel(line.text))).append(u'\n');
        }
    }
    const std::vector<TypedRow> rows = typedRows(text);
    std::vector<Tiles> grid;
    for (const TypedRow& row : rows) {
        auto tiles = tilesOf(row, {text, 0, written.constData()});
        if (!tiles)
            return tiles.error();
        grid.push_back(*std::move(tiles));
    }
    // Simon Tatham's Fifteen labels its list with the columns and the rows.
    const auto label = lines.size() == 1 && lines[0].text.contains(u':') ? sizeIn(lines[0]) : std::nullopt;
    if (rows.size() > 1)
        fillBlank(rows, grid);
    else if (label && label->cells() > 0 && label->cells() == std::ssize(grid.front()))
        grid = cutIntoRows(grid.front(), label->columns);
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
    return tilesFromJson(json);
}

/// A title can be mostly numbers too: it has a word in it, or is one number, a size or a date.
bool mayBeTitle(const Line& line) {
    static const QRegularExpression title(R"([^\d\s[:punct:]]|^\s*\d+(\s*x\s*\d+|/\d+/\d+|:\d+)?$)");
    return line.text.size() < 200 && title.match(line.text.toString()).hasMatch();
}

/// Whether a line that was left out begins with one more row of this board's tiles.
bool goesOnFrom(const Line& line, Size size) {
    Tiles tiles;
    for (const Word& word : typedRow(line.text.left(1000)).words) {
        if (!word.tile())
            break;
        tiles.push_back(*word.tile());
    }
    const auto isNew = [&](int tile) { return tile >= size.cells() && tile <= size.cells() + size.columns; };
    return std::ranges::count_if(tiles, isNew) >= std::max(size.columns - 1, 2) ||
           (std::ssize(tiles) == size.columns &&
            std::ranges::count_if(tiles, isNew) + std::ranges::count(tiles, 0) == size.columns);
}

/// The board below a few lines of title and size.
Result<Board> boardAfterTitles(Lines lines) {
    constexpr size_t mostTitleLines = 5;
    auto whole = boardIn(lines);
    std::optional<Size> said;
    for (size_t skipped = 1; !whole && skipped <= mostTitleLines && skipped < lines.size(); ++skipped) {
        const Line& title = lines[skipped - 1];
        const bool isTitle = mayBeTitle(title) || !isRowOfTiles(title.text);
        if (!isTitle && (said || !sizeIn(title)))
            break;
        said = sizeIn(title) ? sizeIn(title) : said;
        auto rest = boardIn(lines.subspan(skipped));
        if (!rest || goesOnFrom(title, rest->size()))
            continue;
        const Size size = rest->size();
        const bool agrees = !said || *said == size || *said == Size{size.rows, size.columns};
        // A flat list was cut into a square, which the size may contradict.
        if (agrees || (isTitle && said->cells() != size.cells()))
            return rest;
    }
    return whole;
}

/// A start and its goal. Nothing unless the lines are two boards.
std::optional<Result<Board>> boardWithGoal(const CleanText& text, Lines lines) {
    static const QRegularExpression goalFirst("(goal|target|目标|目標).*(start|init|初始)");
    if (lines.size() > 2 * size_t{largestSide} + 10 ||
        lines.back().text.end() - lines.front().text.begin() > longestText / 8)
        return std::nullopt;
    for (size_t cut = 1; cut < lines.size(); ++cut) {
        const auto first = boardAfterTitles(lines.first(cut));
        const auto second = first ? boardAfterTitles(lines.subspan(cut)) : first;
        if (!second || first->size() != second->size())
            continue;
        const QStringView before(text.lines().front().text.begin(), lines.back().text.end());
        const bool isReversed = before.right(longestText / 8).toString().simplified().contains(goalFirst);
        if ((isReversed ? first : second)->isSolved())
            return isReversed ? second : first;
        return Error{FileText::tr("It holds two boards. Keep only the start: the goal is always the tiles in "
                                  "order, with the gap last.")};
    }
    return std::nullopt;
}

/// One spelling's reading, and how many different tiles it found.
struct Attempt {
    Result<Board> board;
    qsizetype tiles = 0;
};

/// None unless most numbers are small and differ, which those of a matrix, a position or a ledger do not.
qsizetype differentTiles(Lines lines) {
    Tiles numbers;
    for (const Line& line : lines.first(std::min<size_t>(lines.size(), 1000)))
        for (const Word& word :
             typedRow(withoutLabel(line.text).left(lines.size() == 1 ? longestText : 200)).words)
            numbers.push_back(word.tile().value_or(std::numeric_limits<int>::max()));
    std::set<int> different;
    std::ranges::copy_if(numbers, std::inserter(different, different.end()),
                         [&](int number) { return number <= 2 * std::ssize(numbers) + 2; });
    const auto count = std::ssize(different);
    return count > 2 && 2 * count >= std::ssize(numbers) ? count : 0;
}

std::optional<Attempt> attemptAt(const CleanText& text) {
    const Lines lines =
        text.board([](QStringView line) { return isRowOfTiles(line) || isMostlyOf(line, u"[]{}(),"); });
    if (lines.empty() || 2 * std::ranges::count_if(lines, hasDigit) < std::ssize(lines) - 2 ||
        std::ranges::none_of(lines, hasDigit))
        return std::nullopt;
    // A number or two in some other text are no board.
    if (lines.size() == 1 && typedRow(withoutLabel(lines.front().text).left(longestText)).words.size() < 3)
        return std::nullopt;
    auto board = boardIn(lines);
    if (!board)
        board = boardWithGoal(text, lines).value_or(boardAfterTitles(lines));
    const Lines all = text.lines();
    for (const auto index : {lines.data() - all.data() - 1, lines.data() - all.data() + std::ssize(lines)})
        if (board && index >= 0 && index < std::ssize(all) && goesOnFrom(all[index], board->size()))
            board = all[index].fault(
                FileText::tr("This line may be a row of the board. Write only tiles on it."));
    return Attempt{std::move(board), differentTiles(lines)};
}

/// Each line keeps its number, and each character that stays keeps its form.
QString respelled(const CleanText& text, Spelling spelling) {
    QString whole;
    int number = 1;
    for (const Line& line : text.lines()) {
        QString plain = respelled(line.text, spelling);
        for (qsizetype at = 0; spelling != Spelling::RunTogether && at < plain.size(); ++at)
            plain[at] = plain[at] == line.text[at] ? line.asWritten(line.text)[at] : plain[at];
        whole += QString(line.number - std::exchange(number, line.number), u'\n') + plain;
    }
    return whole;
}

bool isBetter(const Attempt& attempt, const std::optional<Attempt>& best, Spelling spelling, Lines lines) {
    const qsizetype tilesSoFar = best ? best->tiles : 0;
    if (spelling != Spelling::RunTogether)
        return attempt.board || attempt.tiles > tilesSoFar;
    // Four digits on a line are more often a year, and any few may be a telephone number.
    if (attempt.board)
        return attempt.board->size().cells() > 4 || std::ranges::count_if(lines, hasDigit) > 1;
    return tilesSoFar == 0 && attempt.tiles > 6;
}

Finding readTiles(const CleanText& text, bool isGuessing) {
    const Lines lines = text.lines();
    const bool isShort =
        !lines.empty() && lines.back().text.end() - lines.front().text.begin() <= longestText / 8;
    std::optional<Attempt> best = attemptAt(text);
    for (const Spelling spelling : {Spelling::WithNotes, Spelling::Dashed, Spelling::RunTogether}) {
        if (!isShort || (best && best->board))
            break;
        auto other = attemptAt(*CleanText::of(respelled(text, spelling)));
        if (other && isBetter(*other, best, spelling, lines))
            best = std::move(other);
    }
    if (best && best->board)
        return Imported{{{"game", "slide"}, {"tiles", tilesToJson(*best->board)}}};
    return best && (isGuessing || best->tiles > 0) ? Finding(best->board.error()) : std::nullopt;
}

} // namespace

QString typedBoardOf(const Board& board) {
    QString text = QString::number(board.tileAt(0));
    for (int cell = 1; cell < board.size().cells(); ++cell)
        text += (cell % board.size().columns == 0 ? '/' : ' ') + QString::number(board.tileAt(cell));
    return text;
}

Finding readTypedBoard(const CleanText& text) {
    return readTiles(text, false);
}

Finding guessTypedBoard(const CleanText& text) {
    return readTiles(text, true);
}

} // namespace puzzlebox::slide
