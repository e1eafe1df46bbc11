#include "gamecore/slide/formats/typed_moves.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/formats/typed_rows.h"
#include "gamecore/slide/model/board.h"

#include <algorithm>

namespace puzzlebox::slide {
namespace {

// Several times what the taught method needs on the largest board.
constexpr int longestMoves = 200'000;

std::optional<Point> wayOf(QChar letter) {
    switch (letter.unicode()) {
    case u'u': return Point{0, -1};
    case u'd': return Point{0, 1};
    case u'l': return Point{-1, 0};
    case u'r': return Point{1, 0};
    default: return std::nullopt;
    }
}

bool isCountDigit(QChar letter) {
    return letter >= u'0' && letter <= u'9';
}

bool partsMoves(QChar letter) {
    return letter.isSpace() || QStringView(u",;\"`“”").contains(letter);
}

/// Without a label before them or a full stop after them.
QStringView movesIn(QStringView line) {
    const QStringView moves = withoutLabel(line);
    return moves.endsWith(u'.') || moves.endsWith(u'。') ? moves.chopped(1) : moves;
}

/// A line of moves may have a slip or a few, but a title such as "Round 1" has too many.
bool isLineOfMoves(QStringView line) {
    const QStringView moves = movesIn(line).left(1000);
    const auto ways = std::ranges::count_if(moves, [](QChar letter) { return wayOf(letter).has_value(); });
    const auto fitting = ways + std::ranges::count_if(moves, isCountDigit);
    const auto strays = moves.size() - fitting - std::ranges::count_if(moves, partsMoves);
    // No move has a count of three digits, so a line that is nearly all digits is something else.
    return ways > 0 && fitting <= 3 * ways + 2 && (strays <= 1 ? fitting > strays : fitting >= 4 * strays);
}

Lines linesOfMoves(const CleanText& text) {
    Lines lines = text.board(isLineOfMoves);
    if (lines.empty())
        return lines;
    // A wrapped line can leave the last count alone on the next.
    const Lines below(lines.end(), text.lines().end());
    if (!below.empty() && below.front().text.size() <= 2 && wayOf(lines.back().text.back()) &&
        std::ranges::all_of(below.front().text, isCountDigit))
        lines = {lines.data(), lines.size() + 1};
    // Another label begins something else, such as the solution below a scramble.
    const auto other = std::find_if(lines.begin() + 1, lines.end(), [](const Line& line) {
        return withoutLabel(line.text).size() < line.text.size();
    });
    return {lines.begin(), other};
}

/// Until all are read, a move without a count has -1 tiles.
Result<> addMoves(const Line& line, std::vector<TypedMove>& moves) {
    const QStringView part = movesIn(line.text);
    const qsizetype first = part.data() - line.text.data();
    for (qsizetype at = first; at < first + part.size(); ++at) {
        const QChar letter = line.text[at];
        if (const auto way = wayOf(letter)) {
            moves.push_back({*way, -1, &line, at, at + 1});
        } else if (isCountDigit(letter) && !moves.empty()) {
            TypedMove& last = moves.back();
            last.tiles = std::min(std::max(last.tiles, 0) * 10 + letter.digitValue(), largestSide);
            last.end = last.line == &line ? at + 1 : last.end;
        } else if (!partsMoves(letter)) {
            return line.stray(at, FileText::tr("A move is U, D, L or R, with a count after it if several "
                                               "tiles go: R2D3LU."));
        }
    }
    return {};
}

} // namespace

Error TypedMove::fault(const CleanText& text, const QString& words) const {
    return {FileText::tr("Line %1, column %2: “%3” %4")
                .arg(QString::number(line->number), QString::number(from + 1),
                     text.asWritten(line->text.sliced(from, end - from).left(20)), words)};
}

Result<std::vector<TypedMove>> typedMoves(const CleanText& text) {
    std::vector<TypedMove> moves;
    qsizetype length = 0;
    for (const Line& line : linesOfMoves(text)) {
        length += line.text.size();
        if (length > longestMoves)
            return Error{
                FileText::tr("The moves are longer than the limit of %L1 characters.").arg(longestMoves)};
        if (const auto done = addMoves(line, moves); !done)
            return done.error();
    }
    for (TypedMove& move : moves) {
        if (move.tiles == 0)
            return move.fault(text, FileText::tr("moves nothing. A count is 1 or more."));
        move.tiles = std::abs(move.tiles);
    }
    return moves;
}

} // namespace puzzlebox::slide
