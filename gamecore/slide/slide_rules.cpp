#include "gamecore/slide/slide_rules.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/coach/review.h"
#include "gamecore/slide/coach/slide_trainer.h"
#include "gamecore/slide/coach/splits.h"
#include "gamecore/slide/formats/notation.h"
#include "gamecore/slide/formats/typed_board.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/generate/slide_recipe.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/model/slide_json.h"
#include "gamecore/slide/solver/best_solution.h"
#include "gamecore/slide/solver/quick_solver.h"

#include <QJsonArray>
#include <QStandardPaths>
#include <cmath>

namespace puzzlebox::slide {
namespace {

// A level that a child of four can finish, and that is not over at once.
constexpr int gentleLevelSteps = 8;

QString whyUnsolvable(const Board& board) {
    const auto [first, second] = bestSwap(board);
    return SlideText::tr("This board cannot be solved, if the goal is the tiles in order with the gap last. "
                         "Sliding reaches only half of all orders of the tiles, and this is one of the "
                         "others. Swap tiles %1 and %2 to make it solvable.")
        .arg(first)
        .arg(second);
}

Result<Board> solvableBoard(const QJsonObject& puzzle) {
    auto board = tilesFromJson(puzzle["tiles"]);
    if (board && !board->isSolvable())
        return Error{whyUnsolvable(*board)};
    return board;
}

Solution solutionOf(const Board& board, const SolveOptions& options) {
    Budget budget(Budget::unlimited, options.job);
    return options.fast ? quickSolution(board, options.job, Effort::Fast)
                        : bestSolution(board, sharedSolver(), budget);
}

class SlideRules final : public Rulebook {
public:
    QString key() const override { return "slide"; }
    QString title() const override { return SlideText::tr("Sliding puzzle"); }
    QStringList actions() const override { return {"push"}; }
    QString defaultLevel() const override { return "easy"; }
    QString attachmentField(const QJsonObject& puzzle) const override {
        return isPhoto(puzzle["picture"].toString()) ? "picture" : "";
    }
    int largestSide() const override { return slide::largestSide; }

    std::vector<Level> levels() const override {
        return {{SlideText::tr("First 2×2"), {"first", {2, 2}}},
                {SlideText::tr("Gentle 3×3"), {"gentle", {3, 3}, {{"gentle", gentleLevelSteps}}}},
                {SlideText::tr("Easy 3×3"), {"easy", {3, 3}}},
                {SlideText::tr("Medium 4×4"), {"medium", {4, 4}}},
                {SlideText::tr("Hard 5×5"), {"hard", {5, 5}}}};
    }

    std::vector<Option> options() const override { return slide::options(); }

    Result<GamePtr> create(const Recipe& recipe, Random& random, Dealing /*dealing*/,
                           const Job& /*job*/) const override {
        const Spec spec = specOf(recipe);
        const Board board = spec.gentleSteps > 0 ? gentlyShuffled(spec.size, spec.gentleSteps, random)
                                                 : shuffled(spec.size, random);
        const std::vector<Choice> pictures = builtInPictures();
        const QString anyPicture = pictures[random.below(static_cast<int>(pictures.size()))].key;
        return std::make_unique<SlideGame>(board, spec.picture.value_or(anyPicture));
    }

    Result<GamePtr> load(const QJsonObject& puzzle) const override {
        const auto board = solvableBoard(puzzle);
        if (!board)
            return board.error();
        const QString picture = puzzle["picture"].toString(builtInPictures().front().key);
        if (const auto done = checkPicture(picture); !done)
            return done.error();
        return std::make_unique<SlideGame>(*board, picture);
    }

    Result<QJsonObject> describe(const QJsonObject& puzzle, bool /*withGraph*/) const override {
        const auto board = tilesFromJson(puzzle["tiles"]);
        if (!board)
            return board.error();
        QJsonObject facts{{"game", key()},
                          {"tiles", tilesToJson(*board)},
                          {"solvable", board->isSolvable()},
                          {"manhattan", board->manhattan()}};
        if (!board->isSolvable())
            facts["why"] = whyUnsolvable(*board);
        return facts;
    }

    Result<QJsonObject> solve(const QJsonObject& puzzle, const SolveOptions& options) const override {
        const auto board = solvableBoard(puzzle);
        if (!board)
            return board.error();
        const Solution solution = solutionOf(*board, options);
        return QJsonObject{{"moves", QString::fromStdString(letters(*board, solution.steps))},
                           {"notation", notationOf(*board, solution.steps)},
                           {"steps", static_cast<int>(solution.steps.size())},
                           {"optimal", solution.isShortest}};
    }

    QJsonObject describePlay(const History& history) const override {
        const Board& start = history.game().as<SlideGame>().start();
        const Steps steps = stepsPlayed(history);
        return {{"notation", notationOf(start, steps)}, {"pushes", pushesIn(start, steps)}};
    }

    Formats formats() const override {
        return {.textReaders = {readTypedBoard},
                .suffixes = {"txt", "csv"},
                .movesReader = readNotation,
                .guessingReader = guessTypedBoard};
    }

    Choice category(const Recipe& recipe) const override {
        const int gentle = specOf(recipe).gentleSteps;
        for (const Level& level : levels())
            if (level.recipe.size == recipe.size && specOf(level.recipe).gentleSteps == gentle)
                return {level.recipe.level, level.title};
        if (gentle == 0)
            return Rulebook::category({{}, recipe.size});
        return {QStringLiteral("%1-gentle-%2").arg(sizeKey(recipe.size)).arg(gentle),
                SlideText::tr("Gentle %1, %2 from solved").arg(sizeTitle(recipe.size)).arg(gentle)};
    }

    QJsonObject describeTime(const History& history, std::int64_t ms) const override {
        QJsonArray seconds;
        QJsonArray stages;
        for (const Split& split : splitsOf(history, ms).stages) {
            seconds << static_cast<double>(split.ms) / 1000;
            stages << split.name.key;
        }
        return {{"splits", seconds}, {"stages", stages}};
    }

    const Trainer* trainer() const override {
        static const SlideTrainer one(sharedSolver());
        return &one;
    }

    std::vector<Figure> figures() const override {
        return {{"tiles_per_second", SlideText::tr("Tiles/s"), 2, Figure::Use::Rising},
                {"par", SlideText::tr("Fewest")}};
    }

    QJsonObject measure(const History& history) const override {
        const Score score = history.score(history.lastMs());
        if (score.ms == 0)
            return {};
        return {{"tiles_per_second", std::round(score.steps * 1e5 / static_cast<double>(score.ms)) / 100}};
    }

    std::vector<Remark> review(const History& history, const Job& job) const override {
        return fullReview(history, history.lastMs(), job).remarks;
    }

    Review fullReview(const History& history, std::int64_t ms, const Job& job) const override {
        return reviewOf(history, ms, sharedSolver(), job);
    }

private:
    Result<> checkCombination(const Recipe& recipe) const override { return slide::checkCombination(recipe); }
};

} // namespace

const Rulebook& rules() {
    static const SlideRules rules;
    return rules;
}

ShortestSolver& sharedSolver() {
    static ShortestSolver solver(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    return solver;
}

} // namespace puzzlebox::slide
