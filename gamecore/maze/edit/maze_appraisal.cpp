#include "gamecore/maze/edit/maze_appraisal.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {
namespace {

/// Difficulty counts wrong turns, and would take each step across a bare floor for one.
bool isMostlyFloor(const Maze& maze) {
    int open = 0;
    int borders = 0;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell) {
        open += countOf(maze.open[cell]);
        borders += countOf(maze.inner[cell]);
    }
    const int needed = 2 * (maze.cellCount() - 1);
    return !maze.lattice.isWinding() && 2 * (open - needed) > borders - needed;
}

} // namespace

MazeAppraisal::MazeAppraisal(const std::shared_ptr<const Maze>& maze, const Job& job)
    : way(shortestRoute(*maze, {maze->start}, 0, job)) {
    game = std::make_shared<const MazeGame>(maze);
    if (way.empty()) {
        const Flood flood(*maze, std::array{maze->start}, maze->goals, job);
        QString why = MazeText::tr("The colour shows how far you can get from the start.");
        if (!flood.metTarget()) {
            reached.resize(maze->lattice.cells());
            for (const int cell : flood.order())
                reached[cell] = true;
        } else {
            why = routeWithoutEnemies(*maze, job).empty()
                      ? MazeText::tr("A door is in the way, and its key cannot be reached.")
                      : MazeText::tr("An enemy cannot be passed.");
        }
        say(Tone::Bad, MazeText::tr("No way through yet"), why);
        return;
    }
    figures.emplace_back(MazeText::tr("Steps"), QString::number(way.size() - 1));
    say(Tone::Good, MazeText::tr("There is a way through"),
        MazeText::tr("It is mostly open floor, so it is very easy."));
    if (!isMostlyFloor(*maze)) {
        const Difficulty difficulty = difficultyOf(*maze, job);
        figures.emplace_back(MazeText::tr("Forks"), QString::number(difficulty.junctions));
        text = difficulty.junctions == 0 && difficulty.score == 0
                   ? MazeText::tr("It has no wrong turns, so it is very easy.")
                   : MazeText::tr("It is about as hard as the level “%1”.")
                         .arg(MazeText::tr(levelSpecs[nearestLevel(difficulty.score)].title));
    }
    const Items stars = maze->allStars();
    if (stars != 0 && shortestRoute(*maze, {maze->start}, stars, job).empty())
        say(Tone::Doubtful, title, sentences({text, MazeText::tr("Not every star can be fetched.")}));
}

} // namespace puzzlebox::maze
