#include "gamecore/slide/model/board.h"

#include <cstdlib>
#include <limits>
#include <numeric>

namespace puzzlebox::slide {

Board::Board(Size size) : size_(size), tiles_(size.cells()), gap_(size.cells() - 1) {
    std::iota(tiles_.begin(), tiles_.end() - 1, 1);
}

Board::Board(Size size, std::vector<int> tiles)
    : size_(size), tiles_(std::move(tiles)),
      gap_(static_cast<int>(std::ranges::find(tiles_, 0) - tiles_.begin())) {}

int Board::tilesHome() const {
    int home = 0;
    for (int cell = 0; cell < size_.cells(); ++cell)
        home += cell != gap_ && isHome(cell) ? 1 : 0;
    return home;
}

// Each step is one swap and moves the gap by one, so the two parities stay equal on any width and height.
bool Board::isSolvable() const {
    std::vector<int> order = tiles_;
    int swaps = 0;
    for (int cell = 0; cell < size_.cells(); ++cell)
        for (; homeOf(order[cell]) != cell; ++swaps)
            std::swap(order[cell], order[homeOf(order[cell])]);
    return swaps % 2 == distanceFromHome(gap_) % 2;
}

int Board::manhattan() const {
    int sum = 0;
    for (int cell = 0; cell < size_.cells(); ++cell)
        sum += cell == gap_ ? 0 : distanceFromHome(cell);
    return sum;
}

int Board::distanceFromHome(int cell) const {
    return cellsApart(size_, cell, homeOf(tiles_[cell]));
}

std::vector<int> Board::runFrom(int cell) const {
    if (!size_.contains(cell))
        return {};
    const Point away = size_.pointOf(cell) - size_.pointOf(gap_);
    if (away.x != 0 && away.y != 0)
        return {};
    const int stride = (away.y == 0 ? 1 : size_.columns) * (cell < gap_ ? -1 : 1);
    std::vector<int> run;
    for (int at = gap_; at != cell; at += stride)
        run.push_back(at + stride);
    return run;
}

void Board::push(int cell) {
    for (const int next : runFrom(cell)) {
        std::swap(tiles_[gap_], tiles_[next]);
        gap_ = next;
    }
}

int cellsApart(Size size, int from, int to) {
    const Point away = size.pointOf(to) - size.pointOf(from);
    return std::abs(away.x) + std::abs(away.y);
}

std::pair<int, int> bestSwap(const Board& board) {
    const Size size = board.size();
    const auto distance = [&](int tile, int cell) { return cellsApart(size, cell, board.homeOf(tile)); };
    std::pair<int, int> best;
    int mostGained = std::numeric_limits<int>::min();
    for (int here = 0; here < size.cells(); ++here) {
        for (int there = 0; there < size.cells(); ++there) {
            const int low = board.tileAt(here);
            const int high = board.tileAt(there);
            const int gained =
                distance(low, here) + distance(high, there) - distance(low, there) - distance(high, here);
            if (low != 0 && low < high && gained > mostGained) {
                mostGained = gained;
                best = {low, high};
            }
        }
    }
    return best;
}

} // namespace puzzlebox::slide
