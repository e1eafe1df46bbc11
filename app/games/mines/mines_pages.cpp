#include "app/games/mines/mines_pages.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/generate/pencil.h"
#include "gamecore/mines/mines_rules.h"
#include "widgets/paint/mines/mines_sheet.h"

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
    {"first", QT_TRANSLATE_NOOP("BookText", "First"), 5, Technique::Single, 40},
    {"beginner", QT_TRANSLATE_NOOP("BookText", "Beginner"), 7, Technique::Single, 10},
    {"intermediate", QT_TRANSLATE_NOOP("BookText", "Intermediate"), 8, Technique::Pair},
    {"hard", QT_TRANSLATE_NOOP("BookText", "Hard"), 9, Technique::Chain},
    {"expert", QT_TRANSLATE_NOOP("BookText", "Expert"), 10, Technique::Count},
}};

Result<> checkFit(Size size, QSizeF room, double cell) {
    const Size most{static_cast<int>((room.width() - 2) / cell),
                    static_cast<int>((room.height() - 2) / cell)};
    if (size.columns <= most.columns && size.rows <= most.rows)
        return {};
    return Error{BookText::tr("A Minesweeper board of %1 does not fit: its cells would be under %2 mm. "
                              "The largest that fits is %3.")
                     .arg(sizeTitle(size), QString::number(cell), sizeTitle(most))};
}

PencilSpec specFor(const PageSpec& page) {
    PencilSpec spec{page.recipe.size};
    if (page.step) {
        const PencilLevel& level = pencilLevels[page.step->level];
        spec = {page.hasSize() ? spec.size : Size{level.side, level.side}, 0, level.technique,
                level.sparePercent};
    }
    if (const auto technique = specOf(page.recipe).technique)
        spec = {spec.size, 0, technique};
    spec.mines = page.recipe.number("mines", std::max(1, spec.size.cells() * minePercent / 100));
    return spec;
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
            all.push_back({level.key, BookText::tr(level.title)});
        return all;
    }

    QStringList optionKeys() const override { return {"mines", "technique"}; }

    QString bookTitle(const QString& name) const override {
        return name.isEmpty() ? BookText::tr("My Minesweeper Book")
                              : BookText::tr("%1’s Minesweeper Book").arg(name);
    }

    QString countTitle(int puzzles) const override {
        return BookText::tr("%n pencil puzzles", nullptr, puzzles);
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
        const PencilSpec spec = specFor(page);
        if (const auto done = checkFit(spec.size, page.room, smallestCell); !done)
            return done.error();
        if (const auto done = rules().validate({{}, spec.size, {{"mines", spec.mines}}}); !done)
            return done.error();
        auto made = makePencilPuzzle(spec, random, job);
        if (!made)
            return made.error();
        const auto puzzle = std::make_shared<const PencilPuzzle>(std::move(*made));
        QByteArray identity;
        for (int cell = 0; cell < spec.size.cells(); ++cell)
            identity += puzzle->layout.isMine(cell) ? '*' : '.';
        const QString rule = BookText::tr("Find %n mines. A number counts the mines around it, corners too.",
                                          nullptr, spec.mines);
        return PaperPuzzle{
            .stars = starsOf(*puzzle),
            .grade = choiceOf(puzzle->technique).title,
            .rule = rule,
            .identity = identity,
            .question = [puzzle](QPainter& painter,
                                 const QRectF& room) { paintPencilPuzzle(painter, *puzzle, room); },
            .answer = [puzzle](QPainter& painter,
                               const QRectF& room) { paintPencilAnswer(painter, *puzzle, room); },
            .example = paintPencilExample};
    }

    Result<PaperPuzzle> coverPicture(const PageSpec& page, Random& random) const override {
        auto sample = make({.step = Step(), .room = page.room}, random, {});
        return sample ? Result<PaperPuzzle>(PaperPuzzle{.question = sample->answer}) : sample.error();
    }

    // As it stands on the screen: a pencil puzzle made of it would give away a game still in play.
    Result<PaperPuzzle> copyOf(const Game& game, const QString& /*character*/, QSizeF room) const override {
        if (const auto done = checkFit(game.size(), room, smallestPicturedCell); !done)
            return done.error();
        const auto painting = [&game = game.as<MinesGame>()](bool withSolution) {
            return [&game, withSolution](QPainter& painter, const QRectF& within) {
                paintOnPaper(painter, game, within, withSolution);
            };
        };
        return PaperPuzzle{.rule = BookText::tr("A number counts the mines around it, corners too."),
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
