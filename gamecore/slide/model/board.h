#pragma once

#include "gamecore/base/grid.h"

#include <utility>
#include <vector>

namespace puzzlebox::slide {

constexpr int largestSide = 30;

/// A way across a board: for each step, the cell of the one tile that moves.
using Steps = std::vector<int>;

/// Tiles numbered from 1 and the gap, 0. Solved, they are in order and the gap is last.
class Board {
public:
    /// The solved board.
    explicit Board(Size size);
    /// `tiles` holds each number below `size.cells()` once.
    Board(Size size, std::vector<int> tiles);

    Size size() const { return size_; }
    const std::vector<int>& tiles() const { return tiles_; }
    int tileAt(int cell) const { return tiles_[cell]; }
    int gap() const { return gap_; }
    int homeOf(int tile) const { return (tile == 0 ? size_.cells() : tile) - 1; }
    bool isHome(int cell) const { return homeOf(tiles_[cell]) == cell; }

    int tilesHome() const;
    bool isSolved() const { return tilesHome() == size_.cells() - 1; }
    bool isSolvable() const;
    /// The sum of every tile's distance from home.
    int manhattan() const;

    /// The cells whose tiles move when the one in `cell` is pushed towards the gap, nearest the gap first.
    /// Empty unless `cell` holds a tile in the gap's row or column.
    std::vector<int> runFrom(int cell) const;
    /// Slides that run, which leaves the gap in `cell`.
    void push(int cell);

    friend bool operator==(const Board&, const Board&) = default;

private:
    int distanceFromHome(int cell) const;

    Size size_;
    std::vector<int> tiles_;
    int gap_;
};

/// How many steps along rows and columns lie between two cells.
int cellsApart(Size size, int from, int to);

/// The two tiles whose exchange brings them nearest home. Any exchange makes an unsolvable board solvable.
std::pair<int, int> bestSwap(const Board& board);

} // namespace puzzlebox::slide
