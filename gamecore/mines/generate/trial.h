#pragma once

#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/model/position.h"
#include "gamecore/mines/model/technique.h"
#include "gamecore/mines/solver/search.h"

namespace puzzlebox::mines {

/// Plays layouts of one size and mine count as a player would who never guesses.
class Trial {
public:
    Trial(Size size, int mineCount);

    /// The hardest technique that the layout needs from `start`, or nothing if those up to `limit` do not
    /// finish it.
    std::optional<Technique> play(const Layout& layout, int start, Technique limit = Technique::Count);
    /// The same from a position of the layout.
    std::optional<Technique> play(const Layout& layout, const Position& position);
    /// The same from where play last stuck, having opened one more safe cell.
    std::optional<Technique> playOn(const Layout& layout, int cell, Technique limit = Technique::Count);

    /// What was known when play ended.
    Reasoner& knowledge() { return reasoner_; }
    /// What could be seen then.
    Position position(const Layout& layout) const;
    /// Cells and nodes visited in all plays so far: a clock that runs the same on every machine.
    std::int64_t work() const { return work_; }

private:
    std::optional<Technique> finish(const Layout& layout, Technique limit);

    Reasoner covered_;
    Reasoner reasoner_;
    Census census_;
    std::int64_t work_ = 0;
};

} // namespace puzzlebox::mines
