#include "gamecore/play/rulebook.h"

#include "gamecore/base/text.h"
#include "gamecore/play/validation.h"

namespace puzzlebox {

Result<> Rulebook::validateSize(Size size) const {
    return validateSides(size, largestSide());
}

Result<> Rulebook::validate(const Recipe& recipe) const {
    if (!recipe.level.isEmpty() && !level(recipe.level))
        return unknownLevel(recipe.level);
    if (const auto done = validateSize(recipe.size); !done)
        return done.error();
    if (const auto done = validateOptions(recipe, options()); !done)
        return done.error();
    return checkCombination(recipe);
}

Failure Rulebook::check(const Recipe& recipe) const {
    const Result<> valid = validate(recipe);
    return valid ? Failure() : valid.error();
}

Failure Rulebook::checkSize(Size size) const {
    const Result<> valid = validateSize(size);
    return valid ? Failure() : valid.error();
}

Choice Rulebook::category(const Recipe& recipe) const {
    if (const auto named = level(recipe.level); named && named->recipe.size == recipe.size)
        return {recipe.level, named->title, {}};
    return {sizeKey(recipe.size), Text::tr("Custom %1").arg(sizeTitle(recipe.size)), {}};
}

std::vector<Level> Rulebook::levelsAndPresets() const {
    std::vector<Level> all = levels();
    std::ranges::copy(presets(), std::back_inserter(all));
    return all;
}

Error Rulebook::unknownLevel(const QString& key) const {
    QStringList keys;
    for (const Level& known : levelsAndPresets())
        keys << known.recipe.level;
    return {Text::tr("There is no level “%1”. Choose from: %2.").arg(key, keys.join(", "))};
}

std::optional<Level> Rulebook::level(const QString& key) const {
    for (const Level& known : levelsAndPresets())
        if (known.recipe.level == key)
            return known;
    return std::nullopt;
}

} // namespace puzzlebox
