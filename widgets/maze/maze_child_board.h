#pragma once

#include "widgets/child/child_board.h"
#include "widgets/maze/maze_board_view.h"

namespace puzzlebox::maze {

class MazeChildBoard final : public ChildBoard {
public:
    explicit MazeChildBoard(const ViewContext& context);

    BoardView& view() override { return view_; }
    void showWay() override { view_.coach().findHint(PointerSteering::childsReach); }
    /// The goal, over the stars that have been fetched.
    void paintAside(QPainter& painter, const QRectF& area) const override;

private:
    void trace(std::span<const int> cells);

    MazeBoardView view_;
};

} // namespace puzzlebox::maze
