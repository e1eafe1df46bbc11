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

} // namespace puzzlebox
