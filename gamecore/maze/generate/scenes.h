#pragma once

#include "gamecore/play/rulebook.h"

namespace puzzlebox::maze {

/// What a recipe's "scene" may be besides a scene's key.
inline constexpr QLatin1String anyScene("any");
inline constexpr QLatin1String noScene("none");

/// Each with its line of story as the description. Its drawing is `app/art/scenes/KEY.svg`.
std::vector<Choice> allScenes();
/// Empty for a key that is not known.
QString storyOf(const QString& scene);

} // namespace puzzlebox::maze
