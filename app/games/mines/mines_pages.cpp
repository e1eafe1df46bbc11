#include "app/games/mines/mines_pages.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/generate/pencil.h"
#include "gamecore/mines/mines_rules.h"
#include "widgets/paint/mines/mines_painter.h"
#include "widgets/paint/paper/lettering.h"
#include "widgets/paint/visible_cells.h"

#include <QPainter>
#include <cmath>
#include <numbers>

namespace puzzlebox::mines {
namespace {

using namespace book;

/// In millimetres: room for a pencil's mark, and for reading a board that is only a picture.
constexpr double smallestCell = 5;
constexpr double smallestPicturedCell = 2;
constexpr int minePercent = 22;

struct PencilLevel {
    const char* key;
    const char* title;
    int side;
    Technique technique;
    int sparePercent = 0;
};

constexpr std::array<PencilLevel, levelCount> pencilLevels{{
    {"first", QT_TRANSLATE_NOOP("Text", "First"), 5, Technique::Single, 40},
    {"beginner", QT_TRANSLATE_NOOP("Text", "Beginner"), 7, Technique::Single, 10},
    {"intermediate", QT_TRANSLATE_NOOP("Text", "Intermediate"), 8, Technique::Pair},
    {"hard", QT_TRANSLATE_NOOP("Text", "Hard"), 9, Technique::Chain},
    {"expert", QT_TRANSLATE_NOOP("Text", "Expert"), 10, Technique::Count},
}};

Result<> checkFit(Size size, QSizeF room, double cell) {
    const Size most{static_cast<int>((room.width() - 2) / cell),
                    static_cast<int>((room.height() - 2) / cell)};
    if (size.columns <= most.columns && size.rows <= most.rows)
        return {};
    return Error{Text::tr("A Minesweeper board of %1 does not fit: its cells would be under %2 mm. "
                          "The largest that fits is %3.")
                     .arg(sizeTitle(size), QString::number(cell), sizeTitle(most))};
}

QRectF boardIn(Size size, const QRectF& room) {
    return fitted(QSizeF(size.columns, size.rows), room.adjusted(1, 1, -1, -1));
}

void paintMine(QPainter& painter, const QRectF& cell) {
    const double radius = cell.width() * 0.2;
    painter.setPen(roundPen(radius * 0.3));
    for (int spike = 0; spike < 4; ++spike) {
        const double angle = spike * std::numbers::pi / 4;
        const QPointF reach = QPointF(std::cos(angle), std::sin(angle)) * radius * 1.45;
        painter.drawLine(cell.center() - reach, cell.center() + reach);
    }
    painter.setBrush(black);
    painter.drawEllipse(cell.center(), radius * 0.85, radius * 0.85);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(cell.center() - QPointF(radius, radius) * 0.33, radius * 0.24, radius * 0.24);
}

void paintGrid(QPainter& painter, const PencilPuzzle& puzzle, const QRectF& room, bool withMines) {
    const Size size = puzzle.layout.size();
    const QRectF board = boardIn(size, room);
    const double side = board.width() / size.columns;
    for (int cell = 0; cell < size.cells(); ++cell) {
        const QRectF box = cellsRect(board, size, areaOf(size, cell));
        if (puzzle.given.isOpen(cell)) {
            painter.fillRect(box, paleGrey);
            paintText(painter, box, QString::number(puzzle.given.number(cell)),
                      {side * 0.52, QFont::Bold, Qt::AlignCenter, withMines ? darkGrey : black});
        } else if (withMines && puzzle.layout.isMine(cell)) {
            paintMine(painter, box);
        }
    }
    const double line = std::clamp(side * 0.02, 0.15, 0.4);
    painter.setPen(roundPen(line, darkGrey));
    for (int x = 1; x < size.columns; ++x)
        painter.drawLine(QLineF(0, 0, 0, board.height()).translated(board.topLeft() + QPointF(x * side, 0)));
    for (int y = 1; y < size.rows; ++y)
        painter.drawLine(QLineF(0, 0, board.width(), 0).translated(board.topLeft() + QPointF(0, y * side)));
    painter.setPen(roundPen(line * 3.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(board);
}

/// The grid over a row of rings, one to tick off for each mine, where the room is tall enough.
void paintQuestion(QPainter& painter, const PencilPuzzle& puzzle, const QRectF& room) {
    const int mines = puzzle.layout.mineCount();
    const QRectF board = boardIn(puzzle.layout.size(), room);
    const double step = std::min(board.width() / mines, board.width() / 12);
    const bool hasScore = step >= 3.5 && room.height() - board.height() > step * 1.6;
    const QPointF lift(0, hasScore ? -step * 0.8 : 0);
    paintGrid(painter, puzzle, room.translated(lift), false);
    painter.setPen(roundPen(0.3, darkGrey));
    for (int mine = 0; hasScore && mine < mines; ++mine)
        painter.drawEllipse(
            lift + QPointF(board.center().x() + (mine - (mines - 1) / 2.0) * step, board.bottom() + step),
            step * 0.34, step * 0.34);
}

const Theme& thriftyTheme() {
    static const Theme thrifty = [] {
        Theme theme = Theme::light();
        theme.covered = tint;
        theme.opened = Qt::white;
        return theme;
    }();
    return thrifty;
}

PencilPlan planFor(const PageSpec& page) {
    PencilPlan plan{page.recipe.size};
    if (page.step) {
        const PencilLevel& level = pencilLevels[page.step->level];
        plan = {page.hasSize() ? plan.size : Size{level.side, level.side}, 0, level.technique,
                level.sparePercent};
    }
    if (const auto technique = techniqueOf(page.recipe))
        plan = {plan.size, 0, technique};
    plan.mines = page.recipe.number("mines", std::max(1, plan.size.cells() * minePercent / 100));
    return plan;
}

int starsOf(const PencilPuzzle& puzzle) {
    const bool isFirst = puzzle.technique == Technique::Single &&
                         puzzle.layout.size().cells() <= pencilLevels[0].side * pencilLevels[0].side;
    return isFirst ? 1 : static_cast<int>(puzzle.technique) + 2;
}

class MinesPages final : public PageMaker {
public:
    std::vector<Choice> levels() const override {
        std::vector<Choice> all;
        all.reserve(pencilLevels.size());
        for (const PencilLevel& level : pencilLevels)
            all.push_back({level.key, Text::tr(level.title)});
        return all;
    }

    QStringList optionKeys() const override { return {"mines", "technique"}; }

    QString bookTitle(const QString& name) const override {
        return name.isEmpty() ? Text::tr("My Minesweeper Book") : Text::tr("%1’s Minesweeper Book").arg(name);
    }

    QString countTitle(int puzzles) const override {
        return puzzles == 1 ? Text::tr("1 pencil puzzle") : Text::tr("%1 pencil puzzles").arg(puzzles);
    }

    Result<Recipe> prepare(const Recipe& recipe) const override {
        const Size roomy{rules().largestSide(), rules().largestSide()};
        if (const auto done =
                rules().validate({{}, recipe.size == Size() ? roomy : recipe.size, recipe.options});
            !done)
            return done.error();
        return recipe;
    }

    Result<PaperPuzzle> make(const PageSpec& page, Random& random, const Job& job) const override {
        const PencilPlan plan = planFor(page);
        if (const auto done = checkFit(plan.size, page.room, smallestCell); !done)
            return done.error();
        if (const auto done = rules().validate({{}, plan.size, {{"mines", plan.mines}}}); !done)
            return done.error();
        auto made = makePencilPuzzle(plan, random, job);
        if (!made)
            return made.error();
        const auto puzzle = std::make_shared<const PencilPuzzle>(std::move(*made));
        QByteArray identity;
        for (int cell = 0; cell < plan.size.cells(); ++cell)
            identity += puzzle->layout.isMine(cell) ? '*' : '.';
        const QString rule =
            plan.mines == 1 ? Text::tr("Find the mine. A number counts the mines around it, corners too.")
                            : Text::tr("Find %1 mines. A number counts the mines around it, corners too.")
                                  .arg(plan.mines);
        return PaperPuzzle{
            starsOf(*puzzle),
            choiceOf(std::optional(puzzle->technique)).title,
            rule,
            identity,
            [puzzle](QPainter& painter, const QRectF& room) { paintQuestion(painter, *puzzle, room); },
            [puzzle](QPainter& painter, const QRectF& room) { paintGrid(painter, *puzzle, room, true); }};
    }

    Result<Painting> coverPicture(const PageSpec& page, Random& random) const override {
        auto sample = make({.step = Step(), .room = page.room}, random, {});
        return sample ? Result<Painting>(sample->answer) : sample.error();
    }

    // As it stands on the screen: a pencil puzzle made of it would give away a game still in play.
    Result<PaperPuzzle> copyOf(const Game& game, QSizeF room) const override {
        if (const auto done = checkFit(game.size(), room, smallestPicturedCell); !done)
            return done.error();
        const auto painting = [&game](bool withSolution) {
            return [&game, withSolution](QPainter& painter, const QRectF& within) {
                // The faces are drawn for cells of some tens of pixels.
                constexpr double pixels = 48;
                const QRectF board = boardIn(game.size(), within);
                const double scale = board.width() / game.size().columns / pixels;
                painter.translate(board.topLeft());
                painter.scale(scale, scale);
                paintMinesPuzzle(painter, game.as<MinesGame>(), {{0, 0}, board.size() / scale},
                                 thriftyTheme(), withSolution);
            };
        };
        return PaperPuzzle{.rule = Text::tr("A number counts the mines around it, corners too."),
                           .question = painting(false),
                           .answer = painting(true)};
    }
};

} // namespace

const PageMaker& pageMaker() {
    static const MinesPages pageMaker;
    return pageMaker;
}

} // namespace puzzlebox::mines
