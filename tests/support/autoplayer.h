#pragma once

#include "gamecore/maze/model/geometry.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/slide/coach/plan.h"
#include "gamecore/slide/game/slide_game.h"
#include "widgets/maze/maze_board_view.h"

#include <QTest>

namespace puzzlebox::testing {

/// The session that a board shows, be it a game's, a replay's or child mode's.
Session& sessionOf(const BoardView& board);

/// Knows a good move in any game, and where to click for it.
class Autoplayer {
public:
    struct Click {
        QPoint at; ///< In the board's window.
        Qt::MouseButton button = Qt::LeftButton;
    };

    explicit Autoplayer(std::uint64_t seed) : random_(seed) {}

    /// Nothing where the game is over, or the move is out of sight.
    std::optional<Click> choose(const BoardView& board);

    /// Returns whether there was a click to make.
    bool play(const BoardView& board);

private:
    struct Aim {
        int cell = 0;
        Qt::MouseButton button = Qt::LeftButton;
    };

    static QPointF centreOf(const BoardView& board, int cell);
    std::optional<Aim> aimAt(const Game& game);

    /// It peeks: it flags mines, takes wrong flags away and opens the rest.
    std::optional<Aim> aimAtMines(const mines::Field& field);

    Random random_;
    Size plannedSize_;
    std::optional<slide::Plan> plan_;
};

} // namespace puzzlebox::testing
