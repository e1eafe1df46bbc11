#include "app/games/maze/letter_marks.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/solver/route.h"
#include "widgets/paint/paper/lettering.h"

#include <QPainter>

namespace puzzlebox::maze {
namespace {

constexpr size_t mostMarks = 5;

/// Of the letter's own kind, or the true one would stand out.
QStringList decoysFor(const QString& letter) {
    const char32_t own = letter.toUcs4().front();
    // Common, and the same in simplified and traditional writing.
    QList<uint> codes = QString("大小山水日月天人上下中口花星牛羊木火手心").toUcs4();
    if (QChar::script(own) != QChar::Script_Han) {
        constexpr char32_t reach = 25;
        codes.clear();
        for (char32_t code = own - reach; code <= own + reach; ++code)
            if (QChar::category(code) == QChar::category(own) && QChar::script(code) == QChar::script(own))
                codes << code;
    }
    QStringList decoys;
    for (const char32_t code : codes)
        if (const QString decoy = QString::fromUcs4(&code, 1); code != own && book::checkPrintable(decoy))
            decoys << decoy;
    return decoys;
}

/// The middle of each passage that is clear of the maze's ends, its things and its bridges.
template <typename Visit>
void forEachFreePlace(const Maze& maze, Visit visit) {
    const auto isTaken = [&](int cell) {
        return cell == maze.start || maze.isGoal(cell) || maze.itemsAt(cell) != 0 || maze.keyFor(cell) != 0;
    };
    const auto isAtABridge = [&](int a, int b) {
        return maze.lattice.isWinding() &&
               std::ranges::any_of(maze.lattice.network().bridges, [&](const Bridge& bridge) {
                   return bridge.over.joins(a, b) || bridge.under.joins(a, b);
               });
    };
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        maze.forEachJoined(cell, [&](int next) {
            if (cell < next && !isTaken(cell) && !isTaken(next) && !isAtABridge(cell, next))
                visit(cell, next, pointAlong(maze.lattice, cell, next, 0.5));
        });
}

void paintMark(QPainter& painter, const LetterMark& mark, const Frame& frame, double width) {
    const QRectF disc = squareAround(frame.map(mark.place), width);
    painter.setPen(roundPen(0.3));
    painter.setBrush(Qt::white);
    painter.drawEllipse(disc);
    book::paintText(painter, disc, mark.letter, {width * 0.68, QFont::DemiBold});
}

} // namespace

std::vector<LetterMark> letterMarksFor(const Maze& maze, const QString& letter, Random& random) {
    const Route route = answerRoute(maze);
    const auto isOnRoute = [&](int cell) { return std::ranges::count(route, cell) > 0; };
    std::vector<QPointF> onRoute;
    std::vector<QPointF> astray;
    forEachFreePlace(maze, [&](int a, int b, QPointF place) {
        if (isOnRoute(a) && isOnRoute(b) &&
            std::abs(std::ranges::find(route, a) - std::ranges::find(route, b)) == 1)
            onRoute.push_back(place);
        else if (!isOnRoute(a) && !isOnRoute(b))
            astray.push_back(place);
    });
    if (onRoute.empty())
        onRoute = {pointAlong(maze.lattice, route, (route.size() - 1) / 2, 0.5)};
    std::vector<LetterMark> marks{{letter, onRoute[random.below(static_cast<int>(onRoute.size()))]}};
    const auto clearance = [&](QPointF place) {
        double least = std::numeric_limits<double>::max();
        for (const LetterMark& mark : marks)
            least = std::min(least, QLineF(mark.place, place).length());
        return least;
    };
    QStringList decoys = decoysFor(letter);
    random.shuffle(decoys);
    while (marks.size() < mostMarks && !decoys.isEmpty() && !astray.empty()) {
        const QPointF place = std::ranges::max(astray, {}, clearance);
        if (clearance(place) < 1.9)
            break;
        marks.push_back({decoys.takeLast(), place});
    }
    return marks;
}

using book::PaperPuzzle;

PaperPuzzle withLetterMarks(PaperPuzzle puzzle, const PrintedMaze& printed,
                            const std::vector<LetterMark>& marks) {
    puzzle.rule = sentences({puzzle.rule, BookText::tr("Which letter is on the way?")});
    puzzle.question = [=, maze = puzzle.question](QPainter& painter, const QRectF& room) {
        maze(painter, room);
        // Between walls a disc must leave the gap to be seen. On a winding path it may bulge.
        const double width =
            printed.corridorIn(room.size()) * (printed.maze().lattice.isWinding() ? 1.2 : 0.95);
        for (const LetterMark& mark : marks)
            paintMark(painter, mark, printed.frameIn(room, false), std::min(width, 20.0));
    };
    puzzle.answer = [=, maze = puzzle.answer](QPainter& painter, const QRectF& room) {
        maze(painter, room);
        paintMark(painter, marks.front(), printed.frameIn(room, true), room.width() * 0.13);
    };
    return puzzle;
}

} // namespace puzzlebox::maze
