#include "widgets/paint/slide/slide_press.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/picture.h"
#include "gamecore/slide/slide_game.h"
#include "gamecore/slide/slide_rules.h"
#include "gamecore/slide/solver/quick_solver.h"
#include "widgets/paint/slide/cut_out.h"
#include "widgets/paint/slide/photo/photo_sources.h"

namespace puzzlebox::slide {
namespace {

using namespace book;

/// In millimetres. Smaller tiles cannot be cut out and pushed about.
constexpr double smallestTile = 8;
/// The moves for a larger board would not fit an answer's place in a size that can be read.
constexpr int longestSideInABook = 7;

Failure checkFit(Size size, QSizeF room) {
    if (paperTileSide(size, room) >= smallestTile)
        return {};
    const int most = std::max(2, static_cast<int>(paperTileSide({1, 1}, room) / smallestTile));
    return Error{Text::tr("A sliding puzzle of %1 does not fit: its tiles would be under %2 mm. "
                          "The largest square one that fits is %3.")
                     .arg(sizeTitle(size), QString::number(smallestTile), sizeTitle({most, most}))};
}

Recipe recipeFor(const Commission& commission) {
    Recipe recipe = commission.step ? rules().levels()[commission.step->level].recipe : Recipe();
    if (commission.hasSize())
        recipe = {{}, commission.recipe.size, {}};
    const std::vector<Choice> pictures = builtInPictures();
    recipe.options["picture"] = pictures[(commission.turn + commission.deal) % pictures.size()].key;
    for (const QString& key : commission.recipe.options.keys())
        recipe.options[key] = commission.recipe.options[key];
    return recipe;
}

Result<GamePtr> gameFor(const Commission& commission, Random& random) {
    const Recipe recipe = recipeFor(commission);
    if (auto failure = rules().check(recipe))
        return *failure;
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
            Text::tr("Cut out the tiles, lay them on their numbers, and slide."),
            identity,
            [start, picture = game.picture()](QPainter& painter, const QRectF& room) {
                paintCutOut(painter, start, picture, room);
            },
            [start](QPainter& painter, const QRectF& room) {
                paintMoves(painter, start, quickSolution(start).steps, room);
            }};
}

class SlidePress final : public Press {
public:
    std::vector<Choice> levels() const override {
        std::vector<Choice> all;
        for (const Level& level : rules().levels())
            all.push_back({level.recipe.level, level.title});
        return all;
    }

    QStringList optionKeys() const override { return {"gentle", "picture"}; }

    std::vector<Option> choices() const override {
        Option picture{.key = "picture",
                       .title = Text::tr("Sliding picture"),
                       .kind = Option::Kind::Choice,
                       .choices = builtInPictures()};
        picture.choices.insert(picture.choices.begin(), {{}, Text::tr("Varied")});
        picture.choices.push_back({plainNumbers, Text::tr("Numbers only")});
        return {picture};
    }

    bool isCutUp() const override { return true; }

    QString bookTitle(const QString& name) const override {
        return name.isEmpty() ? Text::tr("My Sliding Puzzles") : Text::tr("%1’s Sliding Puzzles").arg(name);
    }

    QString countTitle(int puzzles) const override {
        return puzzles == 1 ? Text::tr("1 puzzle to cut out")
                            : Text::tr("%1 puzzles to cut out").arg(puzzles);
    }

    Result<Recipe> prepare(const Recipe& recipe) const override {
        const Size size = recipe.size == Size() ? Size{3, 3} : recipe.size;
        if (auto failure = rules().checkSize(size))
            return *failure;
        if (std::max(size.columns, size.rows) > longestSideInABook)
            return Error{Text::tr("A sliding puzzle in a book can be at most %1.")
                             .arg(sizeTitle({longestSideInABook, longestSideInABook}))};
        auto read = withPhotoRead({{}, size, recipe.options});
        if (auto failure = read ? rules().check(*read) : read.error())
            return *failure;
        read->size = recipe.size;
        return read;
    }

    Result<PaperPuzzle> make(const Commission& commission, Random& random,
                             const Job& /*job*/) const override {
        const auto game = gameFor(commission, random);
        if (auto failure = game ? checkFit((*game)->size(), commission.room) : game.error())
            return *failure;
        return puzzleOf(static_cast<const SlideGame&>(**game), recipeFor(commission).number("gentle"));
    }

    Result<Painting> coverPicture(const Commission& commission, Random& /*random*/) const override {
        Board board({3, 3});
        for (const int cell : {5, 4})
            board.push(cell);
        return Painting(
            [board, picture = recipeFor(commission).text("picture")](QPainter& painter, const QRectF& room) {
                paintShuffled(painter, board, picture, room);
            });
    }

    Result<PaperPuzzle> copyOf(const Game& game, QSizeF room) const override {
        if (auto failure = checkFit(game.size(), room))
            return *failure;
        return puzzleOf(static_cast<const SlideGame&>(game), 0);
    }
};

} // namespace

const Press& press() {
    static const SlidePress press;
    return press;
}

} // namespace puzzlebox::slide
