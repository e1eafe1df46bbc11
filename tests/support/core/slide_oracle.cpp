#include "tests/support/core/slide_oracle.h"

namespace puzzlebox::testing {

bool solves(slide::Board board, const slide::Steps& steps) {
    for (const int cell : steps) {
        if (board.runFrom(cell).size() != 1)
            return false;
        board.push(cell);
    }
    return board.isSolved();
}

std::map<std::vector<int>, int> allDistances(Size size) {
    std::deque<slide::Board> queue{slide::Board(size)};
    std::map<std::vector<int>, int> distances{{queue.front().tiles(), 0}};
    for (; !queue.empty(); queue.pop_front()) {
        const int distance = distances[queue.front().tiles()];
        for (const int cell : slide::Neighbours(size, queue.front().gap())) {
            slide::Board next = queue.front();
            next.push(cell);
            if (distances.emplace(next.tiles(), distance + 1).second)
                queue.push_back(next);
        }
    }
    return distances;
}

slide::Steps wander(slide::Board& board, int count, Random& random) {
    slide::Steps steps;
    while (std::ssize(steps) < count) {
        const slide::Neighbours around(board.size(), board.gap());
        steps.push_back(around.begin()[random.below(static_cast<int>(around.end() - around.begin()))]);
        board.push(steps.back());
    }
    return steps;
}

} // namespace puzzlebox::testing
