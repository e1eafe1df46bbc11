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
    Loops
};

/// Levels count from 1. A level's kind of maze is fixed; the maze itself is new every time.
Spec journeySpec(int level);
Novelty noveltyAt(int level);

} // namespace puzzlebox::maze
