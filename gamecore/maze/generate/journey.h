#pragma once

#include "gamecore/maze/generate/spec.h"

namespace puzzlebox::maze {

constexpr int lastJourneyLevel = 999'999;

/// What a level of the Journey is the first to have.
enum class Novelty : std::uint8_t {
    None,
    Stars,
    Hexagons,
    Outline,
    Key,
    Circle,
    Enemy,
    Triangles,
    Fog,
    Loops,
    Scene,
    Winding,
    Bridges,
    HiddenPicture
};

/// Levels count from 1. A level's kind of maze is fixed; the maze itself is new every time.
Spec journeySpec(int level);
/// The level without its scene, winding paths or hidden picture, which go with few other options.
Spec plainJourneySpec(int level);
Novelty noveltyAt(int level);
/// Whether such a maze has that, since a player can switch some things off.
bool has(const Spec& spec, Novelty novelty);

} // namespace puzzlebox::maze
