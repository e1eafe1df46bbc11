#include "tests/support/core/maze_samples.h"
#include "gamecore/maze/generate/levels.h"

#include <set>

namespace puzzlebox::testing {

maze::Maze built(const maze::Spec& spec, std::uint64_t seed) {
    Random random(seed);
    Result<maze::Maze> maze = maze::build(spec, random);
    if (!maze)
        qFatal("%s", qPrintable(maze.error().message));
    return *std::move(maze);
}

maze::Spec windingSpec(int level) {
    const maze::LevelSpec& plan = maze::levelSpecs[level];
    return {.shape = maze::Shape::Winding, .size = plan.size, .grade = plan.grade, .sizeIsAGuess = true};
}

maze::MazeGame gameOn(const maze::Maze& maze) {
    return maze::MazeGame(std::make_shared<const maze::Maze>(maze));
}

int passageCount(const maze::Maze& maze) {
    int ends = 0;
    for (const maze::Sides sides : maze.open)
        ends += std::popcount(sides);
    return ends / 2;
}

bool isPerfect(const maze::Maze& maze) {
    std::set<int> reached{maze.start};
    for (std::vector<int> todo{maze.start}; !todo.empty();) {
        const int cell = todo.back();
        todo.pop_back();
        if (maze.open[cell] & ~maze.inner[cell])
            return false;
        maze.forEachJoined(cell, [&](int joined) {
            if (reached.insert(joined).second)
                todo.push_back(joined);
        });
    }
    return std::ssize(reached) == maze.cellCount() && passageCount(maze) == maze.cellCount() - 1;
}

maze::Maze drawnMaze(const QStringList& lines) {
    const Size size{static_cast<int>(lines[0].size() / 2), static_cast<int>(lines.size() / 2)};
    maze::Maze maze(maze::Lattice(maze::Shape::Square, size));
    for (int cell = 0; cell < size.cells(); ++cell) {
        const auto at = [&, place = size.pointOf(cell)](int right, int down) {
            return lines[2 * place.y + 1 + down][2 * place.x + 1 + right];
        };
        if (at(1, 0) != '#')
            maze.carve(cell, maze::East);
        if (at(0, 1) != '#')
            maze.carve(cell, maze::South);
        if (at(0, 0) == 'S')
            maze.start = cell;
        else if (at(0, 0) == 'G')
            maze.goals.push_back(cell);
        else if (at(0, 0) == '*')
            maze.stars.push_back(cell);
    }
    return maze;
}

Move moveTo(const maze::MazeGame& game, int cell) {
    return {cell == game.player() ? maze::MazeGame::Wait : maze::MazeGame::Step, cell};
}

maze::Maze furnished(maze::Shape shape, std::uint64_t seed) {
    const int loops = seed % 2 == 0 ? 0 : 30;
    return built(
        {shape, maze::likeSquares(shape, {8, 7}), maze::Algorithm::Wilson, loops, 2, 1, 2, seed % 3 == 0},
        seed);
}

maze::Maze straightMaze() {
    return drawnMaze({"#################", "#S             G#", "#################", "#               #",
                      "#################"});
}

} // namespace puzzlebox::testing
