#pragma once

#include "gamecore/maze/model/geometry.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/slide/coach/plan.h"
#include "gamecore/slide/game/slide_game.h"
#include "widgets/maze/maze_board_view.h"

#include <QTest>

namespace puzzlebox::testing {

/// The session that a board shows, be it a game's, a replay's or child mode's.
inline Session& sessionOf(const BoardView& board) {
    struct Opened : BoardView {
        using BoardView::session;
    };
    return (board.*&Opened::session)();
}

/// Knows a good move in any game, and where to click for it.
class Autoplayer {
public:
    struct Click {
        QPoint at; ///< In the board's window.
        Qt::MouseButton button = Qt::LeftButton;
    };

    explicit Autoplayer(std::uint64_t seed) : random_(seed) {}

    /// Nothing where the game is over, or the move is out of sight.
    std::optional<Click> choose(const BoardView& board) {
        const Game& game = sessionOf(board).game();
        if (game.status() != Status::Playing)
            return std::nullopt;
        const auto aim = aimAt(game);
        if (!aim)
            return std::nullopt;
        const QPointF at = centreOf(board, aim->cell);
        if (!board.viewport().frame().contains(at))
            return std::nullopt;
        return Click{board.mapTo(board.window(), at.toPoint()), aim->button};
    }

    /// Returns whether there was a click to make.
    bool play(const BoardView& board) {
        const auto click = choose(board);
        if (click) {
            QWindow* window = board.window()->windowHandle();
            QTest::mouseMove(window, click->at);
            QTest::mouseClick(window, click->button, {}, click->at);
        }
        return click.has_value();
    }

private:
    struct Aim {
        int cell = 0;
        Qt::MouseButton button = Qt::LeftButton;
    };

    static QPointF centreOf(const BoardView& board, int cell) {
        if (const auto* walls = dynamic_cast<const maze::MazeBoardView*>(&board))
            return walls->frame().map(
                maze::centreOf(sessionOf(board).gameAs<maze::MazeGame>().maze().lattice, cell));
        const Point place = sessionOf(board).game().size().pointOf(cell);
        return board.viewport().toFrame(QRectF(place.x, place.y, 1, 1)).center();
    }

    std::optional<Aim> aimAt(const Game& game) {
        if (const auto* walk = dynamic_cast<const maze::MazeGame*>(&game)) {
            const maze::Route route = maze::shortestRoute(walk->maze(), walk->position());
            return route.size() > 1 ? std::optional(Aim{route[1]}) : std::nullopt;
        }
        if (const auto* sweep = dynamic_cast<const mines::MinesGame*>(&game))
            return aimAtMines(sweep->field());
        const slide::Board& tiles = game.as<slide::SlideGame>().board();
        if (std::exchange(plannedSize_, tiles.size()) != tiles.size() || !plan_->catchUp(tiles))
            plan_ = slide::Plan::taught(tiles);
        return Aim{plan_->next()->cell};
    }

    /// It peeks: it flags mines, takes wrong flags away and opens the rest.
    std::optional<Aim> aimAtMines(const mines::Field& field) {
        const int cells = field.size().cells();
        const int first = random_.below(cells);
        for (int offset = 0; offset < cells; ++offset) {
            const int cell = (first + offset) % cells;
            const bool isMine = field.layout().isMine(cell);
            const bool isFlagged = field.markOf(cell) == mines::Mark::Flag;
            if (isMine != isFlagged)
                return Aim{cell, Qt::RightButton};
            if (!isMine && !field.isOpen(cell))
                return Aim{cell};
        }
        return std::nullopt;
    }

    Random random_;
    Size plannedSize_;
    std::optional<slide::Plan> plan_;
};

} // namespace puzzlebox::testing
