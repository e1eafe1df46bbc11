#pragma once

#include "gamecore/play/playthrough.h"

/// The kinds of maze that a player chooses among, each a bundle of a recipe's options. Every kind has one
/// further choice, its motif: which scene, which hidden picture or which outline.
namespace puzzlebox::maze {

/// The other kinds have the key of their shape.
inline constexpr QLatin1String sceneKind("scene");
inline constexpr QLatin1String bridgesKind("bridges");
inline constexpr QLatin1String hiddenKind("hidden");
/// The motif that is another in each game.
inline constexpr QLatin1String surpriseMotif("any");

std::vector<Choice> allKinds();
QString kindOf(const Recipe& recipe);
/// The recipe as that kind, less whatever the kind cannot go with.
Recipe withKind(Recipe recipe, const QString& kind);
bool goesWith(const QString& kind, const QString& option);

/// The key of the option that holds the kind's motif.
QString motifOption(const QString& kind);
/// Empty for a maze with no outline.
QString motifOf(const Recipe& recipe);
Recipe withMotif(Recipe recipe, const QString& motif);

/// What a new player is shown: the first level, in any scene.
Recipe firstScenes();
/// A change of level brings that level's number of bridges. It drops an outline of the player's own, which
/// may not fit.
Recipe suitingLevel(Recipe recipe, const Recipe& before);
/// A surprise gets its motif, which is not that of the game before.
Recipe withSurprise(Recipe recipe, const Playthrough& before);

} // namespace puzzlebox::maze
