#include "app/games/maze/maze_pages.h"

#include "app/games/maze/fitting.h"
#include "app/games/maze/letter_marks.h"
#include "app/games/maze/masks.h"
#include "app/games/maze/page_looks.h"
#include "app/games/maze/page_mazes.h"
#include "gamecore/base/text.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/maze_rules.h"

namespace puzzlebox::maze {
namespace {

using book::PageSpec;
using book::PaperPuzzle;

/// A mask is read once for a whole book, finely enough for a maze of this size.
constexpr Size roomySize{60, 60};
/// A hidden picture has a pixel to four cells, and must also suit the easy levels.
constexpr Size roomyHiddenSize{20, 20};

class MazePages final : public book::PageMaker {
public:
    std::vector<Choice> levels() const override { return book::levelChoices(rules()); }

    QStringList optionKeys() const override {
        return {"shape", "algorithm", "mask", "loops", "stars", "keys", "scene", "bridges", revealOption};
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

    bool hidesLetters() const override { return true; }

    QString bookTitle(const QString& name) const override {
        return name.isEmpty() ? BookText::tr("My Maze Book") : BookText::tr("%1’s Maze Book").arg(name);
    }

    QString countTitle(int puzzles) const override { return BookText::tr("%n mazes", nullptr, puzzles); }

    Result<Recipe> prepare(const Recipe& recipe) const override {
        const Size roomy = recipe.options.contains(revealOption) ? roomyHiddenSize : roomySize;
        Recipe sized{{}, recipe.size == Size() ? roomy : recipe.size, recipe.options};
        if (const auto done = rules().validateSize(sized.size); !done)
            return done.error();
        Result<Recipe> read = recipe.text("mask") == noOutline ? sized : withMaskRead(sized);
        if (const auto done = read ? rules().validate(*read) : read.error(); !done)
            return done.error();
        read->size = recipe.size;
        return read;
    }

    Result<PaperPuzzle> make(const PageSpec& page, Random& random, const Job& job) const override {
        const auto printed = mazeFor(page, random, job);
        if (!printed)
            return printed.error();
        PaperPuzzle puzzle = printed->asPuzzle(charactersFor(page), page.inColour);
        if (page.letter.isEmpty())
            return puzzle;
        // Its letter, and not its place in the book, decides how hard it is.
        puzzle.stars = 0;
        puzzle.grade.clear();
        if (printed->maze().picture.isEmpty())
            return withLetterMarks(puzzle, *printed, letterMarksFor(printed->maze(), page.letter, random));
        return puzzle;
    }

    Result<PaperPuzzle> coverPicture(const PageSpec& page, Random& random) const override {
        const auto printed = mazeForCover(page, random);
        if (!printed)
            return printed.error();
        return printed->asPuzzle(paperCharacters(page.deal), page.inColour);
    }

    // A winding maze needs no room above and below for its figures.
    double widestUpright(const Game& game) const override {
        return game.as<MazeGame>().maze().lattice.isWinding() ? 1.2 : PageMaker::widestUpright(game);
    }

    Result<PaperPuzzle> copyOf(const Game& game, const QString& character, QSizeF room) const override {
        const PrintedMaze printed(game.as<MazeGame>().maze());
        if (const auto done = checkFit(printed, room, narrowestCorridor); !done)
            return done.error();
        return printed.asPuzzle(onPaper(charactersOf(character)), true);
    }
};

} // namespace

const book::PageMaker& pageMaker() {
    static const MazePages pageMaker;
    return pageMaker;
}

} // namespace puzzlebox::maze
