#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/random.h"
#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/model/position.h"
#include "gamecore/mines/model/technique.h"

/// Minesweeper for pencil: some numbers are given, no more ever appear, and they decide every cell.
namespace puzzlebox::mines {

struct PencilSpec {
    Size size;
    int mines = 0;
    std::optional<Technique> technique; ///< The hardest step that it must need. Without one, up to pairs.
    int sparePercent = 0;               ///< Of the numbers, how many stay whether or not they are needed.
};

struct PencilPuzzle {
    Layout layout;
    Position given;
    Technique technique;
};

Result<PencilPuzzle> makePencilPuzzle(const PencilSpec& spec, Random& random, const Job& job = {});

} // namespace puzzlebox::mines
