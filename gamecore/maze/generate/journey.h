#pragma once

#include "gamecore/maze/generate/generate.h"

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

/// One level of the Journey. Its kind of maze is fixed; the maze itself is new every time.
struct Stage {
    Blueprint blueprint;
    QString mask; ///< The name of a built-in outline, or empty.
    Novelty novelty = Novelty::None;
};

/// Levels count from 1.
Stage journeyStage(int level);

} // namespace puzzlebox::maze
