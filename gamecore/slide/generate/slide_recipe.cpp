#include "gamecore/slide/generate/slide_recipe.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/model/picture.h"

namespace puzzlebox::slide {

std::vector<Option> options() {
    return {{"gentle", SlideText::tr("Steps from solved (0: any)"), Option::Kind::Number,
             Option::Place::Editor, 0, mostGentleSteps({3, 3})},
            {"picture", SlideText::tr("A picture's name, “numbers”, or a photo's file"), Option::Kind::Text,
             Option::Place::View}};
}

Spec specOf(const Recipe& recipe) {
    return {recipe.size, recipe.number("gentle"),
            recipe.options.contains("picture") ? std::optional(recipe.text("picture")) : std::nullopt};
}

Result<> checkCombination(const Recipe& recipe) {
    const Spec spec = specOf(recipe);
    if (const int most = mostGentleSteps(spec.size); spec.gentleSteps > most)
        return Error{SlideText::tr("No %1 board is more than %2 steps from solved.")
                         .arg(sizeTitle(spec.size))
                         .arg(most)};
    return spec.picture ? checkPicture(*spec.picture) : Result<>();
}

} // namespace puzzlebox::slide
