#include "gamecore/slide/solver/steps.h"

#include <cstdlib>

namespace puzzlebox::slide {

Neighbours::Neighbours(Size size, int cell) {
    for (const Point way : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}})
        if (const Point next = size.pointOf(cell) + way; size.contains(next))
            cells_[count_++] = size.cellAt(next);
}

void Neighbours::remove(int cell) {
    count_ = static_cast<int>(std::remove(cells_.begin(), cells_.begin() + count_, cell) - cells_.begin());
}

std::vector<Neighbours> neighboursOf(Size size) {
    std::vector<Neighbours> all;
    all.reserve(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell)
        all.emplace_back(size, cell);
    return all;
}

Board transposed(const Board& board) {
    const Size size = board.size();
    std::vector<int> tiles(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell)
        tiles[transposedCell(size, cell)] =
            (transposedCell(size, board.homeOf(board.tileAt(cell))) + 1) % size.cells();
    return {transposed(size), std::move(tiles)};
}

std::string letters(const Board& board, const Steps& steps) {
    std::string word;
    int gap = board.gap();
    for (const int cell : steps) {
        if (std::abs(cell - gap) == 1)
            word += cell > gap ? 'L' : 'R';
        else
            word += cell > gap ? 'U' : 'D';
        gap = cell;
    }
    return word;
}

} // namespace puzzlebox::slide
