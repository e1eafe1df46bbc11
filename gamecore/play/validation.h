#pragma once

#include "gamecore/play/rulebook.h"

/// The steps of `Rulebook::validate`, for a game's readers, which lie below its rulebook.
namespace puzzlebox {

Result<> validateSides(Size size, int largestSide);
/// Whether each of the `options` that the recipe gives is in range.
Result<> validateOptions(const Recipe& recipe, const std::vector<Option>& options);

} // namespace puzzlebox
