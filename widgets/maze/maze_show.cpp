#include "widgets/maze/maze_show.h"

#include "gamecore/maze/generate/carve/carve.h"
#include "gamecore/maze/solver/route.h"
#include "widgets/paint/maze/geometry/maze_frame.h"
#include "widgets/paint/maze/maze_painter.h"

#include <QPainter>

namespace puzzlebox::maze {
namespace {

std::vector<Passage> scriptOf(MazeShow::Kind kind, const Maze& maze, const Job& job) {
    if (kind == MazeShow::Kind::Building)
        return buildingOrder(maze, job);
    std::vector<Passage> script;
    for (const int cell : searchOrder(maze, job))
        script.push_back({cell});
    return script;
}

} // namespace

MazeShow::MazeShow() {
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (clock_.state() == QAbstractAnimation::Running)
            advanceTo(share.toDouble());
    });
    connect(&clock_, &QVariantAnimation::finished, this, [this] {
        stage_.reset();
        emit ended(true);
    });
}

void MazeShow::begin(Kind kind, const std::shared_ptr<const Maze>& maze) {
    stop();
    kind_ = kind;
    stage_ = *maze;
    if (kind == Kind::Building)
        std::ranges::fill(stage_->open, 0);
    touched_.assign(maze->lattice.cells(), false);
    done_ = 0;
    planner_.run([kind, maze](const Job& job) { return scriptOf(kind, *maze, job); },
                 [this](std::vector<Passage> script) {
                     script_ = std::move(script);
                     clock_.setDuration(
                         static_cast<int>(std::clamp<size_t>(script_.size() * 45, 2500, 10'000)));
                     clock_.start();
                 });
    emit advanced();
}

void MazeShow::stop() {
    planner_.cancel();
    clock_.stop();
    if (std::exchange(stage_, std::nullopt))
        emit ended(false);
}

void MazeShow::advanceTo(double share) {
    const auto due = static_cast<size_t>(std::ceil(share * static_cast<double>(script_.size())));
    if (due <= done_)
        return;
    for (; done_ < due; ++done_) {
        const auto [cell, side] = script_[done_];
        touched_[cell] = true;
        if (kind_ == Kind::Building)
            touched_[stage_->carve(cell, side)] = true;
    }
    emit advanced();
}

void MazeShow::paint(QPainter& painter, const QRectF& board, Look look, const Theme& theme) const {
    if (kind_ == Kind::Solving) {
        // Walls stand on the cells, but a picture lies under them.
        if (stage_->lattice.isWinding()) {
            paintWalls(painter, {*stage_, look}, board, theme);
            paintCells(painter, *stage_, touched_, true, board, theme.amber);
        } else {
            paintCells(painter, *stage_, touched_, true, board, mix(theme.card, theme.amber, 0.35));
            paintWalls(painter, {*stage_, look}, board, theme);
        }
        return;
    }
    paintWalls(painter, {*stage_, look, stage_->lattice.isWinding() ? nullptr : &touched_}, board, theme);
    if (done_ == 0)
        return;
    const Frame frame = Frame::fitting(stage_->lattice, board);
    const auto [cell, side] = script_[done_ - 1];
    const double radius = std::max(frame.scale * 0.22, 3.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.amber);
    painter.drawEllipse(frame.map(centreOf(stage_->lattice, stage_->lattice.neighbour(cell, side))), radius,
                        radius);
}

} // namespace puzzlebox::maze
