#include "widgets/paint/maze/paper/maze_press.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/design/levels.h"
#include "gamecore/maze/maze_game.h"
#include "gamecore/maze/maze_options.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/solve/difficulty.h"
#include "widgets/paint/maze/masks.h"
#include "widgets/paint/maze/paper/fitting.h"
#include "widgets/paint/maze/paper/name_maze.h"

namespace puzzlebox::maze {
namespace {

using book::Commission;
using book::PaperPuzzle;

/// As a book's mask, it stops outlines from taking turns.
constexpr QLatin1String noOutline("none");
/// A mask is read once for a whole book, finely enough for a maze of this size.
constexpr Size roomySize{60, 60};

/// Only the plainest outlines can be recognised in the few cells of an easy maze.
QString outlineFor(const Commission& commission, int turn) {
    const QString initial = initialOf(commission.name);
    const int level = commission.step->level;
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
    return keys[(turn + commission.deal) % keys.size()];
}

/// The recipe with the shape and outline whose turn it is, as far as the book leaves them open.
Result<Recipe> varied(Recipe recipe, const Commission& commission) {
    constexpr std::array looks{"square", "", "circle", "hex", "", "triangle", ""};
    const int turn = commission.turn % static_cast<int>(looks.size());
    const QString look = looks[turn];
    if (recipe.options.contains("shape") || recipe.options.contains(stencilOption))
        return recipe;
    constexpr std::array cellsToRecognise{8, 11, 16, 16, 16};
    const Size most = MazeSheet::largestSize(Shape::Square, commission.room, corridorFor(commission.step));
    const bool hasRoom = std::min(most.columns, most.rows) >= cellsToRecognise[commission.step->level];
    if (look.isEmpty() && hasRoom && recipe.text("mask") != noOutline) {
        recipe.options["mask"] =
            outlineFor(commission, commission.turn / static_cast<int>(looks.size()) * 3 + turn / 3);
        return withMaskRead(recipe);
    }
    if (!look.isEmpty())
        recipe.options["shape"] = look;
    return recipe;
}

Result<MazeSheet> atItsLevel(const Result<Recipe>& recipe, const Commission& commission, Random& random,
                             const Job& job) {
    const auto blueprint = recipe ? blueprintOf(*recipe) : recipe.error();
    if (!blueprint)
        return blueprint.error();
    return fitToRoom(*blueprint, !recipe->options.contains("algorithm"), *commission.step, commission.room,
                     random, job);
}

Result<MazeSheet> atItsSize(const Recipe& recipe, const Commission& commission, Random& random,
                            const Job& job) {
    auto blueprint = blueprintOf(recipe);
    if (!blueprint)
        return blueprint.error();
    blueprint->sizeIsAGuess = false;
    // A bare floor shows whether it fits, without the wait for a huge maze.
    auto floor = build({.shape = blueprint->shape, .size = blueprint->size, .stencil = blueprint->stencil},
                       random, job);
    if (const Failure failure =
            floor ? checkFit(MazeSheet(std::move(*floor)), commission.room, corridorFor(commission.step))
                  : floor.error())
        return *failure;
    auto maze = build(*blueprint, random, job);
    return maze ? Result<MazeSheet>(MazeSheet(std::move(*maze))) : maze.error();
}

Result<MazeSheet> sheetFor(const Commission& commission, Random& random, const Job& job) {
    Recipe recipe = commission.recipe;
    if (commission.step)
        recipe.level = levelPlans[commission.step->level].key;
    if (commission.hasSize())
        return atItsSize(recipe, commission, random, job);
    recipe.size = levelPlans[commission.step->level].size;
    // Plain squares fit where other shapes do not, and suit every generator.
    auto sheet = atItsLevel(varied(recipe, commission), commission, random, job);
    return sheet ? sheet : atItsLevel(recipe, commission, random, job);
}

/// The level whose band is nearest.
int levelOf(const Maze& maze) {
    const double score = difficultyOf(maze).score;
    int level = 0;
    while (level + 1 < book::levelCount &&
           score >= (levelPlans[level].grade.below + levelPlans[level + 1].grade.least) / 2)
        ++level;
    return level;
}

PaperPuzzle puzzleOf(MazeSheet made, const PaperCast& cast) {
    const auto sheet = std::make_shared<const MazeSheet>(std::move(made));
    const Maze& maze = sheet->maze();
    QStringList rule{cast.errand};
    if (!maze.locks.empty())
        rule << Text::tr("Fetch each key before its door.");
    if (!maze.stars.empty())
        rule << Text::tr("Collect every star.");
    const int level = levelOf(maze);
    const QByteArray passages(reinterpret_cast<const char*>(maze.open.data()), std::ssize(maze.open));
    return {level + 1,
            Text::tr(levelPlans[level].title),
            rule.join(' '),
            shapeKeys[static_cast<size_t>(maze.lattice.shape())] + passages,
            [sheet, cast](QPainter& painter, const QRectF& room) { sheet->paint(painter, room, cast); },
            [sheet](QPainter& painter, const QRectF& room) { sheet->paintAnswer(painter, room); }};
}

class MazePress final : public book::Press {
public:
    std::vector<Choice> levels() const override {
        std::vector<Choice> all;
        all.reserve(book::levelCount);
        for (const Level& level : rules().levels())
            all.push_back({level.recipe.level, level.title});
        return all;
    }

