#include "app/games/slide/slide_pages.h"

#include "app/games/slide/photo_sources.h"
#include "gamecore/base/text.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/generate/slide_recipe.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/slide_rules.h"
#include "gamecore/slide/solver/quick_solver.h"
#include "widgets/paint/slide/cut_out.h"

#include <QThreadStorage>
#include <map>

namespace puzzlebox::slide {
namespace {

using namespace book;

/// In millimetres. Smaller tiles cannot be cut out and pushed about.
constexpr double smallestTile = 8;
/// The moves for a larger board would not fit an answer's place in a size that can be read.
constexpr int longestSideInABook = 7;
/// Twice the puzzles of the longest book.
constexpr int mostBoardsListed = 2000;

Result<> checkFit(Size size, QSizeF room) {
    if (paperTileSide(size, room) >= smallestTile)
        return {};
    const int most = std::max(2, static_cast<int>(paperTileSide({1, 1}, room) / smallestTile));
    return Error{BookText::tr("A sliding puzzle of %1 does not fit: its tiles would be under %2 mm. "
                              "The largest square one that fits is %3.")
                     .arg(sizeTitle(size), QString::number(smallestTile), sizeTitle({most, most}))};
}

/// Its picture is the book's, or nothing where the built-in ones take turns.
Spec specFor(const PageSpec& page) {
    const Spec level = page.hasSize() || !page.step ? Spec{page.recipe.size}
                                                    : specOf(rules().levels()[page.step->level].recipe);
    return {level.size, page.recipe.number("gentle", level.gentleSteps), specOf(page.recipe).picture};
}

QString pictureInTurn(int turn) {
    const std::vector<Choice> pictures = builtInPictures();
    return pictures[turn % pictures.size()].key;
}

/// A starting order, as one page of a book has it.
struct Order {
    Board board;
    int picture = 0; ///< For `pictureInTurn`.
    int round = 0;   ///< How often the book has had it before.
};

QByteArray identityOf(const Board& board, int round) {
    QByteArray identity = QByteArray::number(round);
    for (const int tile : board.tiles())
        identity += ' ' + QByteArray::number(tile);
    return identity;
}

/// All the boards of a kind in the book's own order, or none if chance soon finds one that a book lacks.
const std::vector<Board>& fewBoardsOf(const Spec& spec, int deal) {
    // A book asks the same for page after page.
    static QThreadStorage<std::pair<int, std::map<std::array<int, 3>, std::vector<Board>>>> remembered;
    auto& [dealt, lists] = remembered.localData();
    if (std::exchange(dealt, deal) != deal)
        lists.clear();
    const auto [list, isNew] = lists.try_emplace({spec.size.columns, spec.size.rows, spec.gentleSteps});
    if (isNew) {
        list->second = everyShuffle(spec.size, spec.gentleSteps, mostBoardsListed);
        Random(deal).shuffle(list->second);
    }
    return list->second;
}

/// No order returns while another is left, and then only with a picture that it has not had.
Order orderFor(const Spec& spec, const PageSpec& page, Random& random) {
    const std::vector<Board>& boards = fewBoardsOf(spec, page.deal);
    const int pictures = static_cast<int>(builtInPictures().size());
    for (int round = 0; round < (spec.picture ? 1 : pictures); ++round) {
        std::optional<Order> order;
        for (int place = 0; place < std::ssize(boards); ++place) {
            // Each round moves a board on to its next picture. Best is one whose picture's turn it is.
            const bool isInTurn = (place + round - page.turn) % pictures == 0;
            if ((isInTurn || !order) && !page.earlier.contains(identityOf(boards[place], round))) {
                order = {boards[place], page.deal + place + round, round};
                if (isInTurn)
                    break;
            }
        }
        if (order)
            return *order;
    }
    return {spec.gentleSteps > 0 ? gentlyShuffled(spec.size, spec.gentleSteps, random)
                                 : shuffled(spec.size, random),
            page.deal + page.turn};
}

/// Solving waits for the answer page, since a book may have none.
PaperPuzzle puzzleOf(const Order& order, const std::shared_ptr<const PaperPicture>& picture,
                     int gentleSteps) {
    const Board& start = order.board;
    const int cells = start.size().cells();
    const int stars =
        cells <= 4 ? 1 : (gentleSteps > 0 || cells < 9 ? 2 : (cells <= 12 ? 3 : (cells <= 20 ? 4 : 5)));
    return {.stars = stars,
            .grade = sizeTitle(start.size()),
            .rule = BookText::tr("Cut out the tiles, lay them on their numbers, and slide."),
            .identity = identityOf(start, order.round),
            .question = [start, picture](QPainter& painter,
                                         const QRectF& room) { paintCutOut(painter, start, *picture, room); },
            .answer =
                [start](QPainter& painter, const QRectF& room) {
                    paintMoves(painter, start, quickSolution(start).steps, room);
                },
            .isCutUp = true};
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
        const Spec spec = specFor(page);
        if (const auto done = rules().validate({{}, spec.size, {{"gentle", spec.gentleSteps}}}); !done)
            return done.error();
        if (const auto done = checkFit(spec.size, page.room); !done)
            return done.error();
        const Order order = orderFor(spec, page, random);
        const QString picture = spec.picture.value_or(pictureInTurn(order.picture));
        return puzzleOf(order, PaperPicture::shared(picture, spec.size, page.inColour), spec.gentleSteps);
    }

    Result<PaperPuzzle> coverPicture(const PageSpec& page, Random& /*random*/) const override {
        Board board({3, 3});
        for (const int cell : {5, 4})
            board.push(cell);
        const Spec spec = specFor(page);
        const auto picture = PaperPicture::shared(spec.picture.value_or(pictureInTurn(page.deal)),
                                                  page.hasSize() ? spec.size : board.size(), page.inColour);
        return PaperPuzzle{.question = [board, picture](QPainter& painter, const QRectF& room) {
            paintShuffled(painter, board, *picture, room);
        }};
    }

    Result<PaperPuzzle> copyOf(const Game& game, const QString& /*character*/, QSizeF room) const override {
        if (const auto done = checkFit(game.size(), room); !done)
            return done.error();
        const auto& played = game.as<SlideGame>();
        return puzzleOf({played.start()}, PaperPicture::shared(played.picture(), game.size(), true), 0);
    }
};

} // namespace

const PageMaker& pageMaker() {
    static const SlidePages pageMaker;
    return pageMaker;
}

} // namespace puzzlebox::slide
