#include "app/games/module/game_module.h"

#include "gamecore/play/playthrough.h"

namespace puzzlebox {

Result<Recipe> GameModule::withPictures(const Recipe& recipe) const {
    // Reading may scale a picture to the board, so a size out of range is left for `validate` to refuse.
    return rules().validateSize(recipe.size) ? readPictures(recipe) : recipe;
}

Result<Recipe> GameModule::prepare(const Recipe& recipe) const {
    Result<Recipe> read = withPictures(recipe);
    const Result<> valid = read ? rules().validate(*read) : read.error();
    return valid ? read : valid.error();
}

Result<Playthrough> GameModule::begin(const Recipe& recipe, std::optional<std::uint64_t> seed,
                                      const Job& job) const {
    const Result<Recipe> prepared = prepare(recipe);
    return prepared ? puzzlebox::begin(rules(), *prepared, seed, job) : prepared.error();
}

} // namespace puzzlebox
