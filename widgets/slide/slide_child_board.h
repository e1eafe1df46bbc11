#pragma once

#include "gamecore/slide/coach/plan.h"
#include "widgets/child/child_board.h"
#include "widgets/slide/slide_board_view.h"

namespace puzzlebox::slide {

class SlideChildBoard final : public ChildBoard {
public:
    explicit SlideChildBoard(const ViewContext& context);

    BoardView& view() override { return view_; }
    /// An arrow on the tile to move, and then on the next few as long as the child follows it.
    void showWay() override;
    /// The finished picture.
    void paintAside(QPainter& painter, const QRectF& area) const override;

private:
    void pointTheWay(Plan plan);
    void followMove(const Change& change);

    SlideBoardView view_;
    Worker planner_{"child's slide plan"};
    std::optional<Plan> plan_;
    int stepsToShow_ = 0;
};

} // namespace puzzlebox::slide
