#pragma once

#include "gamecore/slide/model/board.h"

#include <array>
#include <string>

namespace puzzlebox::slide {

struct Solution {
    Steps steps;
    bool isShortest = false; ///< Proved so.
};

/// The two to four cells that share a side with one cell.
class Neighbours {
public:
    Neighbours(Size size, int cell);

    const int* begin() const { return cells_.data(); }
    const int* end() const { return cells_.data() + count_; }

    void remove(int cell);

private:
    std::array<int, 4> cells_{};
    int count_ = 0;
};

/// Each cell's neighbours.
std::vector<Neighbours> neighboursOf(Size size);

/// The mirror image in the diagonal, where rows are columns. A solved board stays solved.
Board transposed(const Board& board);
constexpr Size transposed(Size size) {
    return {size.rows, size.columns};
}
constexpr int transposedCell(Size size, int cell) {
    return cell % size.columns * size.rows + cell / size.columns;
}

/// One of `UDLR` for each step: the way that the tile moves.
std::string letters(const Board& board, const Steps& steps);

} // namespace puzzlebox::slide
