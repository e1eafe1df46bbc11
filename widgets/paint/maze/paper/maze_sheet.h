#pragma once

#include "gamecore/maze/model/maze.h"
#include "widgets/paint/maze/characters.h"
#include "widgets/paint/maze/geometry/maze_frame.h"

class QColor;

namespace puzzlebox::maze {

/// A maze as it is printed: its outer wall opened at the start and the goal, with a figure at each.
/// Rooms and widths are in millimetres.
class MazeSheet {
public:
    /// Enemies are left out.
    explicit MazeSheet(Maze maze);

    const Maze& maze() const { return maze_; }
    /// The narrowest gap between two walls.
    double corridorIn(QSizeF room) const;
    /// Where `paint` and `paintAnswer` put the maze.
    Frame frameIn(const QRectF& room) const;
    Frame answerFrameIn(const QRectF& room) const;

    void paint(QPainter& painter, const QRectF& room, const PaperCharacters& pair,
               bool inColour = false) const;
    void paintAnswer(QPainter& painter, const QRectF& room, bool inColour = false) const;

    /// What the figures leave of a room.
    static QSizeF roomForWalls(QSizeF room);
    /// The most columns and rows that keep corridors that wide.
    static Size largestSize(Shape shape, QSizeF room, double corridor);

private:
    /// The start or a goal.
    struct End {
        int cell = 0;
        std::optional<int> side; ///< The one that is opened. Nothing for a cell inside the maze.
        QPointF door;
        QPointF outward;
        bool isAtTop = false;
    };

    End endAt(int cell, QPointF liking) const;
    Frame frameWithin(const QRectF& room, double band, double arrow) const;
    QRectF figureBox(const End& end, const Frame& frame, const QRectF& room) const;
    void paintPatches(QPainter& painter, const Frame& frame, bool inColour) const;
    void paintWalls(QPainter& painter, const Frame& frame, const QColor& inner) const;
    void paintItems(QPainter& painter, const Frame& frame, bool inColour) const;
    void paintArrows(QPainter& painter, const Frame& frame, double length) const;

    Maze maze_;
    std::vector<End> ends_; ///< The start first.
    QRectF bounds_;         ///< Of the walls, on the maze's plane.
};

} // namespace puzzlebox::maze
