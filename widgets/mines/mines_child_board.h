#pragma once

#include "widgets/child/child_board.h"
#include "widgets/mines/seeking_board_view.h"

namespace puzzlebox::mines {

class MinesChildBoard final : public ChildBoard {
public:
    explicit MinesChildBoard(const ViewContext& context) : view_(context) {}

    BoardView& view() override { return view_; }
    /// One place to look, and the number that says so.
    void showWay() override;
    /// All the friends, faint until they are found.
    void paintAside(QPainter& painter, const QRectF& area) const override;

private:
    SeekingBoardView view_;
};

} // namespace puzzlebox::mines
