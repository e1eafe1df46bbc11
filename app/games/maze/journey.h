#pragma once

#include "gamecore/maze/game/journey_progress.h"
#include "gamecore/play/session.h"

namespace puzzlebox {
class Player;
class Preferences;
} // namespace puzzlebox

namespace puzzlebox::maze {

/// A player's Journey, as one session travels it. It keeps every level that the session wins.
class Journey : public QObject {
public:
    Journey(Player& player, const Preferences& preferences, const Session& session,
            QObject* parent = nullptr);

    JourneyProgress progress() const;
    /// With enemies and fog as the player has chosen.
    Recipe recipeFor(int level) const;
    /// The level after the session's.
    Recipe nextRecipe() const;

private:
    void noteWin();

    Player& player_;
    const Preferences& preferences_;
    const Session& session_;
};

} // namespace puzzlebox::maze
