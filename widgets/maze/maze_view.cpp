#include "widgets/maze/maze_view.h"

#include "gamecore/maze/maze_game.h"
#include "widgets/board/keys.h"
#include "widgets/board/tile_cache.h"
#include "widgets/paint/maze/maze_painter.h"
#include "widgets/paint/visible_cells.h"
#include "widgets/parts/appearance.h"

namespace puzzlebox {
namespace {

class MazeBoard final : public BoardView {
public:
    explicit MazeBoard(const ViewContext& context) : BoardView(context) { loadGame(); }

private:
    const maze::MazeGame& game() const { return session().gameAs<maze::MazeGame>(); }
    QSizeF extent() const override { return mazeExtent(game()); }
    CellRange cellRange() const override { return {14, 150, 150}; }
    QRectF playerArea() const override { return areaOf(game().size(), game().player()); }
    void gameLoaded() override { walls_.clear(); }
    void pointerPressed(const QMouseEvent& /*event*/) override {}
    void pointerMoved(const QMouseEvent& /*event*/) override {}
    void pointerReleased(const QMouseEvent& /*event*/) override {}

    void paintBoard(QPainter& painter, const QRectF& board) override {
        walls_.paint(painter, board, ground(), [this](QPainter& tile, const QRectF& area) {
            maze::paintWalls(tile, {game().maze()}, area, currentTheme());
        });
    }

    void gameChanged(const Change& /*change*/) override {
        follow(playerArea());
        update();
    }

    bool keyPressed(const QKeyEvent& event) override {
        const auto direction = directionOf(event);
        if (direction)
            session().play({maze::MazeGame::Step,
                            game().size().cellAt(game().size().pointOf(game().player()) + *direction)});
        return direction.has_value();
    }

    TileCache walls_;
};

} // namespace

MazeView::MazeView(const ViewContext& context) : GameView(context, new MazeBoard(context), Panel::None) {}

QStringList MazeView::instructions() const {
    return {tr("Find the way from the blue start to the red goal, with the arrows or WASD.")};
}

} // namespace puzzlebox
