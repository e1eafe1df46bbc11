#pragma once

#include "gamecore/mines/generate/pencil.h"

namespace puzzlebox::mines {

/// A small pencil puzzle, solved one number at a time for somebody who has never played.
struct PencilExample {
    struct Step {
        std::optional<int> number; ///< The cell that it reasons from. The first step only states the rules.
        std::vector<int> decided;
        QString words;
    };

    PencilPuzzle puzzle;
    std::vector<Step> steps;
};

PencilExample pencilExample();

} // namespace puzzlebox::mines
