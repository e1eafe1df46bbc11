#include "gamecore/maze/game/journey_progress.h"

#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/journey.h"
#include "gamecore/maze/generate/maze_recipe.h"

namespace puzzlebox::maze {

int JourneyProgress::nextLevel() const {
    int level = 1;
    while (level < lastJourneyLevel && stars_.contains(level))
        ++level;
    return level;
}

int JourneyProgress::totalStars() const {
    int total = 0;
    for (const auto& [level, stars] : stars_)
        total += stars;
    return total;
}

std::optional<int> JourneyProgress::starsFor(const Playthrough& played) const {
    const int level = journeyLevelOf(played.recipe);
    const Game& game = played.history.game();
    if (game.status() != Status::Won || played.origin == Origin::Imported || level == 0 ||
        level > nextLevel())
        return std::nullopt;
    return starsEarned(game.as<MazeGame>());
}

} // namespace puzzlebox::maze
