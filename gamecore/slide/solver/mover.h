#pragma once

#include "gamecore/slide/solver/steps.h"

#include <cstdint>

namespace puzzlebox::slide {

/// What a step is for.
struct Aim {
    enum class Kind : std::uint8_t {
        Shortcut, ///< It comes from a search, and no simple reason can be given.
        Place,    ///< Take `tile` home.
        Park,     ///< Take the first of a pair to the second's home.
        Follow,   ///< Take the second next to the parked first.
        Untangle, ///< The second is shut in behind the first: get it out.
        TurnIn,   ///< Turn the pair into place.
        Circle,   ///< Take the last three tiles round.
    };

    Kind kind = Kind::Shortcut;
    bool inColumn = false; ///< The pair ends a column, not a row.
    int tile = 0;
    int partner = 0; ///< The pair's other tile.
    int target = 0;  ///< The cell that `tile` is heading for.
    bool inFringe = false;

    friend bool operator==(const Aim&, const Aim&) = default;
};

struct Advice {
    int cell = 0;
    Aim aim;
};

Steps stepsOf(const std::vector<Advice>& notes);

/// A hand on a board: it moves the gap and carries tiles, round the cells that are locked, and notes each
/// step.
class Mover {
public:
    explicit Mover(const Board& board);

    Size size() const { return size_; }
    int gap() const { return cells_[0]; }
    int cellOf(int tile) const { return cells_[tile]; }
    Board board() const { return {size_, tiles_}; }
    const std::vector<Advice>& notes() const { return notes_; }

    /// Says what the steps from now on are for.
    void aimAt(const Aim& aim) { aim_ = aim; }
    void lock(int cell, bool locked = true) { locked_[cell] = locked ? 1 : 0; }

    /// Slides the tile in `cell`, which touches the gap. A step straight back erases the one before.
    void step(int cell);
    /// There must be a way.
    void moveGapTo(int cell);
    /// The tile only ever comes nearer, so the way must not need a detour.
    void carry(int tile, int target);

private:
    /// What the search for the gap's way knows about a cell.
    struct Reach {
        int search = 0;
        int steps = 0;
        int harm = 0; ///< How much further from home the way here leaves the tiles that it moves.
        int from = 0;
    };

    /// To the nearer of two cells; to `first` if they are as near.
    void moveGapToNearer(int first, int second);
    void spreadFrom(int cell);
    int distance(int from, int to) const;

    Size size_;
    int firstGap_;
    std::vector<int> tiles_;
    std::vector<int> cells_;
    std::vector<Point> points_;
    std::vector<Neighbours> neighbours_;
    std::vector<std::uint8_t> locked_;
    Aim aim_;
    std::vector<Advice> notes_;
    int search_ = 0;
    std::vector<Reach> reach_;
    std::vector<int> queue_;
};

} // namespace puzzlebox::slide
