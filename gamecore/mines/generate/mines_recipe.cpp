#include "gamecore/mines/generate/mines_recipe.h"

#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/mines/generate/deal.h"
#include "gamecore/play/validation.h"

namespace puzzlebox::mines {
namespace {

constexpr QLatin1String noHider("none");

Choice anyTechnique() {
    return {"any", MinesText::tr("Any technique"), {}};
}

/// `first`, and then one for each value of the enumeration that has those stored names.
template <typename Enum, typename Keys>
std::vector<Choice> choicesOf(const Keys& keys, std::vector<Choice> first = {}) {
    for (const char* key : keys)
        first.push_back(choiceOf(*fromKey<Enum>(keys, key)));
    return first;
}

std::optional<int> cellNamed(const QString& text, Size size) {
    const QStringList parts = text.split(',');
    bool hasX = false;
    bool hasY = false;
    const Point point{parts.value(0).toInt(&hasX), parts.value(1).toInt(&hasY)};
    if (parts.size() != 2 || !hasX || !hasY || !size.contains(point))
        return std::nullopt;
    return size.cellAt(point);
}

/// Wherever the first click falls.
int roomForOpening(Size size) {
    return roomForMines(size, size.cellAt({1, 1}), Deal::Opening);
}

} // namespace

std::vector<Choice> allHiders() {
    return {{"rabbit", MinesText::tr("Rabbits")},     {"duckling", MinesText::tr("Ducklings")},
            {"penguin", MinesText::tr("Penguins")},   {"crab", MinesText::tr("Crabs")},
            {"hedgehog", MinesText::tr("Hedgehogs")}, {"fish", MinesText::tr("Fish")},
            {"cat", MinesText::tr("Kittens")},        {"panda", MinesText::tr("Pandas")}};
}

std::vector<Option> options() {
    std::vector<Choice> hiders = allHiders();
    hiders.insert(hiders.begin(), {noHider, MinesText::tr("Nobody: mines")});
    return {
        {"mines", MinesText::tr("Mines"), Option::Kind::Number, Option::Place::Editor, 1,
         largestSide * largestSide - 1},
        {.key = "deal",
         .title = MinesText::tr("Deal"),
         .kind = Option::Kind::Choice,
         .place = Option::Place::LevelMenu,
         .choices = choicesOf<Deal>(dealKeys),
         .displaces = "technique"},
        {.key = "technique",
         .title = MinesText::tr("Practice"),
         .kind = Option::Kind::Choice,
         .place = Option::Place::LevelMenu,
         .choices = choicesOf<Technique>(techniqueKeys, {anyTechnique()}),
         .displaces = "deal"},
        {.key = "lesson",
         .title = MinesText::tr("Lesson"),
         .kind = Option::Kind::Choice,
         .place = Option::Place::CommandLine,
         .choices = choicesOf<Lesson>(lessonKeys, {{"none", MinesText::tr("No lesson"), {}}})},
        {.key = hiderOption,
         .title = MinesText::tr("Hide-and-seek"),
         .kind = Option::Kind::Choice,
         .place = Option::Place::Level,
         .choices = hiders},
        {"start", MinesText::tr("The start cell, as X,Y"), Option::Kind::Text, Option::Place::CommandLine}};
}

Spec specOf(const Recipe& recipe) {
    // Without a count, a board is as dense as Intermediate.
    return {.size = recipe.size,
            .mines = recipe.number("mines", std::max(1, recipe.size.cells() * 40 / 256)),
            .start = cellNamed(recipe.text("start"), recipe.size),
            .deal = fromKey<Deal>(dealKeys, recipe.text("deal")).value_or(Deal::NoGuess),
            .technique = fromKey<Technique>(techniqueKeys, recipe.text("technique")),
            .lesson = fromKey<Lesson>(lessonKeys, recipe.text("lesson")),
            .hider = recipe.text(hiderOption) == noHider ? QString() : recipe.text(hiderOption)};
}

Result<> checkCombination(const Recipe& recipe) {
    const Spec spec = specOf(recipe);
    if (spec.mines >= spec.size.cells())
        return Error{
            MinesText::tr("A board of %1 holds at most %2 mines, because the first click needs a safe cell.")
                .arg(sizeTitle(spec.size))
                .arg(spec.size.cells() - 1)};
    if (recipe.options.contains("start") && !spec.start)
        return Error{MinesText::tr("The start must be X,Y on the board, from 0,0 to %1,%2.")
                         .arg(spec.size.columns - 1)
                         .arg(spec.size.rows - 1)};
    if (spec.technique && spec.deal != Deal::NoGuess)
        return Error{MinesText::tr("Practising a technique needs the no-guess deal.")};
    return {};
}

Result<Spec> checkedSpecOf(const Recipe& recipe) {
    if (const auto done = validateSides(recipe.size, largestSide); !done)
        return done.error();
    if (const auto done = validateOptions(recipe, options()); !done)
        return done.error();
    if (const auto done = checkCombination(recipe); !done)
        return done.error();
    return specOf(recipe);
}

Choice choiceOf(Deal deal) {
    const QString key = toKey(dealKeys, deal);
    switch (deal) {
    case Deal::NoGuess:
        return {key, MinesText::tr("No guessing"), MinesText::tr("Reasoning can finish this board.")};
    case Deal::Opening:
        return {key, MinesText::tr("Safe opening"),
                MinesText::tr("The first click opens an area. You may have to guess.")};
    case Deal::Classic:
        return {key, MinesText::tr("Classic"),
                MinesText::tr("Only the first click is safe. You may have to guess.")};
    }
    return {};
}

Choice choiceOf(Technique technique) {
    const QString key = toKey(techniqueKeys, technique);
    switch (technique) {
    case Technique::Single:
        return {key, MinesText::tr("Single numbers"),
                MinesText::tr("One number at a time finishes this board.")};
    case Technique::Pair:
        return {key, MinesText::tr("Pairs"), MinesText::tr("The hardest step needs two numbers together.")};
    case Technique::Chain:
        return {key, MinesText::tr("Chains"), MinesText::tr("The hardest step needs three numbers or more.")};
    case Technique::Count:
        return {key, MinesText::tr("Mine count"),
                MinesText::tr("The hardest step needs the count of mines left.")};
    }
    return {};
}

Choice choiceOf(Lesson lesson) {
    const LessonText text = textOf(lesson);
    return {toKey(lessonKeys, lesson), text.title, text.idea};
}

Recipe withLesson(Recipe recipe, std::optional<Lesson> lesson) {
    recipe.options.remove("start");
    recipe.options.remove("lesson");
    if (lesson)
        recipe.options["lesson"] = toKey(lessonKeys, *lesson);
    return recipe;
}

Recipe withDeal(Recipe recipe, Deal deal) {
    recipe.options["deal"] = toKey(dealKeys, deal);
    recipe.options.remove("technique");
    return withLesson(std::move(recipe), std::nullopt);
}

Recipe withTechnique(Recipe recipe, std::optional<Technique> technique) {
    recipe = withDeal(std::move(recipe), Deal::NoGuess);
    if (technique)
        recipe.options["technique"] = toKey(techniqueKeys, *technique);
    return recipe;
}

QString doubtAbout(const Spec& spec) {
    if (spec.deal == Deal::Classic)
        return {};
    if (spec.mines > roomForOpening(spec.size))
        return MinesText::tr("This is too dense to leave room for an opening, so it needs the Classic deal.");
    if (spec.deal == Deal::Opening)
        return {};
    if (spec.mines > reliableMines(spec.size))
        return MinesText::tr("This may be too dense to deal without guessing. Up to %1 mines are fine.")
            .arg(reliableMines(spec.size));
    if (hasLoneMine(spec.size, spec.mines))
        return MinesText::tr("On a board two cells across, an odd number of mines always needs a guess.");
    return {};
}

std::vector<Alternative> alternativesTo(const Recipe& recipe) {
    const Spec spec = specOf(recipe);
    if (spec.technique && doubtAbout(spec).isEmpty())
        return {{anyTechnique().title, withTechnique(recipe, std::nullopt)}};
    std::vector<Alternative> offers;
    const bool fair = spec.deal == Deal::NoGuess;
    int fewer = std::min(fair ? reliableMines(spec.size) : roomForOpening(spec.size), spec.mines - 1);
    fewer -= fair && hasLoneMine(spec.size, fewer) ? 1 : 0;
    if (fewer > 0) {
        Recipe thinner = withDeal(recipe, spec.deal);
        thinner.level.clear();
        thinner.options["mines"] = fewer;
        offers.push_back({MinesText::tr("Fewer mines (%1)").arg(fewer), thinner});
    }
    if (spec.mines <= roomForOpening(spec.size))
        offers.push_back({MinesText::tr("Safe opening deal"), withDeal(recipe, Deal::Opening)});
    else
        offers.push_back({MinesText::tr("Classic deal"), withDeal(recipe, Deal::Classic)});
    return offers;
}

} // namespace puzzlebox::mines
