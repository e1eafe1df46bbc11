#pragma once

#include "gamecore/play/rulebook.h"

/// A recipe's "mask" or "reveal" is the name of a built-in outline, `textPrefix` and some text, or a
/// picture's path.
namespace puzzlebox::maze {

inline constexpr QLatin1String textPrefix("text:");
/// Takes the place of a path once the picture has been read, since a recipe is stored and shared.
inline constexpr QLatin1String pictureMask("picture");
constexpr int longestMaskText = 40;

std::vector<Choice> builtInOutlines();

/// The recipe with its mask read into a stencil, ready for the rulebook.
Result<Recipe> withMaskRead(Recipe recipe);

} // namespace puzzlebox::maze
