#include "app/games/maze/maze_pages.h"

#include "app/games/maze/fitting.h"
#include "app/games/maze/masks.h"
#include "gamecore/base/text.h"
#include "gamecore/book/message.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/site/stencil.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/maze/solver/effort.h"

namespace puzzlebox::maze {
namespace {

using book::PageSpec;
using book::PaperPuzzle;

/// As a book's mask, it stops outlines from taking turns.
constexpr QLatin1String noOutline("none");
/// A mask is read once for a whole book, finely enough for a maze of this size.
constexpr Size roomySize{60, 60};

/// Only the plainest outlines can be recognised in the few cells of an easy maze.
QString outlineFor(const PageSpec& page, int turn) {
    const QString initial = book::graphemesOf(page.name.toUpper()).value(0);
    const int level = page.step->level;
    if (turn == 0 && initial.size() == 1 && initial[0].isUpper())
        return textPrefix + initial;
    QStringList keys{"heart", "house"};
    if (level == 1)
        keys = {"fish", "tree", "star", "moon", "cat"};
    if (level > 1) {
        keys.clear();
        for (const Choice& outline : builtInOutlines())
            keys << outline.key;
    }
    return keys[(turn + page.deal) % keys.size()];
}

/// The recipe with the shape and outline whose turn it is, as far as the book leaves them open.
Result<Recipe> varied(Recipe recipe, const PageSpec& page) {
    constexpr std::array looks{"square", "", "circle", "hex", "", "triangle", ""};
    const int turn = page.turn % static_cast<int>(looks.size());
    const QString look = looks[turn];
    if (recipe.options.contains("shape") || recipe.options.contains(stencilOption))
        return recipe;
    constexpr std::array cellsToRecognise{8, 11, 16, 16, 16};
    const Size most = MazeSheet::largestSize(Shape::Square, page.room, corridorFor(page));
    const bool hasRoom = std::min(most.columns, most.rows) >= cellsToRecognise[page.step->level];
    if (look.isEmpty() && hasRoom && recipe.text("mask") != noOutline) {
        recipe.options["mask"] = outlineFor(page, page.turn / static_cast<int>(looks.size()) * 3 + turn / 3);
        return withMaskRead(recipe);
    }
    if (!look.isEmpty())
        recipe.options["shape"] = look;
    return recipe;
}

Result<MazeSheet> atItsLevel(const Result<Recipe>& recipe, const Fit& fit, Random& random, const Job& job) {
    if (const auto done = recipe ? checkCombination(*recipe) : recipe.error(); !done)
        return done.error();
    return fitToRoom(specOf(*recipe), !recipe->options.contains("algorithm"), fit, random, job);
}

Result<MazeSheet> atItsSize(const Recipe& recipe, const PageSpec& page, Random& random, const Job& job) {
    if (const auto done = checkCombination(recipe); !done)
        return done.error();
    Spec spec = specOf(recipe);
    spec.sizeIsAGuess = false;
    // A bare floor shows whether it fits, without the wait for a huge maze.
    auto floor = build({.shape = spec.shape, .size = spec.size, .stencil = spec.stencil}, random, job);
    if (const auto done =
            floor ? checkFit(MazeSheet(std::move(*floor)), page.room, corridorFor(page)) : floor.error();
        !done)
        return done.error();
    auto maze = build(spec, random, job);
    return maze ? Result<MazeSheet>(MazeSheet(std::move(*maze))) : maze.error();
}

Result<MazeSheet> sheetFor(const PageSpec& page, Random& random, const Job& job) {
    Recipe recipe = page.recipe;
    if (page.step)
        recipe.level = levelSpecs[page.step->level].key;
    if (page.hasSize())
        return atItsSize(recipe, page, random, job);
    recipe.size = levelSpecs[page.step->level].size;
    // Plain squares fit where other shapes do not, and suit every generator.
    Fit fit{*page.step, page.room, corridorFor(page)};
    if (auto sheet = atItsLevel(varied(recipe, page), fit, random, job))
        return sheet;
    fit.mayBeEasier = fit.corridor == toddlerCorridor;
    return atItsLevel(recipe, fit, random, job);
}

PaperPuzzle puzzleOf(MazeSheet made, const PaperCharacters& pair, bool inColour) {
    const auto sheet = std::make_shared<const MazeSheet>(std::move(made));
    const Maze& maze = sheet->maze();
    QStringList rule{pair.errand};
    if (!maze.locks.empty())
        rule << BookText::tr("Fetch each key before its door.");
    if (!maze.stars.empty())
        rule << BookText::tr("Collect every star.");
    const int level = nearestLevel(difficultyOf(maze).score);
    const QByteArray passages(reinterpret_cast<const char*>(maze.open.data()), std::ssize(maze.open));
    return {level + 1,
            MazeText::tr(levelSpecs[level].title),
            rule.join(' '),
            shapeKeys[static_cast<size_t>(maze.lattice.shape())] + passages,
            [=](QPainter& painter, const QRectF& room) { sheet->paint(painter, room, pair, inColour); },
            [=](QPainter& painter, const QRectF& room) { sheet->paintAnswer(painter, room, inColour); },
            effortOf(maze)};
}

class MazePages final : public book::PageMaker {
public:
    std::vector<Choice> levels() const override { return book::levelChoices(rules()); }

