#include "tests/support/autoplayer.h"

namespace puzzlebox::testing {

Session& sessionOf(const BoardView& board) {
    struct Opened : BoardView {
        using BoardView::session;
    };
    return (board.*&Opened::session)();
}

std::optional<Autoplayer::Click> Autoplayer::choose(const BoardView& board) {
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

bool Autoplayer::play(const BoardView& board) {
    const auto click = choose(board);
    if (click) {
        QWindow* window = board.window()->windowHandle();
        QTest::mouseMove(window, click->at);
        QTest::mouseClick(window, click->button, {}, click->at);
    }
    return click.has_value();
}

QPointF Autoplayer::centreOf(const BoardView& board, int cell) {
    if (const auto* walls = dynamic_cast<const maze::MazeBoardView*>(&board))
        return walls->frame().map(
            maze::centreOf(sessionOf(board).gameAs<maze::MazeGame>().maze().lattice, cell));
    const Point place = sessionOf(board).game().size().pointOf(cell);
    return board.viewport().toFrame(QRectF(place.x, place.y, 1, 1)).center();
}

std::optional<Autoplayer::Aim> Autoplayer::aimAt(const Game& game) {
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

std::optional<Autoplayer::Aim> Autoplayer::aimAtMines(const mines::Field& field) {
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

} // namespace puzzlebox::testing