    QStringList optionKeys() const override {
        return {"shape", "algorithm", "mask", "loops", "stars", "keys"};
    }

    std::vector<Option> choices() const override {
        const std::vector<Option> all = rules().options();
        Option shape = *std::ranges::find(all, "shape", &Option::key);
        shape.title = Text::tr("Maze shape");
        shape.choices.insert(shape.choices.begin(), {{}, Text::tr("Varied")});
        Option outline{.key = "mask",
                       .title = Text::tr("Maze outline"),
                       .kind = Option::Kind::Choice,
                       .choices = builtInOutlines()};
        outline.choices.insert(outline.choices.begin(),
                               {{{}, Text::tr("Varied")}, {noOutline, Text::tr("None")}});
        Option keys{.key = "keys", .title = Text::tr("Keys and doors"), .choices = {{{}, Text::tr("None")}}};
        for (int count = 1; count <= mostLocks; ++count)
            keys.choices.push_back({QString::number(count), QString::number(count)});
        return {shape, outline, keys};
    }

    QString bookTitle(const QString& name) const override {
        return name.isEmpty() ? Text::tr("My Maze Book") : Text::tr("%1’s Maze Book").arg(name);
    }

    QString countTitle(int puzzles) const override {
        return puzzles == 1 ? Text::tr("1 maze") : Text::tr("%1 mazes").arg(puzzles);
    }

    Result<Recipe> prepare(const Recipe& recipe) const override {
        Recipe sized{{}, recipe.size == Size() ? roomySize : recipe.size, recipe.options};
        if (auto failure = rules().checkSize(sized.size))
            return *failure;
        Result<Recipe> read = recipe.text("mask") == noOutline ? sized : withMaskRead(sized);
        if (auto failure = read ? rules().check(*read) : read.error())
            return *failure;
        read->size = recipe.size;
        return read;
    }

    Result<PaperPuzzle> make(const Commission& commission, Random& random, const Job& job) const override {
        auto sheet = sheetFor(commission, random, job);
        if (!sheet)
            return sheet.error();
        return puzzleOf(std::move(*sheet), paperCast(commission.deal + 1 + commission.turn));
    }

    Result<book::Painting> coverPicture(const Commission& commission, Random& random) const override {
        const Size most = MazeSheet::largestSize(Shape::Square, commission.room, narrowestCorridor);
        const auto named = nameBlueprint(commission.name, most);
        const PaperCast cast = paperCast(commission.deal);
        if (auto maze = named ? build(*named, random) : Error())
            return book::Painting([sheet = MazeSheet(std::move(*maze)), letters = *named->stencil,
                                   cast](QPainter& painter, const QRectF& room) {
                shadeLetters(painter, sheet.maze(), letters, sheet.frameIn(room));
                sheet.paint(painter, room, cast);
            });
        const auto heart = withMaskRead({{}, {17, 17}, {{"mask", "heart"}}});
        const auto blueprint = heart ? blueprintOf(*heart) : heart.error();
        auto maze = blueprint ? build(*blueprint, random) : blueprint.error();
        if (!maze)
            return maze.error();
        return puzzleOf(MazeSheet(std::move(*maze)), cast).question;
    }

    Result<PaperPuzzle> copyOf(const Game& game, QSizeF room) const override {
        MazeSheet sheet(static_cast<const MazeGame&>(game).maze());
        if (auto failure = checkFit(sheet, room, narrowestCorridor))
            return *failure;
        const PaperCast cast = paperCast(sheet.maze().deadEndCount());
        return puzzleOf(std::move(sheet), cast);
    }
};

} // namespace

const book::Press& press() {
    static const MazePress press;
    return press;
}

} // namespace puzzlebox::maze
