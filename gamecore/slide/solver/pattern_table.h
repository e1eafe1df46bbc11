#pragma once

#include "gamecore/base/job.h"
#include "gamecore/slide/model/board.h"
#include "gamecore/slide/solver/placements.h"

#include <memory>
#include <optional>

namespace puzzlebox::slide {

/// For one group of tiles: how many steps of its own each placement is from home.
///
/// The table knows where the gap is, so a step changes that distance by exactly one. The distance's
/// second-lowest bit then tells up from down, and that bit is all that is stored.
class PatternTable {
public:
    using Bits = std::vector<std::uint64_t>;

    struct Position {
        CellSet filled = 0;
        std::uint16_t order = 0;
        int distance = 0;
    };

    /// `tiles` ascend. The table cannot be used before `build` or `adopt`.
    PatternTable(std::shared_ptr<const Placements> placements, std::vector<int> tiles);

    /// False if the job was cancelled.
    bool build(const Job& job);
    /// Takes the `bits()` of an earlier build.
    void adopt(Bits bits) { bits_ = std::move(bits); }

    Size size() const { return placements_->size(); }
    const std::vector<int>& tiles() const { return tiles_; }
    const Bits& bits() const { return bits_; }
    std::size_t wordCount() const { return placements_->shapeCount() * wordsPerShape_; }

    /// Where the group stands on a solvable board.
    Position positionOn(const Board& board) const;

    /// The position after the group's tile in `from` slides into the gap.
    Position after(Position position, int from, int gap) const {
        const Placements::Slide slide = placements_->slide(position.filled, from, gap);
        const std::uint16_t order = slide.orders[position.order];
        const unsigned differs = storedBit(slide.shape, order) ^ secondBit(position.distance + 1);
        return {static_cast<CellSet>(position.filled ^ only(from) ^ only(gap)), order,
                position.distance + 1 - 2 * static_cast<int>(differs)};
    }

private:
    static unsigned secondBit(int distance) { return static_cast<unsigned>(distance) / 2 % 2; }
    unsigned storedBit(int shape, unsigned order) const {
        return (bits_[shape * wordsPerShape_ + order / 64] >> (order % 64)) % 2;
    }
    int homeShape() const;

    std::shared_ptr<const Placements> placements_;
    std::vector<int> tiles_;
    std::size_t wordsPerShape_;
    Bits bits_;
};

} // namespace puzzlebox::slide