    QStringList optionKeys() const override {
        return {"shape", "algorithm", "mask", "loops", "stars", "keys"};
    }

    std::vector<Option> choices() const override {
        const std::vector<Option> all = rules().options();
        Option shape = *std::ranges::find(all, "shape", &Option::key);
        shape.title = BookText::tr("Maze shape");
        shape.choices.insert(shape.choices.begin(), {{}, BookText::tr("Varied")});
        Option outline{.key = "mask",
                       .title = BookText::tr("Maze outline"),
                       .kind = Option::Kind::Choice,
                       .choices = builtInOutlines()};
        outline.choices.insert(outline.choices.begin(),
                               {{{}, BookText::tr("Varied")}, {noOutline, BookText::tr("None")}});
        Option keys{
            .key = "keys", .title = BookText::tr("Keys and doors"), .choices = {{{}, BookText::tr("None")}}};
        for (int count = 1; count <= mostLocks; ++count)
            keys.choices.push_back({QString::number(count), QString::number(count)});
        return {shape, outline, keys};
    }

    QString bookTitle(const QString& name) const override {
        return name.isEmpty() ? BookText::tr("My Maze Book") : BookText::tr("%1’s Maze Book").arg(name);
    }

    QString countTitle(int puzzles) const override { return BookText::tr("%n mazes", nullptr, puzzles); }

    Result<Recipe> prepare(const Recipe& recipe) const override {
        Recipe sized{{}, recipe.size == Size() ? roomySize : recipe.size, recipe.options};
        if (const auto done = rules().validateSize(sized.size); !done)
            return done.error();
        Result<Recipe> read = recipe.text("mask") == noOutline ? sized : withMaskRead(sized);
        if (const auto done = read ? rules().validate(*read) : read.error(); !done)
            return done.error();
        read->size = recipe.size;
        return read;
    }

    Result<PaperPuzzle> make(const PageSpec& page, Random& random, const Job& job) const override {
        auto sheet = sheetFor(page, random, job);
        if (!sheet)
            return sheet.error();
        return puzzleOf(std::move(*sheet), paperCharacters(page.deal + 1 + page.turn), page.inColour);
    }

    Result<PaperPuzzle> coverPicture(const PageSpec& page, Random& random) const override {
        const auto heart = withMaskRead({{}, {17, 17}, {{"mask", "heart"}}});
        auto maze = heart ? build(specOf(*heart), random) : heart.error();
        if (!maze)
            return maze.error();
        return puzzleOf(MazeSheet(std::move(*maze)), paperCharacters(page.deal), page.inColour);
    }

    Result<PaperPuzzle> copyOf(const Game& game, const QString& character, QSizeF room) const override {
        MazeSheet sheet(game.as<MazeGame>().maze());
        if (const auto done = checkFit(sheet, room, narrowestCorridor); !done)
            return done.error();
        return puzzleOf(std::move(sheet), onPaper(charactersOf(character)), false);
    }
};

} // namespace

const book::PageMaker& pageMaker() {
    static const MazePages pageMaker;
    return pageMaker;
}

} // namespace puzzlebox::maze
