#include "gamecore/slide/generate/shuffle.h"

#include "gamecore/slide/solver/plain_search.h"

#include <set>

namespace puzzlebox::slide {
namespace {

/// Walks from a board `distance` steps from solved, each step proved to lead further away.
bool walkAway(Board& board, int distance, int wanted, Random& random) {
    if (distance == wanted)
        return true;
    const int gap = board.gap();
    const Neighbours neighbours(board.size(), gap);
    std::vector<int> cells(neighbours.begin(), neighbours.end());
    random.shuffle(cells);
    for (const int cell : cells) {
        board.push(cell);
        Budget budget;
        if (!plainSearch(board, budget, distance) && walkAway(board, distance + 1, wanted, random))
            return true;
        board.push(gap);
    }
    return false;
}

} // namespace

Board shuffled(Size size, Random& random) {
    std::vector<int> tiles = Board(size).tiles();
    while (true) {
        random.shuffle(tiles);
        if (Board board(size, tiles); board.isSolvable() && !board.isSolved())
            return board;
    }
}

int mostGentleSteps(Size size) {
    // No 2x2 board is more than 6 steps from solved; every other size has boards at 21.
    return size.cells() == 4 ? 6 : 20;
}

Board gentlyShuffled(Size size, int steps, Random& random) {
    Board board(size);
    walkAway(board, 0, steps, random);
    return board;
}

std::vector<Board> everyShuffle(Size size, int gentleSteps, int most) {
    std::vector<Board> farthest{Board(size)};
    std::set<std::vector<int>> seen{farthest.front().tiles()};
    std::vector<Board> all;
    for (int steps = 1; !farthest.empty() && (gentleSteps == 0 || steps <= gentleSteps); ++steps) {
        for (const Board& from : std::exchange(farthest, {}))
            for (const int cell : Neighbours(size, from.gap())) {
                Board board = from;
                board.push(cell);
                if (seen.insert(board.tiles()).second)
                    farthest.push_back(std::move(board));
            }
        if (gentleSteps > 0)
            all.clear();
        all.insert(all.end(), farthest.begin(), farthest.end());
        if (std::ssize(all) > most)
            return {};
    }
    return all;
}

} // namespace puzzlebox::slide
