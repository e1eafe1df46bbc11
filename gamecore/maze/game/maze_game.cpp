#include "gamecore/maze/game/maze_game.h"

#include "gamecore/maze/model/maze_json.h"
#include "gamecore/maze/solver/sight.h"

namespace puzzlebox::maze {

MazeGame::MazeGame(std::shared_ptr<const Maze> maze)
    : maze_(std::move(maze)), trail_{maze_->start}, onTrail_(maze_->lattice.cells()),
      seen_(maze_->fog ? maze_->lattice.cells() : 0) {
    onTrail_[player()] = true;
    lookAround();
}

QJsonObject MazeGame::puzzle() const {
    return toJson(*maze_);
}

GamePtr MazeGame::restarted() const {
    return std::make_unique<MazeGame>(maze_);
}

bool MazeGame::canStepTo(int cell) const {
    return maze_->passageTo(player(), cell) && !(maze_->keyFor(cell) & ~held_);
}

std::optional<Change> MazeGame::play(Move move) {
    const bool waits = move.action == Wait && move.cell == player() && !maze_->patrols.empty();
    const bool steps = move.action == Step && canStepTo(move.cell);
    if (status() != Status::Playing || (!waits && !steps))
        return std::nullopt;

    Turn turn{.heldBefore = held_, .caught = maze_->meetsEnemy(player(), move.cell, position().beat)};
    Change change{.steps = 1, .cue = turn.caught ? Cue::Caught : Cue::Step};
    if (turn.caught) {
        constexpr int cellsLostWhenCaught = 2;
        // Back to a cell that no enemy visits, where the player can always wait.
        while (trail_.size() > 1 && (turn.cutFromTrail < cellsLostWhenCaught || maze_->isPatrolled(player())))
            shortenTrail(turn, change);
    } else if (onTrail_[move.cell]) {
        while (player() != move.cell)
            shortenTrail(turn, change);
    } else {
        change.cells.push_back(player());
        trail_.push_back(move.cell);
        onTrail_[move.cell] = true;
        turn.lengthenedTrail = true;
        if (const Items found = maze_->itemsAt(move.cell) & ~held_)
            change.cue = found & allKeys ? Cue::Key : Cue::Star;
        else if (maze_->keyFor(move.cell))
            change.cue = Cue::Door;
        held_ |= maze_->itemsAt(move.cell);
    }
    change.cells.push_back(player());
    turn.revealed = lookAround();
    change.cells.insert(change.cells.end(), revealed_.end() - turn.revealed, revealed_.end());
    addDistantCells(change);
    turns_.push_back(turn);
    return change;
}

Change MazeGame::takeBack() {
    if (turns_.empty())
        return {};
    Turn turn = turns_.back();
    turns_.pop_back();
    Change change{{player()}};
    addDistantCells(change);
    held_ = turn.heldBefore;
    if (turn.lengthenedTrail) {
        onTrail_[player()] = false;
        trail_.pop_back();
        change.cells.push_back(player());
    }
    for (; turn.cutFromTrail > 0; --turn.cutFromTrail, cut_.pop_back()) {
        trail_.push_back(cut_.back());
        onTrail_[player()] = true;
        change.cells.push_back(player());
    }
    for (; turn.revealed > 0; --turn.revealed, revealed_.pop_back()) {
        seen_[revealed_.back()] = false;
        change.cells.push_back(revealed_.back());
    }
    return change;
}

void MazeGame::shortenTrail(Turn& turn, Change& change) {
    change.cells.push_back(player());
    cut_.push_back(player());
    onTrail_[player()] = false;
    trail_.pop_back();
    ++turn.cutFromTrail;
}

int MazeGame::lookAround() {
    if (!maze_->fog)
        return 0;
    const size_t before = revealed_.size();
    for (const int cell : cellsInSight(*maze_, player()))
        if (!seen_[cell]) {
            seen_[cell] = true;
            revealed_.push_back(cell);
        }
    return static_cast<int>(revealed_.size() - before);
}

/// Adds what a move changes away from the player: the enemies, and the door of a key just reached.
void MazeGame::addDistantCells(Change& change) const {
    const int beat = position().beat;
    for (const Patrol& round : maze_->patrols)
        change.cells.insert(change.cells.end(), {round[beat], round[(beat + 1) % beatsInRound]});
    for (const Lock& lock : maze_->locks)
        if (lock.key == player())
            change.cells.push_back(lock.door);
}

int starsEarned(const MazeGame& game) {
    return game.maze().stars.empty() ? mostStars : game.starsHeld();
}

} // namespace puzzlebox::maze
