#include "gamecore/mines/mines_rules.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/analysis_json.h"
#include "gamecore/mines/coach/example.h"
#include "gamecore/mines/coach/review.h"
#include "gamecore/mines/formats/mines_formats.h"
#include "gamecore/mines/game/figures.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/model/bbbv.h"
#include "gamecore/mines/model/position_json.h"

#include <cmath>

namespace puzzlebox::mines {
namespace {

/// What `solve` is asked about: a position, or a board as it looks after its start.
Result<Position> positionIn(const QJsonObject& json) {
    if (json.contains("position"))
        return positionFromJson(json);
    if (!json.contains("layout"))
        return Error{
            Text::tr("There is nothing to solve: give a “position” and its “mines”, or a “layout”.")};
    const auto game = puzzleFromJson(json);
    if (!game)
        return game.error();
    if (const auto start = (*game)->start())
        (*game)->play(moveOf(Action::Open, *start));
    return (*game)->position();
}

Result<QJsonObject> describePosition(const QJsonObject& json) {
    const auto position = positionFromJson(json);
    if (!position)
        return position.error();
    return QJsonObject{{"game", rules().key()},
                       {"columns", position->size().columns},
                       {"rows", position->size().rows},
                       {"mines", position->mineCount()},
                       {"position", positionToJson(*position)}};
}

double toDecimals(double figure, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(figure * scale) / scale;
}

class MinesRules final : public Rulebook {
public:
    QString key() const override { return "mines"; }
    QString title() const override { return Text::tr("Minesweeper"); }
    QStringList actions() const override { return {"open", "chord", "flag", "question", "unmark"}; }
    QString defaultLevel() const override { return "beginner"; }
    int largestSide() const override { return 500; }

    std::vector<Level> levels() const override {
        return {{Text::tr("Beginner"), {"beginner", {9, 9}, {{"mines", 10}}}},
                {Text::tr("Intermediate"), {"intermediate", {16, 16}, {{"mines", 40}}}},
                {Text::tr("Expert", "Minesweeper level"), {"expert", {30, 16}, {{"mines", 99}}}}};
    }

    std::vector<Option> options() const override {
        return {
            {"mines", Text::tr("Mines"), Option::Kind::Number, Option::Place::Editor, 1,
             largestSide() * largestSide() - 1},
            {.key = "deal",
             .title = Text::tr("Deal"),
             .kind = Option::Kind::Choice,
             .place = Option::Place::LevelMenu,
             .choices = dealChoices(),
             .displaces = "technique"},
            {.key = "technique",
             .title = Text::tr("Practice"),
             .kind = Option::Kind::Choice,
             .place = Option::Place::LevelMenu,
             .choices = techniqueChoices(),
             .displaces = "deal"},
            {.key = "lesson",
             .title = Text::tr("Lesson"),
             .kind = Option::Kind::Choice,
             .place = Option::Place::CommandLine,
             .choices = lessonChoices()},
            {"start", Text::tr("The start cell, as X,Y"), Option::Kind::Text, Option::Place::CommandLine}};
    }

    QString warning(const Recipe& recipe) const override { return doubtAbout(recipe); }

    Result<GamePtr> create(const Recipe& recipe, Random& random, Dealing dealing,
                           const Job& job) const override {
        if (const auto lesson = lessonOf(recipe))
            return std::make_unique<MinesGame>(drawExample(*lesson, random));
        auto game = std::make_unique<MinesGame>(undealtOf(recipe, random.next()));
        const std::optional<int> start = startOf(recipe);
        if (dealing == Dealing::OnFirstMove && !start)
            return game;
        return game->dealerFor(moveOf(Action::Open, start ? *start : random.below(recipe.size.cells())))(job);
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
        recipe.level = standardLevel(recipe).value_or(Level()).recipe.level;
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
            const Bbbv metrics = bbbvPartsOf(layout);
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
        const Figures played = figuresOf(history);
        return {{"solved_bbbv", played.solvedBbbv},
                {"left", played.leftClicks},
                {"right", played.rightClicks},
                {"double", played.chordClicks}};
    }

    Formats formats() const override { return mines::formats(); }

    Choice category(const Recipe& recipe) const override {
        if (const auto lesson = lessonOf(recipe))
            return {"lesson/" + choiceOf(lesson).key, Text::tr("Lesson: %1").arg(choiceOf(lesson).title)};
        Choice board = boardCategory(recipe);
        if (dealOf(recipe) == Deal::NoGuess && !techniqueOf(recipe))
            return board;
        const Choice rule = techniqueOf(recipe) ? choiceOf(techniqueOf(recipe)) : choiceOf(dealOf(recipe));
        return {board.key + '/' + rule.key, Text::tr("%1, %2").arg(board.title, rule.title)};
    }

    std::vector<Figure> figures() const override {
        return {{"bbbv", Text::tr("3BV")},
                {"bbbv_per_second", Text::tr("3BV/s"), 3},
                {"efficiency", Text::tr("Efficiency %")},
                {"left", Text::tr("Left")},
                {"right", Text::tr("Right")},
                {"chords", Text::tr("Chords")},
                {"flagless", Text::tr("Flagless")}};
    }

    QJsonObject measure(const History& history) const override {
        const Figures played = figuresOf(history);
        QJsonObject figures{
            {"bbbv", played.bbbv},          {"efficiency", toDecimals(played.efficiency(), 1)},
            {"left", played.leftClicks},    {"right", played.rightClicks},
            {"chords", played.chordClicks}, {"flagless", played.flagless}};
        if (const auto speed = played.bbbvPerSecond())
            figures["bbbv_per_second"] = toDecimals(*speed, 3);
        return figures;
    }

    std::vector<Remark> review(const History& history, const Job& job) const override {
        return reviewOf(history, job);
    }

private:
    Choice boardCategory(const Recipe& recipe) const {
        if (const auto standard = standardLevel(recipe))
            return {standard->recipe.level, standard->title};
        return {QStringLiteral("%1/%2").arg(sizeKey(recipe.size)).arg(minesOf(recipe)),
                Text::tr("Custom %1/%2").arg(sizeTitle(recipe.size)).arg(minesOf(recipe))};
    }

    std::optional<Level> standardLevel(const Recipe& recipe) const {
        for (const Level& level : levels())
            if (level.recipe.size == recipe.size && minesOf(level.recipe) == minesOf(recipe))
                return level;
        return std::nullopt;
    }

    Result<> checkCombination(const Recipe& recipe) const override {
        if (minesOf(recipe) >= recipe.size.cells())
            return Error{
                Text::tr("A board of %1 holds at most %2 mines, because the first click needs a safe cell.")
                    .arg(sizeTitle(recipe.size))
                    .arg(recipe.size.cells() - 1)};
        if (recipe.options.contains("start") && !startOf(recipe))
            return Error{Text::tr("The start must be X,Y on the board, from 0,0 to %1,%2.")
                             .arg(recipe.size.columns - 1)
                             .arg(recipe.size.rows - 1)};
        if (techniqueOf(recipe) && dealOf(recipe) != Deal::NoGuess)
            return Error{Text::tr("Practising a technique needs the no-guess deal.")};
        return {};
    }
};

} // namespace

const Rulebook& rules() {
    static const MinesRules rules;
    return rules;
}

} // namespace puzzlebox::mines
