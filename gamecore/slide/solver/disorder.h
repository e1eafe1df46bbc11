#pragma once

#include "gamecore/slide/solver/stage.h"

#include <cstdint>

namespace puzzlebox::slide {

/// Guesses how much work a board has left: the sum of a cost for each tile, for each two that touch, and for
/// each two that are in their home line but in the wrong order. It is no bound, and its unit is arbitrary.
/// A step changes few of these terms, so it is priced without being made.
class Disorder {
public:
    /// What a cell holds: its tile's way home, as 64 * down + across, both counted from `centre`.
    using Code = std::uint16_t;

    /// A step that the gap can take from some cell.
    struct Step {
        int gap = 0;
        int cell = 0;
        int way = 0; ///< The gap's: left, right, up or down.
    };

    Disorder(Size size, const Stage& stage, double power);

    /// A code for each cell, and one more that stands for all that is off the board.
    std::vector<Code> codesOf(const Board& board) const;
    Step stepFrom(int gap, int way) const { return {gap, cells_[gap].next[way], way}; }
    bool isOpen(const Step& step) const { return cells_[step.cell].isOpen; }

    int change(const Code* codes, const Step& step) const {
        const Code before = codes[step.cell];
        const Code after = moved(before, step.way);
        const Cell& from = cells_[step.cell];
        const Cell& to = cells_[step.gap];
        const Errand& was = errands_[before];
        const Errand& is = errands_[after];
        const int weight = cells_[homeOf(before, step.cell)].homeWeight;
        int sum = is.cost * weight / fullWeight - was.cost * weight / fullWeight;
        sum += from.gapCost - to.gapCost;
        // Each cell still holds what it did, and the tables allow for that in the pair that trades places.
        for (int way = 0; way < 4; ++way)
            sum += touching_[way][is.kind][errands_[codes[to.next[way]]].kind] -
                   touching_[way][was.kind][errands_[codes[from.next[way]]].kind];
        sum += traded_[step.way][was.kind][is.kind];
        if (step.way < 2)
            return sum + inColumn(codes, step.gap, after) - inColumn(codes, step.cell, before);
        return sum + inRow(codes, step.gap, after) - inRow(codes, step.cell, before);
    }

    void make(Code* codes, const Step& step) const {
        codes[step.gap] = moved(codes[step.cell], step.way);
        codes[step.cell] = gapCode;
    }

    /// Of where the stage's tiles are. It is 0 when they are home.
    std::uint64_t hashOf(const std::vector<Code>& codes) const;
    std::uint64_t hashChange(const Code* codes, const Step& step) const {
        return cells_[homeOf(codes[step.cell], step.cell)].tileKey *
               (cells_[step.gap].key - cells_[step.cell].key);
    }

    /// Ways home of up to two cells along each side are told apart; further ones count as two.
    static constexpr int kindCount = 27;

private:
    static constexpr int radix = 64;
    static constexpr int centre = 31;
    static constexpr int fullWeight = 16;
    static constexpr Code gapCode = radix * radix - 1;
    static constexpr Code idleCode = gapCode - 1; ///< A tile outside the stage, or no cell at all.

    struct Errand {
        int cost = 0;
        std::int16_t toHome = 0; ///< In cell numbers.
        std::uint8_t kind = 0;
    };

    struct Cell {
        std::array<int, 4> next{};
        Point point;
        int homeWeight = 0; ///< Of the tile that belongs here.
        int gapCost = 0;
        int rowCrossing = 0;
        int columnCrossing = 0;
        bool isOpen = false;
        std::uint64_t key = 0;
        std::uint64_t tileKey = 0;
    };

    using PairTable = std::array<std::array<std::array<std::int16_t, 32>, kindCount>, 4>;

    void priceErrands(double power);
    void priceCells(const Stage& stage);
    void pricePairs();

    static Code moved(Code code, int way) {
        static constexpr std::array changes{-1, 1, -radix, radix};
        return code == idleCode ? code : static_cast<Code>(code + changes[way]);
    }
    int homeOf(Code code, int cell) const {
        return code >= idleCode ? offBoard_ : cell + errands_[code].toHome;
    }

    int inRow(const Code* codes, int cell, int code) const {
        if (code / radix != centre)
            return 0;
        const int x = cells_[cell].point.x;
        int count = 0;
        for (int at = -x; at < size_.columns - x; ++at) {
            const int other = codes[cell + at];
            count +=
                static_cast<int>(other / radix == centre) & static_cast<int>(at * (at + other - code) < 0);
        }
        return count * cells_[cell].rowCrossing;
    }

    int inColumn(const Code* codes, int cell, int code) const {
        if (code % radix != centre)
            return 0;
        const int y = cells_[cell].point.y;
        int count = 0;
        for (int at = -y; at < size_.rows - y; ++at) {
            const int other = codes[cell + at * size_.columns];
            count += static_cast<int>(other % radix == centre) &
                     static_cast<int>(at * (at * radix + other - code) < 0);
        }
        return count * cells_[cell].columnCrossing;
    }

    Size size_;
    int offBoard_;
    std::vector<Errand> errands_; ///< By code.
    std::vector<Cell> cells_;
    /// By the way to a neighbour, a tile's kind and the neighbour's: what they cost more than the gap would.
    PairTable touching_{};
    /// By the gap's way, and the moving tile's kind before and after.
    PairTable traded_{};
};

} // namespace puzzlebox::slide
