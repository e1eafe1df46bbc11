#pragma once

#include "gamecore/maze/solver/route.h"
#include "gamecore/play/game.h"

namespace puzzlebox::maze {

/// A walk through a maze.
class MazeGame final : public Game {
public:
    /// Step goes to the Move's cell. Wait lets the enemies move, and names the player's own cell.
    enum Action : std::uint8_t { Step, Wait };

    explicit MazeGame(std::shared_ptr<const Maze> maze);

    QJsonObject puzzle() const override;
    GamePtr restarted() const override;
    GamePtr copy() const override { return std::make_unique<MazeGame>(*this); }
    Size size() const override { return maze_->lattice.size(); }
    Status status() const override { return maze_->isGoal(player()) ? Status::Won : Status::Playing; }
    std::optional<Change> play(Move move) override;
    Change takeBack() override;
    /// Without fog the whole maze is in sight anyway.
    bool isHelpedBy(Help help) const override { return help != Help::Overview || maze_->fog; }

    const Maze& maze() const { return *maze_; }
    /// For work on another thread, which may outlive the game.
    std::shared_ptr<const Maze> sharedMaze() const { return maze_; }

    int player() const { return trail_.back(); }
    Position position() const { return {player(), held_, movesMade() % beatsInRound}; }
    int movesMade() const { return static_cast<int>(turns_.size()); }
    int starsHeld() const { return countOf(held_ & ~allKeys); }
    /// The way from the start to the player, without the parts that were walked back or went in a ring.
    const Route& trail() const { return trail_; }
    /// Which cells have come out of the fog. Empty in a maze without fog.
    const std::vector<bool>& seen() const { return seen_; }
    bool canSee(int cell) const { return !maze_->fog || seen_[cell]; }
    /// Whether the last move met an enemy, which sent the player back.
    bool wasCaught() const { return !turns_.empty() && turns_.back().caught; }
    /// Whether a passage leads from the player to `cell`, with no locked door in it.
    bool canStepTo(int cell) const;

private:
    /// What it takes to reverse a move.
    struct Turn {
        int cutFromTrail = 0;
        int revealed = 0;
        Items heldBefore = 0;
        bool lengthenedTrail = false;
        bool caught = false;
    };

    void shortenTrail(Turn& turn, Change& change);
    int lookAround();
    void addDistantCells(Change& change) const;

    std::shared_ptr<const Maze> maze_;
    Route trail_;
    std::vector<bool> onTrail_;
    std::vector<bool> seen_;
    Items held_ = 0;
    std::vector<Turn> turns_;
    std::vector<int> cut_;      ///< Cells taken off the trail, in order.
    std::vector<int> revealed_; ///< Cells that came out of the fog, in order.
};

/// The stars that a win is worth: those fetched, or all three in a maze that has none to fetch.
int starsEarned(const MazeGame& game);

} // namespace puzzlebox::maze
