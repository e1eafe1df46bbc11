#include "gamecore/slide/formats/notation.h"

#include "gamecore/base/text.h"
#include "gamecore/play/validation.h"
#include "gamecore/slide/formats/typed_moves.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/model/slide_json.h"
#include "gamecore/slide/solver/steps.h"

namespace puzzlebox::slide {
namespace {

// Text has no times, so its replay goes at a pace that is easy to follow.
constexpr int pastedPushMs = 400;

/// How far typed moves get on a board.
struct Walk {
    Board end;
    std::vector<int> pushed; ///< The cell of each move, up to the first that does not fit.
};

Walk walkOf(Board board, std::span<const TypedMove> moves) {
    std::vector<int> pushed;
    for (const auto& move : moves) {
        const Point gap = board.size().pointOf(board.gap());
        const Point tile{gap.x - move.way.x * move.tiles, gap.y - move.way.y * move.tiles};
        if (!board.size().contains(tile))
            break;
        pushed.push_back(board.size().cellAt(tile));
        board.push(pushed.back());
    }
    return {std::move(board), std::move(pushed)};
}

Imported replayOf(const SlideGame& game, const Board& from, const Walk& walk) {
    History history(std::make_unique<SlideGame>(from, game.picture()));
    std::int64_t ms = 0;
    for (const int cell : walk.pushed)
        history.append({Event::Kind::Move, std::exchange(ms, ms + pastedPushMs), pushOf(cell)});
    return {history.game().puzzle(), std::move(history)};
}

Imported scrambleOf(const Walk& walk) {
    return {{{"game", "slide"}, {"tiles", tilesToJson(walk.end)}}};
}

/// A solution comes first, since one whose gap starts in the corner would pass for a scramble too.
Result<Imported> movesOn(const SlideGame& game, std::span<const TypedMove> moves, const CleanText& text) {
    const auto fits = [&](const Walk& walk) { return walk.pushed.size() == moves.size(); };
    for (const Board* from : {&game.start(), &game.board()})
        if (const Walk walk = walkOf(*from, moves); fits(walk) && walk.end.isSolved())
            return replayOf(game, *from, walk);
    const Walk scramble = walkOf(Board(game.size()), moves);
    if (fits(scramble))
        return scrambleOf(scramble);
    const Walk attempt = walkOf(game.start(), moves);
    if (fits(attempt))
        return replayOf(game, game.start(), attempt);
    return moves[std::max(scramble.pushed.size(), attempt.pushed.size())].fault(
        text, FileText::tr("has no tile to move, so these moves neither fit this board nor scramble a "
                           "solved %1 one.")
                  .arg(sizeTitle(game.size())));
}

Result<Imported> scrambleAt(Size size, std::span<const TypedMove> moves, const CleanText& text) {
    if (const auto done = validateSides(size, largestSide); !done)
        return done.error();
    const Walk walk = walkOf(Board(size), moves);
    if (walk.pushed.size() == moves.size())
        return scrambleOf(walk);
    return moves[walk.pushed.size()].fault(
        text, FileText::tr("has no tile to move. A scramble starts from the solved %1 board, and each "
                           "letter is the way that a tile goes.")
                  .arg(sizeTitle(size)));
}

} // namespace

QString notationOf(const Board& from, const Steps& steps) {
    const std::string spelled = letters(from, steps);
    QString notation;
    for (size_t first = 0, end = 0; first < spelled.size(); first = end) {
        end = std::min(spelled.find_first_not_of(spelled[first], first), spelled.size());
        notation += QLatin1Char(spelled[first]);
        if (end - first > 1)
            notation += QString::number(end - first);
    }
    return notation;
}

int pushesIn(const Board& from, const Steps& steps) {
    std::string spelled = letters(from, steps);
    return static_cast<int>(std::unique(spelled.begin(), spelled.end()) - spelled.begin());
}

QString scrambleNotation(const Board& board, const Steps& solution) {
    Steps back(solution.rbegin(), solution.rend());
    back.push_back(board.gap());
    back.erase(back.begin());
    return notationOf(Board(board.size()), back);
}

Steps stepsPlayed(const History& history) {
    const bool wentOn = history.scoredEvents() < history.events().size();
    const std::vector<Move> moves =
        wentOn ? history.replayed(history.scoredEvents()).standing() : history.standing();
    Board board = history.game().as<SlideGame>().start();
    Steps steps;
    for (const Move move : moves) {
        std::ranges::copy(board.runFrom(move.cell), std::back_inserter(steps));
        board.push(move.cell);
    }
    return steps;
}

Finding readNotation(const CleanText& text, const ReadingContext& context) {
    const auto moves = typedMoves(text);
    if (!moves)
        return moves.error();
    if (moves->empty())
        return std::nullopt;
    if (const auto* shown = dynamic_cast<const SlideGame*>(context.shown.get()))
        return movesOn(*shown, *moves, text);
    if (context.size)
        return scrambleAt(*context.size, *moves, text);
    return Error{FileText::tr("These are moves of the sliding puzzle, which do not say how large the board "
                              "is. Paste them onto a board of their size, or give it as --size 4x4.")};
}

} // namespace puzzlebox::slide
