#pragma once

#include "app/book/page_maker.h"
#include "widgets/paint/maze/paper/maze_sheet.h"

#include <memory>

namespace puzzlebox::maze {

/// A maze of any shape on paper. Rooms and widths are in millimetres.
class PrintedMaze {
public:
    explicit PrintedMaze(Maze maze);

    const Maze& maze() const;
    double corridorIn(QSizeF room) const;
    Frame frameIn(const QRectF& room, bool isAnswer) const;

    /// With its grade and its sentence. A scene has characters of its own.
    book::PaperPuzzle asPuzzle(const PaperCharacters& pair, bool inColour) const;

private:
    /// One of the two, shared with the paintings.
    std::shared_ptr<const MazeSheet> walled_;
    std::shared_ptr<const Maze> winding_;
};

} // namespace puzzlebox::maze
