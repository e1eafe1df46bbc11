#pragma once

#include "gamecore/mines/model/puzzle.h"
#include "gamecore/play/drills.h"

namespace puzzlebox::mines {

constexpr Size largestDrill{16, 12};

/// A small board cut from a game, and the safe cell that it is about.
struct Drill {
    Puzzle puzzle; ///< It has a `given` position.
    int cell = 0;
    Point origin; ///< Where its top left corner lay in the game.
};

/// Cuts out the proof of `cell`, or for a mine that of a safe cell near it. The numbers of the proof and the
/// cells around them stay as they were, and nothing on the small board is easier than that proof.
/// Nothing where no cell is safe, or no board as small as `largestDrill` will do.
std::optional<Drill> cutDrill(const Position& position, const Layout& layout, int cell, const Job& job = {});

/// One of the eight ways to turn and mirror a puzzle with a `given` position. Way 0 changes nothing.
Puzzle turned(const Puzzle& puzzle, int way);

const DrillRules& drillRules();

} // namespace puzzlebox::mines
