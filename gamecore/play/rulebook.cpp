#include "gamecore/play/rulebook.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"

namespace puzzlebox {
namespace {

Result<> checkOption(const Option& option, const QJsonValue& value) {
    if (option.kind == Option::Kind::Number && !wholeNumber(value, option.least, option.most))
        return Error{Text::tr("%1 must be a whole number from %2 to %3.")
                         .arg(option.title)
                         .arg(option.least)
                         .arg(option.most)};
    if (option.kind == Option::Kind::Choice) {
        QStringList keys;
        for (const Choice& choice : option.choices)
            keys << choice.key;
        if (!value.isString() || !keys.contains(value.toString()))
            return Error{Text::tr("%1 cannot be “%2”. Choose from: %3.")
                             .arg(option.title, value.toString(), keys.join(", "))};
    }
    return {};
}

} // namespace

Result<> Rulebook::validateSize(Size size) const {
    if (std::min(size.columns, size.rows) >= smallestSide &&
        std::max(size.columns, size.rows) <= largestSide())
        return {};
    return Error{Text::tr("A board of %1 is not possible: columns and rows must each be from %2 to %3.")
                     .arg(sizeTitle(size))
                     .arg(smallestSide)
                     .arg(largestSide())};
}

Result<> Rulebook::validate(const Recipe& recipe) const {
    if (!recipe.level.isEmpty() && !level(recipe.level))
        return unknownLevel(recipe.level);
    if (const auto done = validateSize(recipe.size); !done)
        return done.error();
    for (const Option& option : options())
        if (recipe.options.contains(option.key))
            if (const auto done = checkOption(option, recipe.options[option.key]); !done)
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

Error Rulebook::unknownLevel(const QString& key) const {
    QStringList keys;
    for (const Level& known : levels())
        keys << known.recipe.level;
    return {Text::tr("There is no level “%1”. Choose from: %2.").arg(key, keys.join(", "))};
}

std::optional<Level> Rulebook::level(const QString& key) const {
    for (const Level& known : levels())
        if (known.recipe.level == key)
            return known;
    return std::nullopt;
}

} // namespace puzzlebox
