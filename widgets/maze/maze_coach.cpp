#include "widgets/maze/maze_coach.h"

#include "gamecore/maze/game/steering.h"

namespace puzzlebox::maze {

void MazeCoach::findHint(int mostSteps) {
    if (!session_.takesMoves())
        return;
    hinter_.run([maze = game().sharedMaze(),
                 from = game().position()](const Job& job) { return shortestRoute(*maze, from, 0, job); },
                [this, mostSteps](const Route& route) {
                    if (route.empty()) {
                        emit foundNoWay(
                            game().maze().isPatrolled(game().player())
                                ? tr("You are cornered. Take any step: you only go back a little.")
                                : tr("There is no way through this maze."));
                        return;
                    }
                    session_.helped(Help::Hint);
                    hint_ = nextStretch(game().maze(), route);
                    hint_.resize(std::min(hint_.size(), static_cast<size_t>(mostSteps) + 1));
                    emit changed();
                    emit hinted();
                });
}

void MazeCoach::checkForWay() {
    checker_.cancel();
    if (session_.playthrough().origin != Origin::File)
        return;
    checker_.run([maze = game().sharedMaze()](
                     const Job& job) { return shortestRoute(*maze, {maze->start}, 0, job).empty(); },
                 [this](bool isBlocked) {
                     if (isBlocked)
                         emit foundNoWay(tr("There is no way through this maze."));
                 });
}

void MazeCoach::setSolutionShown(bool shown) {
    if (std::exchange(showsSolution_, shown) == shown)
        return;
    solver_.cancel();
    solution_.clear();
    if (shown) {
        solver_.run([maze = game().sharedMaze()](
                        const Job& job) { return shortestRoute(*maze, {maze->start}, 0, job); },
                    [this](Route route) {
                        solution_ = std::move(route);
                        showsSolution_ = !solution_.empty();
                        if (solution_.empty())
                            emit foundNoWay(tr("There is no way through this maze."));
                        else
                            session_.helped(Help::Solution);
                        emit changed();
                    });
    }
    emit changed();
}

void MazeCoach::playerWalked(const Route& cells) {
    hinter_.cancel();
    // A solution that was shown after a win helps once the win is undone.
    if (!solution_.empty() && session_.wouldCount(Help::Solution))
        setSolutionShown(false);
    if (hint_.empty())
        return;
    const bool followed =
        cells.size() < hint_.size() && std::equal(cells.begin(), cells.end(), hint_.begin() + 1);
    hint_.erase(hint_.begin(), followed ? hint_.begin() + std::ssize(cells) : hint_.end());
    emit changed();
}

void MazeCoach::clear() {
    hinter_.cancel();
    hint_.clear();
    setSolutionShown(false);
}

} // namespace puzzlebox::maze
