#include "gamecore/play/validation.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"

namespace puzzlebox {

Result<> validateSides(Size size, int largestSide) {
    if (std::min(size.columns, size.rows) >= Rulebook::smallestSide &&
        std::max(size.columns, size.rows) <= largestSide)
        return {};
    return Error{Text::tr("A board of %1 is not possible: columns and rows must each be from %2 to %3.")
                     .arg(sizeTitle(size))
                     .arg(Rulebook::smallestSide)
                     .arg(largestSide)};
}

Result<> validateOptions(const Recipe& recipe, const std::vector<Option>& options) {
    for (const Option& option : options) {
        if (!recipe.options.contains(option.key))
            continue;
        const QJsonValue value = recipe.options[option.key];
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
    }
    return {};
}

} // namespace puzzlebox
