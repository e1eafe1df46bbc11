#pragma once

#include "app/games/maze/printed_maze.h"

/// For a letter that a route cannot draw: it is printed on the route, and decoys on the wrong turns.
namespace puzzlebox::maze {

struct LetterMark {
    QString letter;
    QPointF place; ///< On the maze's plane, in the middle of a passage.
};

/// The true one first.
std::vector<LetterMark> letterMarksFor(const Maze& maze, const QString& letter, Random& random);

/// The maze's puzzle with those marks on it. The answer has only the true one.
book::PaperPuzzle withLetterMarks(book::PaperPuzzle puzzle, const PrintedMaze& printed,
                                  const std::vector<LetterMark>& marks);

} // namespace puzzlebox::maze
