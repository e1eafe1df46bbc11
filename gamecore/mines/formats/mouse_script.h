#pragma once

#include "gamecore/mines/formats/recording.h"

namespace puzzlebox::mines {

/// One of our games as a plain mouse would have played it, which is all that the replay formats can hold.
/// Real presses are kept where they tell the truth. Keys, hints and our own kinds of click become clicks,
/// and question marks and moves that were undone are left out.
struct MouseScript {
    /// The values are EVF's.
    enum class Mode : std::uint8_t { Standard, PriorKnowledge, Helped };

    Recording recording; ///< Its events are of the first seven kinds, and begin with a move.
    Mode mode = Mode::Standard;
    std::int64_t ms = 0; ///< From the first opened cell to the last move.
    bool flagless = true;
};

Result<MouseScript> scriptOf(const Playthrough& playthrough, int largestSide);

} // namespace puzzlebox::mines
