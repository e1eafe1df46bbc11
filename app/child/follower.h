#pragma once

#include "app/games/module/child_part.h"
#include "app/games/module/game_module.h"

namespace puzzlebox {

/// Remembers where one child stands on each game's ladder, and which picture came last.
class Follower {
public:
    Follower(Player& player, Preferences& preferences) : player_(player), preferences_(preferences) {}

    int rung(const GameModule& module) const;
    /// A game was won, or is being left.
    void note(const Playthrough& played, int hints);

    /// The one after the last that was asked for.
    QString nextMotif(const GameModule& module) const;
    /// Makes the child's next board in that picture, on any thread.
    std::function<Result<Playthrough>(const Job&)> makerOf(const GameModule& module, const QString& motif);

private:
    Player& player_;
    Preferences& preferences_;
};

} // namespace puzzlebox
