#include "app/games/slide/slide_pages.h"

#include "app/games/slide/photo_sources.h"
#include "gamecore/base/text.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/generate/slide_recipe.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/slide_rules.h"
#include "gamecore/slide/solver/quick_solver.h"
#include "widgets/paint/slide/cut_out.h"

namespace puzzlebox::slide {
namespace {

using namespace book;

/// In millimetres. Smaller tiles cannot be cut out and pushed about.
constexpr double smallestTile = 8;
/// The moves for a larger board would not fit an answer's place in a size that can be read.
constexpr int longestSideInABook = 7;

Result<> checkFit(Size size, QSizeF room) {
    if (paperTileSide(size, room) >= smallestTile)
        return {};
    const int most = std::max(2, static_cast<int>(paperTileSide({1, 1}, room) / smallestTile));
    return Error{BookText::tr("A sliding puzzle of %1 does not fit: its tiles would be under %2 mm. "
                              "The largest square one that fits is %3.")
                     .arg(sizeTitle(size), QString::number(smallestTile), sizeTitle({most, most}))};
}

Recipe recipeFor(const PageSpec& page) {
    Recipe recipe = page.step ? rules().levels()[page.step->level].recipe : Recipe();
    if (page.hasSize())
        recipe = {{}, page.recipe.size, {}};
    const std::vector<Choice> pictures = builtInPictures();
    recipe.options["picture"] = pictures[(page.turn + page.deal) % pictures.size()].key;
    for (const QString& key : page.recipe.options.keys())
        recipe.options[key] = page.recipe.options[key];
    return recipe;
}

Result<GamePtr> gameFor(const PageSpec& page, Random& random) {
    const Recipe recipe = recipeFor(page);
    if (const auto done = rules().validate(recipe); !done)
        return done.error();
    return rules().create(recipe, random, Rulebook::Dealing::Now, {});
}

/// Solving waits for the answer page, since a book may have none.
PaperPuzzle puzzleOf(const SlideGame& game, int gentleSteps) {
    const Board& start = game.start();
    const int cells = start.size().cells();
    const int stars =
        cells <= 4 ? 1 : (gentleSteps > 0 || cells < 9 ? 2 : (cells <= 12 ? 3 : (cells <= 20 ? 4 : 5)));
    QByteArray identity = isPhoto(game.picture()) ? QByteArray() : game.picture().toUtf8();
    for (const int tile : start.tiles())
        identity += ' ' + QByteArray::number(tile);
    return {stars,
            sizeTitle(start.size()),
            BookText::tr("Cut out the tiles, lay them on their numbers, and slide."),
            identity,
            [start, picture = game.picture()](QPainter& painter, const QRectF& room) {
                paintCutOut(painter, start, picture, room);
            },
            [start](QPainter& painter, const QRectF& room) {
                paintMoves(painter, start, quickSolution(start).steps, room);
            }};
}

class SlidePages final : public PageMaker {
public:
    std::vector<Choice> levels() const override { return levelChoices(rules()); }

    QStringList optionKeys() const override { return {"gentle", "picture"}; }

    std::vector<Option> choices() const override {
        Option picture{.key = "picture",
                       .title = BookText::tr("Sliding picture"),
                       .kind = Option::Kind::Choice,
                       .choices = builtInPictures()};
        picture.choices.insert(picture.choices.begin(), {{}, BookText::tr("Varied")});
        picture.choices.push_back({plainNumbers, BookText::tr("Numbers only")});
        return {picture};
    }

    bool isCutUp() const override { return true; }

    QString bookTitle(const QString& name) const override {
        return name.isEmpty() ? BookText::tr("My Sliding Puzzles")
                              : BookText::tr("%1’s Sliding Puzzles").arg(name);
    }

    QString countTitle(int puzzles) const override {
        return BookText::tr("%n puzzles to cut out", nullptr, puzzles);
    }

    Result<Recipe> prepare(const Recipe& recipe) const override {
        const Size size = recipe.size == Size() ? Size{3, 3} : recipe.size;
        if (const auto done = rules().validateSize(size); !done)
            return done.error();
        if (std::max(size.columns, size.rows) > longestSideInABook)
            return Error{BookText::tr("A sliding puzzle in a book can be at most %1.")
                             .arg(sizeTitle({longestSideInABook, longestSideInABook}))};
        auto read = withPhotoRead({{}, size, recipe.options});
        if (const auto done = read ? rules().validate(*read) : read.error(); !done)
            return done.error();
        read->size = recipe.size;
        return read;
    }

    Result<PaperPuzzle> make(const PageSpec& page, Random& random, const Job& /*job*/) const override {
        const auto game = gameFor(page, random);
        if (const auto done = game ? checkFit((*game)->size(), page.room) : game.error(); !done)
            return done.error();
        return puzzleOf((*game)->as<SlideGame>(), specOf(recipeFor(page)).gentleSteps);
    }

    Result<PaperPuzzle> coverPicture(const PageSpec& page, Random& /*random*/) const override {
        Board board({3, 3});
        for (const int cell : {5, 4})
            board.push(cell);
        return PaperPuzzle{.question = [board, picture = *specOf(recipeFor(page)).picture](
                                           QPainter& painter, const QRectF& room) {
            paintShuffled(painter, board, picture, room);
        }};
    }

    Result<PaperPuzzle> copyOf(const Game& game, const QString& /*character*/, QSizeF room) const override {
        if (const auto done = checkFit(game.size(), room); !done)
            return done.error();
        return puzzleOf(game.as<SlideGame>(), 0);
    }
};

} // namespace

const PageMaker& pageMaker() {
    static const SlidePages pageMaker;
    return pageMaker;
}

} // namespace puzzlebox::slide
