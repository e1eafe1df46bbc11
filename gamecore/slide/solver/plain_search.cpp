#include "gamecore/slide/solver/plain_search.h"

namespace puzzlebox::slide {
namespace {

class PlainSearch {
public:
    PlainSearch(const Board& board, Budget& budget)
        : size_(board.size()), tiles_(board.tiles()), neighbours_(neighboursOf(size_)), budget_(budget) {}

    /// Looks for a solution of `left` steps, and on finding one holds it backwards.
    bool descend(int gap, int previous, int distance, int left) {
        if (distance == 0)
            return true;
        for (const int cell : neighbours_[gap]) {
            if (cell == previous || !budget_.spend())
                continue;
            const int home = tiles_[cell] - 1;
            const int after = distance + cellsApart(size_, gap, home) - cellsApart(size_, cell, home);
            if (after >= left)
                continue;
            std::swap(tiles_[gap], tiles_[cell]);
            if (descend(cell, gap, after, left - 1)) {
                backwards_.push_back(cell);
                return true;
            }
            std::swap(tiles_[gap], tiles_[cell]);
        }
        return false;
    }

    Steps solution() const { return {backwards_.rbegin(), backwards_.rend()}; }

private:
    Size size_;
    std::vector<int> tiles_;
    std::vector<Neighbours> neighbours_;
    Budget& budget_;
    Steps backwards_;
};

} // namespace

std::optional<Steps> plainSearch(const Board& board, Budget& budget, int longest) {
    PlainSearch search(board, budget);
    const int distance = board.manhattan();
    // Every step changes the distance by one, so all solutions share its parity.
    for (int length = distance; length <= longest && !budget.ranOut(); length += 2)
        if (search.descend(board.gap(), -1, distance, length))
            return search.solution();
    return {};
}

} // namespace puzzlebox::slide
