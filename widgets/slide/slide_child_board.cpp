#include "widgets/slide/slide_child_board.h"

#include "widgets/paint/art.h"
#include "widgets/paint/visible_cells.h"

namespace puzzlebox::slide {

SlideChildBoard::SlideChildBoard(const ViewContext& context) : view_(context) {
    connect(&view_, &SlideBoardView::tilesCut, this, &ChildBoard::asideChanged);
    connect(&context.session, &Session::changed, this, &SlideChildBoard::followMove);
}

void SlideChildBoard::showWay() {
    const Board& board = view_.game().board();
    if (plan_ && plan_->catchUp(board))
        return pointTheWay(*plan_);
    planner_.run([board](const Job& job) { return Plan::quick(board, job); },
                 std::bind_front(&SlideChildBoard::pointTheWay, this));
}

void SlideChildBoard::pointTheWay(Plan plan) {
    constexpr int fewSteps = 3;
    const std::optional<Advice> next = plan.next();
    plan_ = std::move(plan);
    if (!next)
        return;
    stepsToShow_ = fewSteps;
    view_.session().helped(Help::Hint);
    view_.showAdvice(next);
    emit wayShown(QPolygonF({view_.viewport().toFrame(areaOf(view_.game().size(), next->cell)).center()}));
}

void SlideChildBoard::followMove(const Change& change) {
    if (change.cells.empty())
        return;
    planner_.cancel();
    const int before = plan_ ? plan_->stepsLeft() : 0;
    const bool followed = plan_ && plan_->catchUp(view_.game().board()) && plan_->stepsLeft() < before;
    stepsToShow_ = followed ? stepsToShow_ - 1 : 0;
    view_.showAdvice(plan_ && stepsToShow_ > 0 ? plan_->next() : std::nullopt);
}

void SlideChildBoard::paintAside(QPainter& painter, const QRectF& area) const {
    if (const QImage& picture = view_.wholePicture(); !picture.isNull()) {
        const QRectF place = fitted(picture.size(), area).toRect();
        const QSize pixels = (place.size() * view_.devicePixelRatio()).toSize();
        paintWholePicture(painter, picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                          place);
    }
}

} // namespace puzzlebox::slide
