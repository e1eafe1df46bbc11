#pragma once

#include "gamecore/maze/game/maze_game.h"
#include "widgets/paint/maze/characters.h"
#include "widgets/paint/maze/geometry/walls.h"
#include "widgets/paint/maze/route_painter.h"
#include "widgets/paint/theme.h"

namespace puzzlebox::maze {

/// Where a walker is on the maze's plane, and how it stands.
struct Pose {
    QPointF place;
    QPointF heading{1, 0};
    bool looksLeft = false;
    double spin = 0; ///< In degrees.

    void face(QPointF direction);
};

/// All that moves, at one moment.
struct Moment {
    /// The game as it stands, with nothing in motion.
    explicit Moment(const MazeGame& game);

    Look look = Look::ThinWalls;
    Characters pair;
    Pose player;
    std::vector<Pose> enemies;
    Band trail;
    std::span<const int> solution;
    std::span<const int> hint;   ///< From the player's cell.
    std::span<const int> fork;   ///< The cells between which a key has still to choose.
    std::optional<int> caughtAt; ///< Where the last move ran into an enemy.
};

/// What changes: the trail, the player and the things in the maze. `area` is as for `paintWalls`.
void paintPlay(QPainter& painter, const MazeGame& game, const Moment& moment, const QRectF& area,
               const Theme& theme);

/// The part of the plane that holds all that is painted at `places`, in cells of `scale` pixels.
QRectF playAreaAround(const Maze& maze, const QRectF& places, double scale);

} // namespace puzzlebox::maze
