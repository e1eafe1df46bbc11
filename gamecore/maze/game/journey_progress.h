#pragma once

#include "gamecore/play/playthrough.h"

#include <map>

namespace puzzlebox::maze {

/// How far a player has come on the Journey.
class JourneyProgress {
public:
    /// The most stars on each level that has been won.
    explicit JourneyProgress(std::map<int, int> stars) : stars_(std::move(stars)) {}

    /// The first level that has not been won.
    int nextLevel() const;
    int starsOn(int level) const { return stars_.contains(level) ? stars_.at(level) : 0; }
    int totalStars() const;

    /// The stars that a maze adds to its level. None unless the player has won it, on a level within reach.
    std::optional<int> starsFor(const Playthrough& played) const;

private:
    std::map<int, int> stars_;
};

} // namespace puzzlebox::maze
