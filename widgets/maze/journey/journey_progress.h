#pragma once

#include "gamecore/maze/generate/journey.h"
#include "gamecore/play/recipe.h"

namespace puzzlebox {
class Preferences;
}

namespace puzzlebox::maze {

class MazeGame;

/// How far the Journey has come. It is kept with the preferences, as one digit of stars for each level won.
class JourneyProgress {
public:
    explicit JourneyProgress(Preferences& preferences) : preferences_(preferences) {}

    /// The first level that has not been won.
    int nextLevel() const { return static_cast<int>(digits().size()) + 1; }
    /// The most stars won on a level.
    int starsOn(int level) const;
    int totalStars() const;
    /// Does nothing unless it is a won game of a level that has been reached.
    void record(const Recipe& recipe, const MazeGame& game);

    /// With enemies and fog as the player has chosen.
    Recipe recipeFor(int level) const;

private:
    QString digits() const;

    Preferences& preferences_;
};

/// A word for what is new on a level, and a sentence that explains it. Both are empty for nothing.
std::pair<QString, QString> wordsFor(Novelty novelty);

} // namespace puzzlebox::maze
