#include "gamecore/play/ladder.h"

namespace puzzlebox {

int Ladder::startFor(int age) const {
    constexpr int youngest = 3;
    return startsByAge[std::clamp(age - youngest, 0, static_cast<int>(startsByAge.size()) - 1)];
}

bool Ladder::isAt(int rung, const Recipe& recipe) const {
    const Recipe& own = rungs[rung];
    return recipe.size == own.size && std::ranges::all_of(own.options.keys(), [&](const QString& key) {
               return own.options[key].isString() ? recipe.options.contains(key)
                                                  : recipe.options[key] == own.options[key];
           });
}

int Ladder::after(int rung, const Playthrough& played, int hints) const {
    // A child settles where the climbs and the falls cancel out: three clean wins to each struggle.
    constexpr int fall = 3;
    if (played.origin != Origin::Fresh || !isAt(rung, played.recipe))
        return rung;
    switch (goingOf(toilOf(played.history), hints, played.history.game().status() == Status::Won)) {
    case Going::Clean: return std::min(rung + 1, static_cast<int>(rungs.size()) - 1);
    case Going::Struggle: return std::max(rung - fall, 0);
    case Going::Fair: break;
    }
    return rung;
}

// The limits are a judgement, tried on simulated players and not on children.
Going goingOf(Toil toil, int hints, bool won) {
    constexpr int manyHints = 3;
    constexpr int slips = 2;
    if (hints >= manyHints || toil.wasted > (won ? toil.needed : 0) + slips)
        return Going::Struggle;
    return won && hints == 0 && 3 * toil.wasted <= toil.needed ? Going::Clean : Going::Fair;
}

} // namespace puzzlebox
