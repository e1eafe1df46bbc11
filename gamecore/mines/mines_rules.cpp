#include "gamecore/mines/mines_rules.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"
#include "gamecore/mines/coach/example.h"
#include "gamecore/mines/coach/proof_json.h"
#include "gamecore/mines/formats/mines_formats.h"
#include "gamecore/mines/formats/screenshot/screenshot.h"
#include "gamecore/mines/game/figures.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/generate/hiding.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/model/bbbv.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/review/remarks.h"
#include "gamecore/mines/solver/guess/guess.h"
#include "gamecore/mines/training/mines_trainer.h"

#include <cmath>

namespace puzzlebox::mines {
namespace {

/// What `solve` is asked about: a position, or a board as it looks after its start.
Result<Position> positionIn(const QJsonObject& json) {
    if (json.contains("position"))
        return positionFromJson(json);
    if (!json.contains("layout"))
        return Error{
            MinesText::tr("There is nothing to solve: give a “position” and its “mines”, or a “layout”.")};
    const auto game = puzzleFromJson(json);
    if (!game)
        return game.error();
    if (const auto start = (*game)->start())
        (*game)->play(moveOf(Action::Open, *start));
    return (*game)->position();
}

/// Nine decimals, and never 0 or 1 for a cell that is not certain.
double rounded(double chance) {
    constexpr double scale = 1e9;
    return chance == 0 || chance == 1 ? chance
                                      : std::clamp(std::round(chance * scale), 1.0, scale - 1) / scale;
}

/// The answer of the command line's `solve`.
Result<QJsonObject> analysisToJson(const Position& position) {
    const auto odds = oddsOf(position);
    if (!odds)
        return odds.error();
    const Size size = position.size();
    const auto chanceOf = [&](int cell) {
        return position.isOpen(cell) ? QJsonValue() : rounded(odds->chances[cell]);
    };
    QJsonObject answer{{"safe", cellsToJson(size, odds->safe)},
                       {"mined", cellsToJson(size, odds->mined)},
                       {"odds", rowsToJson<QJsonArray>(size, chanceOf)},
                       {"exact", odds->exact},
                       {"best", QJsonValue()},
                       {"why", QJsonValue()},
                       {"proof", QJsonValue()}};
    std::optional<int> best = bestCell(position, *odds);
    if (const auto proof = easiestProof(position, best.value_or(0))) {
        const QJsonArray steps = proofToJson(*proof, position);
        answer["proof"] = steps;
        answer["why"] = steps.last()["why"];
        best = proof->cell();
    }
    if (best)
        answer["best"] = cellToJson(size, *best);
    return answer;
}

Result<QJsonObject> describePosition(const QJsonObject& json) {
    const auto position = positionFromJson(json);
    if (!position)
        return position.error();
    return QJsonObject{{"game", "mines"},
                       {"columns", position->size().columns},
                       {"rows", position->size().rows},
                       {"mines", position->mineCount()},
                       {"position", positionToJson(*position)}};
}

class MinesRules final : public Rulebook {
public:
    QString key() const override { return "mines"; }
    QString title() const override { return MinesText::tr("Minesweeper"); }
    QStringList actions() const override { return {"open", "chord", "flag", "question", "unmark"}; }
    QString defaultLevel() const override { return "beginner"; }
    int largestSide() const override { return mines::largestSide; }

    std::vector<Level> levels() const override {
        return {{MinesText::tr("Beginner"), {"beginner", {9, 9}, {{"mines", 10}}}},
                {MinesText::tr("Intermediate"), {"intermediate", {16, 16}, {{"mines", 40}}}},
                {MinesText::tr("Expert", "Minesweeper level"), {"expert", {30, 16}, {{"mines", 99}}}}};
    }

    // The Beginner board of Arbiter and the world ranking.
    std::vector<Level> presets() const override {
        return {{MinesText::tr("Beginner 8×8"), {"beginner-8x8", {8, 8}, {{"mines", 10}}}}};
    }

    std::vector<Option> options() const override { return mines::options(); }

    QString warning(const Recipe& recipe) const override { return doubtAbout(specOf(recipe)); }

    Result<GamePtr> create(const Recipe& recipe, Random& random, Dealing dealing,
                           const Job& job) const override {
        const Spec spec = specOf(recipe);
        if (spec.lesson)
            return std::make_unique<MinesGame>(drawExample(*spec.lesson, random));
        if (!spec.hider.isEmpty()) {
            auto puzzle = hideFriends(spec, random, job);
            return puzzle ? Result<GamePtr>(std::make_unique<MinesGame>(*std::move(puzzle))) : puzzle.error();
        }
        auto game = std::make_unique<MinesGame>(spec, random.next());
        if (dealing == Dealing::OnFirstMove && !spec.start)
            return game;
        const int start = spec.start ? *spec.start : random.below(spec.size.cells());
        return game->dealerFor(moveOf(Action::Open, start))(job);
    }

    Result<GamePtr> load(const QJsonObject& puzzle) const override {
        auto game = puzzleFromJson(puzzle);
        return game ? Result<GamePtr>(std::move(*game)) : game.error();
    }

    Recipe recipeOf(const Game& game) const override {
        const auto& board = game.as<MinesGame>();
        if (board.lesson())
            return withLesson(level(defaultLevel())->recipe, board.lesson()->lesson);
        Recipe recipe = withDeal({{}, game.size(), {{"mines", board.mineCount()}}}, board.deal());
        if (board.isHideAndSeek()) {
            recipe = withTechnique(recipe, Technique::Single);
            recipe.options[hiderOption] = board.hider();
        }
        recipe.level = standardLevel(specOf(recipe)).value_or(Level()).recipe.level;
        return recipe;
    }

