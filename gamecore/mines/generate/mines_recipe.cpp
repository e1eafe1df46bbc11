#include "gamecore/mines/generate/mines_recipe.h"

#include "gamecore/base/text.h"

namespace puzzlebox::mines {
namespace {

int indexOf(const QString& key, const std::vector<Choice>& choices) {
    const auto found = std::ranges::find(choices, key, &Choice::key);
    return found == choices.end() ? 0 : static_cast<int>(found - choices.begin());
}

template <typename Enum>
std::optional<Enum> afterNone(const QString& key, const std::vector<Choice>& choices) {
    const int index = key.isEmpty() ? 0 : indexOf(key, choices);
    return index == 0 ? std::nullopt : std::optional(static_cast<Enum>(index - 1));
}

/// Wherever the first click falls.
int roomForOpening(Size size) {
    return roomForMines(size, size.cellAt({1, 1}), Deal::Opening);
}

/// Across a board two cells wide, a lone mine could be in either, so mines must come in pairs.
bool hasLoneMine(Size size, int mines) {
    return std::min(size.columns, size.rows) == 2 && mines % 2 == 1;
}

} // namespace

std::vector<Choice> dealChoices() {
    return {
        {"no-guess", Text::tr("No guessing"), Text::tr("Reasoning can finish this board.")},
        {"opening", Text::tr("Opening"), Text::tr("The first click opens an area. You may have to guess.")},
        {"classic", Text::tr("Classic"), Text::tr("Only the first click is safe. You may have to guess.")}};
}

std::vector<Choice> techniqueChoices() {
    return {{"any", Text::tr("Any technique"), {}},
            {"single", Text::tr("Single numbers"), Text::tr("One number at a time finishes this board.")},
            {"pair", Text::tr("Pairs"), Text::tr("The hardest step needs two numbers together.")},
            {"chain", Text::tr("Chains"), Text::tr("The hardest step needs three numbers or more.")},
            {"count", Text::tr("Mine count"), Text::tr("The hardest step needs the count of mines left.")}};
}

std::vector<Choice> lessonChoices() {
    std::vector<Choice> choices{{"none", Text::tr("No lesson"), {}}};
    for (const LessonText& lesson : lessons())
        choices.push_back({lesson.key, lesson.title, lesson.idea});
    return choices;
}

Choice choiceOf(Deal deal) {
    return dealChoices()[static_cast<int>(deal)];
}

Choice choiceOf(std::optional<Technique> technique) {
    return techniqueChoices()[technique ? static_cast<int>(*technique) + 1 : 0];
}

Choice choiceOf(std::optional<Lesson> lesson) {
    return lessonChoices()[lesson ? static_cast<int>(*lesson) + 1 : 0];
}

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

Deal dealOf(const Recipe& recipe) {
    return static_cast<Deal>(indexOf(recipe.text("deal"), dealChoices()));
}

std::optional<Technique> techniqueOf(const Recipe& recipe) {
    return afterNone<Technique>(recipe.text("technique"), techniqueChoices());
}

std::optional<Lesson> lessonOf(const Recipe& recipe) {
    return afterNone<Lesson>(recipe.text("lesson"), lessonChoices());
}

Undealt undealtOf(const Recipe& recipe, std::uint64_t seed) {
    return {recipe.size, minesOf(recipe), dealOf(recipe), techniqueOf(recipe), seed};
}

Recipe withLesson(Recipe recipe, std::optional<Lesson> lesson) {
    recipe.options.remove("start");
    recipe.options.remove("lesson");
    if (lesson)
        recipe.options["lesson"] = choiceOf(lesson).key;
    return recipe;
}

Recipe withDeal(Recipe recipe, Deal deal) {
    recipe.options["deal"] = choiceOf(deal).key;
    recipe.options.remove("technique");
    return withLesson(std::move(recipe), std::nullopt);
}

Recipe withTechnique(Recipe recipe, std::optional<Technique> technique) {
    recipe = withDeal(std::move(recipe), Deal::NoGuess);
    if (technique)
        recipe.options["technique"] = choiceOf(technique).key;
    return recipe;
}

QString doubtAbout(const Recipe& recipe) {
    const int mines = minesOf(recipe);
    if (dealOf(recipe) == Deal::Classic)
        return {};
    if (mines > roomForOpening(recipe.size))
        return Text::tr("This is too dense to leave room for an opening, so it needs the Classic deal.");
    if (dealOf(recipe) == Deal::Opening)
        return {};
    if (mines > reliableMines(recipe.size))
        return Text::tr("This may be too dense to deal without guessing. Up to %1 mines are fine.")
            .arg(reliableMines(recipe.size));
    if (hasLoneMine(recipe.size, mines))
        return Text::tr("On a board two cells across, an odd number of mines always needs a guess.");
    return {};
}

std::vector<Alternative> alternativesTo(const Recipe& recipe) {
    if (techniqueOf(recipe) && doubtAbout(recipe).isEmpty())
        return {{choiceOf(std::optional<Technique>()).title, withTechnique(recipe, std::nullopt)}};
    std::vector<Alternative> offers;
    const int mines = minesOf(recipe);
    const bool fair = dealOf(recipe) == Deal::NoGuess;
    int fewer = std::min(fair ? reliableMines(recipe.size) : roomForOpening(recipe.size), mines - 1);
    fewer -= fair && hasLoneMine(recipe.size, fewer) ? 1 : 0;
    if (fewer > 0) {
        Recipe thinner = withDeal(recipe, dealOf(recipe));
        thinner.level.clear();
        thinner.options["mines"] = fewer;
        offers.push_back({Text::tr("Fewer mines (%1)").arg(fewer), thinner});
    }
    if (mines <= roomForOpening(recipe.size))
        offers.push_back({Text::tr("Opening deal"), withDeal(recipe, Deal::Opening)});
    else
        offers.push_back({Text::tr("Classic deal"), withDeal(recipe, Deal::Classic)});
    return offers;
}

} // namespace puzzlebox::mines
