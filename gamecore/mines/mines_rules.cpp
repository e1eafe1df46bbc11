#include "gamecore/mines/mines_rules.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/metrics.h"
#include "gamecore/mines/mines_json.h"

namespace puzzlebox::mines {
namespace {

/// Without a count, a board is as dense as Intermediate.
int minesOf(const Recipe& recipe) {
    return recipe.number("mines", std::max(1, recipe.size.cells() * 40 / 256));
}

std::optional<int> startOf(const Recipe& recipe) {
    const QStringList parts = recipe.text("start").split(',');
    bool hasX = false;
    bool hasY = false;
    const Point point{parts.value(0).toInt(&hasX), parts.value(1).toInt(&hasY)};
    if (parts.size() != 2 || !hasX || !hasY || !recipe.size.contains(point))
        return std::nullopt;
    return recipe.size.cellAt(point);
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
                {Text::tr("Expert"), {"expert", {30, 16}, {{"mines", 99}}}}};
    }

    std::vector<Option> options() const override {
        return {
            {"mines", Text::tr("Mines"), Option::Kind::Number, Option::Place::Editor, 1,
             largestSide() * largestSide() - 1},
            {"start", Text::tr("The start cell, as X,Y"), Option::Kind::Text, Option::Place::CommandLine}};
    }

    Result<GamePtr> create(const Recipe& recipe, Random& random, Dealing dealing,
                           const Job& job) const override {
        auto game = std::make_unique<MinesGame>(Undealt{recipe.size, minesOf(recipe), random.next()});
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
        Recipe recipe{{}, game.size(), {{"mines", static_cast<const MinesGame&>(game).mineCount()}}};
        recipe.level = standardLevel(recipe).value_or(Level()).recipe.level;
        return recipe;
    }

    Result<QJsonObject> describe(const QJsonObject& puzzle, bool /*withGraph*/) const override {
        const auto game = puzzleFromJson(puzzle);
        if (!game)
            return game.error();
        const Layout& layout = (*game)->field().layout();
        QJsonObject facts = (*game)->puzzle();
        facts["mines"] = (*game)->mineCount();
        if ((*game)->isDealt()) {
            const Metrics metrics = metricsOf(layout);
            facts["bbbv"] = metrics.bbbv;
            facts["openings"] = metrics.openings;
            facts["islands"] = metrics.islands;
        }
        return facts;
    }

    Result<QJsonObject> solve(const QJsonObject& /*puzzle*/, const SolveOptions& /*options*/) const override {
        return Error{Text::tr("Minesweeper boards cannot be solved from the command line.")};
    }

    Choice category(const Recipe& recipe) const override {
        if (const auto standard = standardLevel(recipe))
            return {standard->recipe.level, standard->title};
        return {QStringLiteral("%1/%2").arg(sizeKey(recipe.size)).arg(minesOf(recipe)),
                Text::tr("Custom %1/%2").arg(sizeTitle(recipe.size)).arg(minesOf(recipe))};
    }

private:
    std::optional<Level> standardLevel(const Recipe& recipe) const {
        for (const Level& level : levels())
            if (level.recipe.size == recipe.size && minesOf(level.recipe) == minesOf(recipe))
                return level;
        return std::nullopt;
    }

    Failure checkCombination(const Recipe& recipe) const override {
        if (minesOf(recipe) >= recipe.size.cells())
            return Error{
                Text::tr("A board of %1 holds at most %2 mines, because the first click needs a safe cell.")
                    .arg(sizeTitle(recipe.size))
                    .arg(recipe.size.cells() - 1)};
        if (recipe.options.contains("start") && !startOf(recipe))
            return Error{Text::tr("The start must be X,Y on the board, from 0,0 to %1,%2.")
                             .arg(recipe.size.columns - 1)
                             .arg(recipe.size.rows - 1)};
        return {};
    }
};

} // namespace

const Rulebook& rules() {
    static const MinesRules rules;
    return rules;
}

} // namespace puzzlebox::mines
