#include "gamecore/play/next_recipe.h"

#include <algorithm>

namespace puzzlebox {

Recipe nextRecipe(const Rulebook& rules, Recipe current) {
    for (const Option& option : rules.options())
        if (option.place == Option::Place::CommandLine)
            current.options.remove(option.key);
    return current;
}

Recipe atLevel(const Rulebook& rules, const Recipe& current, const Level& level) {
    Recipe recipe = level.recipe;
    for (const Option& option : rules.options()) {
        using Place = Option::Place;
        const bool isKept = option.place != Place::Editor && option.place != Place::Level &&
                            option.place != Place::CommandLine;
        if (isKept && current.options.contains(option.key) && !recipe.options.contains(option.key))
            recipe.options[option.key] = current.options[option.key];
    }
    return recipe;
}

std::optional<Recipe> harderRecipe(const Rulebook& rules, const Recipe& current) {
    const std::vector<Level> levels = rules.levels();
    const auto found =
        std::ranges::find(levels, current.level, [](const Level& level) { return level.recipe.level; });
    if (levels.end() - found < 2)
        return std::nullopt;
    return atLevel(rules, current, *std::next(found));
}

Playthrough inChosenLook(Playthrough opened, const Recipe& current) {
    const Rulebook& rules = *opened.rules;
    for (const Option& option : rules.options()) {
        if (option.place != Option::Place::View || !current.options.contains(option.key))
            continue;
        QJsonObject puzzle = opened.history.game().puzzle();
        const bool bringsOwn = rules.attachmentField(puzzle) == option.key;
        const QJsonValue chosen = current.options[option.key];
        // A photo that is not on the board must not travel unseen in the game's recipe.
        if (!bringsOwn || rules.attachmentField(current.options) != option.key)
            opened.recipe.options[option.key] = chosen;
        if (bringsOwn || puzzle.value(option.key) == chosen)
            continue;
        puzzle[option.key] = chosen;
        if (auto game = rules.load(puzzle))
            opened.history = opened.history.replayed(opened.history.events().size(), *std::move(game));
    }
    return opened;
}

} // namespace puzzlebox
