#include "gamecore/maze/maze_ladder.h"

#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/scenes.h"

namespace puzzlebox::maze {
namespace {

Recipe rungOfDifficulty(int difficulty) {
    const LevelSpec& level = levelSpecs[nearestLevel(difficulty)];
    const auto from = [difficulty](int least) { return difficulty >= least ? 1 : 0; };
    return {level.key,
            level.size,
            {{difficultyOption, difficulty},
             {"scene", anyScene},
             {"stars", from(6) + from(8) + from(10)},
             {"keys", from(14)},
             {"bridges", from(20)},
             {"enemies", from(26)}}};
}

// Fetching a star is no waste.
Toil toilOfWalk(const History& history) {
    const auto& game = history.game().as<MazeGame>();
    const Maze& maze = game.maze();
    const auto stepsFrom = [&](Position from, Items stars) {
        return std::max(static_cast<int>(shortestRoute(maze, from, stars).size()) - 1, 0);
    };
    const int needed = stepsFrom({maze.start}, game.position().held & ~allKeys);
    return {needed, std::max(history.steps() + stepsFrom(game.position(), 0) - needed, 0)};
}

} // namespace

const Ladder& ladder() {
    static const Ladder one = [] {
        constexpr int hardest = 48;
        Ladder made{.startsByAge = {0, 1, 3, 6, 9, 12}, .toilOf = toilOfWalk};
        for (int difficulty = 2; difficulty <= hardest; difficulty += difficulty < 16 ? 1 : 2)
            made.rungs.push_back(rungOfDifficulty(difficulty));
        return made;
    }();
    return one;
}

} // namespace puzzlebox::maze