    Result<QJsonObject> describe(const QJsonObject& puzzle, bool /*withGraph*/) const override {
        if (puzzle.contains("position") && !puzzle.contains("layout"))
            return describePosition(puzzle);
        const auto game = puzzleFromJson(puzzle);
        if (!game)
            return game.error();
        const Layout& layout = (*game)->field().layout();
        QJsonObject facts = (*game)->puzzle();
        facts["mines"] = (*game)->mineCount();
        if ((*game)->isDealt()) {
            const BbbvParts metrics = bbbvPartsOf(layout);
            facts["bbbv"] = metrics.bbbv;
            facts["openings"] = metrics.openings;
            facts["islands"] = metrics.islands;
        }
        return facts;
    }

    Result<QJsonObject> solve(const QJsonObject& puzzle, const SolveOptions& /*options*/) const override {
        const auto position = positionIn(puzzle);
        return position ? analysisToJson(*position) : position.error();
    }

    QJsonObject describePlay(const History& history) const override {
        const Figures played = scoredFiguresOf(history);
        return {{"solved_bbbv", played.solvedBbbv},
                {"left", played.leftClicks},
                {"right", played.rightClicks},
                {"double", played.chordClicks}};
    }

    // The formats with the surest signs come first, since theirs is the complaint that is heard.
    Formats formats() const override {
        return {.textReaders = {readRawvf, readMetasweeperBoard, readLink, readGameId, readPosition,
                                readHexMbf, readGrid},
                .binaryReaders = {readRmv, readAvf, refuseMvf, refuseEvfs, readMbf, readEvf},
                .pictureReader = readScreenshot,
                .suffixes = {"avf", "rmv", "evf", "rawvf", "mvf", "mbf", "mine", "board", "txt"},
                .exports = {{"rawvf", FileText::tr("RAWVF replay"), writeRawvf},
                            {"evf", FileText::tr("EVF replay"), writeEvf},
                            {"mbf", FileText::tr("Minesweeper board"), writeMbf},
                            {"mine", FileText::tr("Minesweeper position"), writePosition}},
                .replaySuffixes = {"avf", "rmv", "evf", "rawvf", "mvf", "evfs"},
                .guessingReader = guessGrid,
                .hasSecrets = true};
    }

    Choice category(const Recipe& recipe) const override {
        const Spec spec = specOf(recipe);
        if (spec.lesson) {
            const Choice lesson = choiceOf(*spec.lesson);
            return {"lesson/" + lesson.key, MinesText::tr("Lesson: %1").arg(lesson.title)};
        }
        if (!spec.hider.isEmpty())
            return {QStringLiteral("hide-and-seek/%1/%2").arg(sizeKey(spec.size)).arg(spec.mines),
                    MinesText::tr("Hide-and-seek %1/%2").arg(sizeTitle(spec.size)).arg(spec.mines)};
        Choice board = boardCategory(spec);
        if (spec.deal == Deal::NoGuess && !spec.technique)
            return board;
        const Choice rule = spec.technique ? choiceOf(*spec.technique) : choiceOf(spec.deal);
        return {board.key + '/' + rule.key, MinesText::tr("%1, %2").arg(board.title, rule.title)};
    }

    bool ranksSteps() const override { return false; }
    const Trainer* trainer() const override { return &mines::trainer(); }

    std::vector<Figure> figures() const override {
        return {
            {"bbbv", MinesText::tr("3BV")},
            {"bbbv_per_second", MinesText::tr("3BV/s"), Figures::speedDecimals, Figure::Use::Rising},
            {"efficiency", MinesText::tr("Efficiency %"), Figures::efficiencyDecimals, Figure::Use::Rising},
            {"left", MinesText::tr("Left")},
            {"right", MinesText::tr("Right")},
            {"chords", MinesText::tr("Chords")},
            {"flagless", MinesText::tr("Flagless"), 0, Figure::Use::Style}};
    }

    QJsonObject measure(const History& history) const override {
        const Figures played = scoredFiguresOf(history);
        QJsonObject figures{{"bbbv", played.bbbv},          {"efficiency", played.efficiency()},
                            {"left", played.leftClicks},    {"right", played.rightClicks},
                            {"chords", played.chordClicks}, {"flagless", played.flagless}};
        if (const auto speed = played.bbbvPerSecond())
            figures["bbbv_per_second"] = *speed;
        return figures;
    }

    std::vector<Remark> review(const History& history, const Job& job) const override {
        return reviewOf(history, history.lastMs(), job).remarks;
    }

    Review fullReview(const History& history, std::int64_t ms, const Job& job) const override {
        return reviewOf(history, ms, job);
    }

private:
    Choice boardCategory(const Spec& spec) const {
        const QString customKey = QStringLiteral("%1/%2").arg(sizeKey(spec.size)).arg(spec.mines);
        const auto standard = standardLevel(spec);
        if (!standard)
            return {customKey, MinesText::tr("Custom %1/%2").arg(sizeTitle(spec.size)).arg(spec.mines)};
        // A preset shares its records with the custom boards that were played before it had a name.
        const bool isPreset = standard->recipe == presets().front().recipe;
        return {isPreset ? customKey : standard->recipe.level, standard->title};
    }

    std::optional<Level> standardLevel(const Spec& spec) const {
        for (const Level& level : levelsAndPresets())
            if (level.recipe.size == spec.size && specOf(level.recipe).mines == spec.mines)
                return level;
        return std::nullopt;
    }

    Result<> checkCombination(const Recipe& recipe) const override { return mines::checkCombination(recipe); }
};

} // namespace

const Rulebook& rules() {
    static const MinesRules rules;
    return rules;
}

} // namespace puzzlebox::mines
