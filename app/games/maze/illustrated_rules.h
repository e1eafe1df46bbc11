#pragma once

#include "gamecore/maze/scene_rules.h"
#include "widgets/paint/maze/winding/scene_drawing.h"

namespace puzzlebox::maze {

/// The rulebook that the app plays by: `rules()`, with the drawings of the scenes.
inline const Rulebook& illustratedRules() {
    static const auto rulebook = rulesWithScenes(siteOf);
    return *rulebook;
}

} // namespace puzzlebox::maze
