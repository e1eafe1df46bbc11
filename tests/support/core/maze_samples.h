#pragma once

#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/generate.h"

#include <QStringList>

namespace puzzlebox::testing {

inline constexpr std::array everyShape{maze::Shape::Square, maze::Shape::Hex, maze::Shape::Triangle,
                                       maze::Shape::Circle};

inline maze::Maze built(const maze::Spec& spec, std::uint64_t seed) {
    Random random(seed);
    Result<maze::Maze> maze = maze::build(spec, random);
    if (!maze)
        qFatal("%s", qPrintable(maze.error().message));
    return *std::move(maze);
}

inline maze::MazeGame gameOn(const maze::Maze& maze) {
    return maze::MazeGame(std::make_shared<const maze::Maze>(maze));
}

/// A square maze from a drawing in blocks: # is a wall, S the start, G a goal and * a star.
inline maze::Maze drawnMaze(const QStringList& lines) {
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

/// The move that goes to `cell`, or waits there.
inline Move moveTo(const maze::MazeGame& game, int cell) {
    return {cell == game.player() ? maze::MazeGame::Wait : maze::MazeGame::Step, cell};
}

} // namespace puzzlebox::testing
