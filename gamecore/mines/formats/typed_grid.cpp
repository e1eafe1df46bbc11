// Boards, answers and positions as people type them. The letters are shared with mazes and sliding boards, so
// a grid is claimed only where it is plainly Minesweeper.
#include "gamecore/mines/formats/mines_formats.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/formats/grid_signs.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/solver/likely_count.h"
#include "gamecore/mines/solver/odds.h"

#include <QRegularExpression>

namespace puzzlebox::mines {
namespace {

/// What the lines around a grid say of it.
struct Caption {
    std::optional<int> mines;
    bool countsAll = false; ///< "Mines: 7" beside flags may be those that are left.
    bool hasOtherSize = false;
};

Caption captionOf(Lines lines, const LetterGrid& grid) {
    static const QRegularExpression header(
        R"(^\s*(\d{1,6})( ?[x×] ?|[\s,;]+)(\d{1,6})(?2)(\d{1,6})[\s,;]*$)");
    static const QRegularExpression count(
        R"((?|(total )?\b(?:mines|bombs)\s*[:=]?\s*(\d{1,6})(?![\d/])|(总|總)?雷[数數]\s*[:=]?\s*(\d{1,6})|)"
        R"(()\b(\d{1,6}) (?:mines|bombs)\b))");
    static const QRegularExpression remainder("left|remain|剩");
    const auto [columns, rows] = grid.size();
    Caption caption;
    for (const Line& line : lines) {
        if (line.text.size() > 200 || (line.number >= grid.rows().front().line->number &&
                                       line.number <= grid.rows().back().line->number))
            continue;
        const QString text = line.text.toString();
        if (const auto match = header.match(text); match.hasMatch()) {
            const Size said{match.captured(1).toInt(), match.captured(3).toInt()};
            if (said == Size{columns, rows} || said == Size{rows, columns})
                return {match.captured(4).toInt(), true};
            caption.hasOtherSize =
                caption.hasOtherSize || match.captured(2).contains(QRegularExpression("[x×]"));
        } else if (const auto said = count.match(text); said.hasMatch() && !text.contains(remainder)) {
            caption.mines = said.captured(2).toInt();
            caption.countsAll = !said.captured(1).isEmpty();
        }
    }
    return caption;
}

/// Whether three quarters of the numbers have enough covered cells around them.
bool isLikePosition(const Position& position) {
    int balance = 0;
    for (int cell = 0; cell < position.size().cells(); ++cell) {
        int covered = 0;
        position.size().forEachAround(cell, [&](int other) { covered += position.isOpen(other) ? 0 : 1; });
        if (position.isOpen(cell) && position.number(cell) > 0)
            balance += position.number(cell) <= covered ? 1 : -3;
    }
    return balance >= 0;
}

Finding typedPosition(const LetterGrid& grid, const Caption& caption, bool isGuessing) {
    const auto position = positionShownBy(grid, grid.size().cells());
    if (!position)
        return position.error();
    if (caption.hasOtherSize)
        return Error{FileText::tr("The size in the header is not the position's, which is %1.")
                         .arg(sizeTitle(grid.size()))};
    if (!isLikePosition(*position))
        return isGuessing
                   ? Finding(Error{FileText::tr("Many of its numbers are larger than the covered cells "
                                                "around them allow, so it is not a position.")})
                   : std::nullopt;
    const QJsonArray rows = positionToJson(*position);
    const bool hasFlags =
        std::ranges::any_of(rows, [](const QJsonValue& row) { return row.toString().contains(u'F'); });
    if (caption.mines && (caption.countsAll || !hasFlags))
        return Imported{{{"game", "mines"}, {"mines", *caption.mines}, {"position", rows}}};
    const int count = likelyMineCount(*position);
    // A maze's walls may be 1s.
    constexpr int smallBudget = 10'000;
    if (!isGuessing && grid.count(u"2345678h?") == 0 && !oddsOf(*positionShownBy(grid, count), smallBudget))
        return std::nullopt;
    return Imported{.puzzle = {{"game", "mines"}, {"mines", count}, {"position", rows}},
                    .lacksMineCount = true};
}

/// Whether a grid without numbers can only be a minefield. A maze has its stars all along its edge.
bool isPlainlyLayout(const LetterGrid& grid, QChar mine, Lines lines) {
    const bool isWalled = grid.isWalledBy(mine) && std::min(grid.size().columns, grid.size().rows) >= 5;
    const bool hasEnds = grid.count(u"sa") > 0 && grid.count(u"gefb") > 0;
    const bool isReplay = grid.count(u"0") > 0 && std::ranges::any_of(lines, [](const Line& line) {
                              return line.text.trimmed() == u"board:";
                          });
    const bool lacksSafe = grid.count(u".·-_o0□⬜") == 0 && grid.count(u" ") > 0;
    return QStringView(u"*mb").contains(mine) && grid.count(u"#") < 2 && !isWalled && !hasEnds && !isReplay &&
           !lacksSafe;
}

Finding readTypedGrid(Lines lines, bool isGuessing) {
    if (LetterGrid::isTooLarge(lines, gridAlphabet, u"*h"))
        return Error{FileText::tr("The board is larger than the limit of %1×%1 cells.").arg(largestSide)};
    const auto written = LetterGrid::in(lines, gridAlphabet);
    if (!written)
        return std::nullopt;
    const int numbers = written->count(u"12345678");
    const int signs = written->count(gridAlphabet.plain) - numbers - written->count(u"0");
    const bool isMatrix = signs == 0 && written->count(u"2345678") == 0;
    if (isMatrix || (numbers == 0 && written->count(u"h?f") < 2)) {
        // Whichever game a matrix is for, its rows must be alike.
        const Size size = written->size();
        if (isMatrix && 2 * written->count(u"01") > size.cells() &&
            std::min(numbers, written->count(u"0")) > 2 && std::max(size.columns, size.rows) <= largestSide)
            if (const auto even = withBlanksSettled(*written); !even)
                return even.error();
        const auto mine = mineLetterOf(*written);
        if (!mine || !(isGuessing || isPlainlyLayout(*written, *mine, lines)))
            return std::nullopt;
        const auto grid = withBlanksSettled(isMatrix ? written->withoutBlanks() : *written);
        return grid ? findingOf(plainLayoutIn(*grid, *mine)) : grid.error();
    }
    // A sliding board has one sign at most, and a maze of 1s has no other number.
    const bool isHeard =
        isGuessing || (signs - written->count(u"9") > 1 && written->count(u"2345678h?*f#") > 1 &&
                       written->count(u"9") < 2 && !written->isWalledBy(u'1'));
    const auto grid = withBlanksSettled(*written);
    Finding found = grid ? Finding() : Finding(grid.error());
    if (grid) {
        const Caption caption = captionOf(lines, *grid);
        auto answer = answerIn(*grid);
        const bool isMiscounted =
            answer && *answer && caption.countsAll && caption.mines != (*answer)->mineCount();
        found = answer && !isMiscounted ? findingOf(std::move(*answer))
                                        : typedPosition(*grid, caption, isGuessing);
    }
    return found && !*found && !isHeard ? std::nullopt : std::move(found);
}

} // namespace

Finding readGrid(const CleanText& text) {
    return readTypedGrid(text.lines(), false);
}

Finding guessGrid(const CleanText& text) {
    return readTypedGrid(text.lines(), true);
}

Finding readMetasweeperBoard(const CleanText& text) {
    const Lines lines = text.lines();
    if (std::ranges::none_of(lines,
                             [](const Line& line) { return line.text.contains(u"# minesweeper-board"); }))
        return std::nullopt;
    const auto number = [&](QStringView key) {
        const auto line =
            std::ranges::find_if(lines, [&](const Line& any) { return any.text.trimmed().startsWith(key); });
        return line == lines.end() ? -1 : line->text.trimmed().sliced(key.size()).trimmed().toInt();
    };
    const auto section = [&](QStringView name) {
        const auto heading =
            std::ranges::find(lines, name, [](const Line& line) { return line.text.trimmed(); });
        const Lines rest(heading == lines.end() ? heading : heading + 1, lines.end());
        const auto end =
            std::ranges::find_if(rest, [](const Line& line) { return line.text.contains(u'['); });
        const auto grid = LetterGrid::in({rest.begin(), end}, gridAlphabet);
        const bool isWhole = grid && grid->size() == Size{number(u"columns:"), number(u"rows:")} &&
                             std::max(grid->size().columns, grid->size().rows) <= largestSide &&
                             grid->checkRectangle();
        return isWhole ? grid : std::nullopt;
    };
    if (const auto real = section(u"[real]"); real && real->count(u"*") == number(u"mines:"))
        if (auto answer = answerIn(*real))
            return findingOf(std::move(*answer));
    if (const auto view = section(u"[view]"); view && number(u"mines:") > 0)
        return typedPosition(*view, {number(u"mines:"), true}, true);
    return Error{FileText::tr("It is a board from Metasweeper, but neither its [real] nor its [view] has the "
                              "rows, columns and mines that its header says.")};
}

} // namespace puzzlebox::mines
