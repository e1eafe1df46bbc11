#pragma once

#include "gamecore/base/grid.h"
#include "gamecore/mines/solver/around.h"

#include <optional>
#include <span>
#include <vector>

namespace puzzlebox::mines {

class Position;

/// What is known of a board so far, and the two cheap ways to learn more: one number, and two.
///
/// Every number counts down the mines and the safe cells that it still lacks. It joins the work list when
/// either count reaches zero, so the work follows the cells decided and not the size of the board.
class Reasoner {
public:
    enum class Fact : std::uint8_t { Unknown, Safe, Mine, Open };

    /// A covered board. To begin again cheaply, assign a copy of one.
    Reasoner(Size size, int mineCount);
    /// Knows the position's numbers, and has drawn nothing from them yet.
    explicit Reasoner(const Position& position);

    Size size() const { return size_; }
    const Compass& compass() const { return compass_; }
    Fact fact(int cell) const { return at(cell).fact; }
    bool isUnknown(int cell) const { return fact(cell) == Fact::Unknown; }
    Around unknownAround(int cell) const { return at(cell).unknown; }
    /// The mines that an open cell still lacks.
    int need(int cell) const { return at(cell).lacks[1]; }
    Clue clueAt(int cell) const { return {cell, unknownAround(cell), need(cell)}; }
    /// The known mines around a covered cell.
    int minesAround(int cell) const { return coveredLack - at(cell).lacks[1]; }
    int unknownCount() const { return unknownCount_; }
    int minesLeft() const { return minesLeft_; }
    /// A number that cannot be right, given the rest.
    std::optional<int> conflict() const { return conflict_; }

    /// `cell` must be unknown.
    void decide(int cell, bool mine);
    /// `cell` must be unknown or safe.
    void open(int cell, int number);
    /// A cell that was decided safe and has not been handed out before.
    std::optional<int> takeSafe();

    /// Follows single numbers to a standstill.
    void applySingles();
    /// Tries each number that has changed against those that share its cells. True if that decided a cell.
    bool applyPairs();
    /// Both, to a standstill, with no cell opened.
    void applySinglesAndPairs();

    /// The numbers that still touch an unknown cell. Valid until the next call.
    std::span<const Clue> clues();

private:
    /// High enough that a covered cell's counts never reach zero.
    static constexpr std::int8_t coveredLack = 64;

    struct Cell {
        Around unknown = 0;
        Around unknownWhenPaired = 0;
        std::array<std::int8_t, 2> lacks{coveredLack, coveredLack}; ///< Safe cells, then mines.
        Fact fact = Fact::Unknown;
    };

    Cell& at(int cell) { return cells_[cell + margin_]; }
    const Cell& at(int cell) const { return cells_[cell + margin_]; }
    void decideAround(int cell, Around around, bool mine);
    bool applyPairsOf(int cell);
    void dropFinishedNumbers();

    Size size_;
    Compass compass_;
    int margin_; ///< Spare cells at both ends, so that looking two rows away needs no test.
    int unknownCount_;
    int minesLeft_;
    std::optional<int> conflict_;
    std::vector<Cell> cells_;
    std::vector<int> numbers_;
    std::vector<int> workList_;
    std::vector<int> safe_;
    std::vector<Clue> clues_;
};

} // namespace puzzlebox::mines
