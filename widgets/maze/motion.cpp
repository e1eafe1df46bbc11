#include "widgets/maze/motion.h"

#include <QPolygonF>
#include <cmath>

namespace puzzlebox::maze {
namespace {

QRectF boxAround(const Lattice& lattice, std::span<const int> cells) {
    QPolygonF centres;
    for (const int cell : cells)
        centres << centreOf(lattice, cell);
    return centres.boundingRect();
}

} // namespace

Motion::Motion() {
    for (QVariantAnimation* animation : {&glide_, &bump_}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::finished, this, &Motion::moved);
    }
    connect(&bump_, &QVariantAnimation::valueChanged, this, &Motion::moved);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this] {
        if (!isGliding())
            return;
        if (path_.size() > 1 && !leaps_)
            pose_.face(headingOf(game_->maze().lattice, path_[step()], path_[step() + 1]));
        emit moved();
    });
}

void Motion::reset(const MazeGame& game) {
    glide_.stop();
    bump_.stop();
    game_ = &game;
    path_ = {game.player()};
    begunAt_ = 0;
    leaps_ = false;
    beat_ = game.position().beat;
    pose_ = {};
    enemiesFrom_.assign(game.maze().patrols.size(), {});
}

void Motion::walk(const Route& cells, int ms) {
    emit moved();
    for (size_t enemy = 0; enemy < enemiesFrom_.size(); ++enemy)
        enemiesFrom_[enemy] = enemyPlace(enemy);
    beat_ = game_->position().beat;
    // What is still to be shown of the last glide comes first, unless that was a leap.
    const double shown = leaps_ ? static_cast<double>(path_.size() - 1) : progress();
    glide_.stop();
    bump_.stop();
    path_.erase(path_.begin(), path_.begin() + static_cast<int>(shown));
    begunAt_ = shown - std::floor(shown);

    const Maze& maze = game_->maze();
    leaps_ = game_->wasCaught();
    for (const int cell : cells)
        if (cell != path_.back()) {
            leaps_ = leaps_ || !maze.passageTo(path_.back(), cell);
            if (ms == 0 && !leaps_)
                pose_.face(headingOf(maze.lattice, path_.back(), cell));
            // A step there and back that has not been shown yet never is.
            if (!leaps_ && path_.size() > 2 && path_[path_.size() - 2] == cell)
                path_.pop_back();
            else
                path_.push_back(cell);
        }
    // Steady for one step, so that a held key flows; eased for a run.
    const double steps = static_cast<double>(path_.size() - 1) - begunAt_;
    glide_.setEasingCurve(steps > 2 || leaps_ ? QEasingCurve::OutQuad : QEasingCurve::Linear);
    glide_.setDuration(qRound(ms * (leaps_ ? 3.5 : std::clamp(std::sqrt(steps / 2), 1.0, 3.0))));
    if (ms > 0)
        glide_.start();
    emit moved();
}

void Motion::bump(QPointF direction, int ms) {
    bumpDirection_ = direction / QLineF({}, direction).length();
    pose_.face(bumpDirection_);
    bump_.stop();
    bump_.setDuration(ms);
    if (ms > 0)
        bump_.start();
    emit moved();
}

double Motion::progress() const {
    return std::lerp(begunAt_, static_cast<double>(path_.size() - 1), share());
}

size_t Motion::step() const {
    return std::min(static_cast<size_t>(progress()), path_.size() - 2);
}

QPointF Motion::place() const {
    const Lattice& lattice = game_->maze().lattice;
    if (path_.size() == 1 || !isGliding())
        return centreOf(lattice, path_.back());
    return pointAlong(lattice, path_[step()], path_[step() + 1], progress() - static_cast<double>(step()));
}

QPointF Motion::enemyPlace(size_t enemy) const {
    const Maze& maze = game_->maze();
    return enemiesFrom_[enemy] * (1 - share()) + centreOf(maze.lattice, maze.patrols[enemy][beat_]) * share();
}

void Motion::show(Moment& moment) const {
    moment.player = pose_;
    moment.player.place = place();
    if (bump_.state() == QAbstractAnimation::Running)
        moment.player.place +=
            bumpDirection_ * 0.14 * std::sin(std::numbers::pi * bump_.currentValue().toDouble());
    for (size_t enemy = 0; enemy < moment.enemies.size(); ++enemy)
        moment.enemies[enemy].place = enemyPlace(enemy);
    if (isGliding() && leaps_ && game_->wasCaught())
        moment.player.spin = -360 * share();
    if (isGliding() && !leaps_ && path_.size() > 1)
        showTrail(moment.trail);
}

/// The trail ends at the shown player: it lacks what is still ahead, and keeps what is being walked back.
void Motion::showTrail(Band& trail) const {
    size_t at = path_.size() - 1;
    for (; at > step() && trail.cells.size() > 1 && trail.cells[trail.cells.size() - 2] == path_[at - 1];
         --at)
        trail.cells = trail.cells.first(trail.cells.size() - 1);
    for (; at > step() + 1; --at)
        trail.onward.push_back(centreOf(game_->maze().lattice, path_[at - 1]));
    trail.onward.push_back(place());
}

std::vector<QRectF> Motion::sweep() const {
    const Maze& maze = game_->maze();
    std::vector<QRectF> boxes{boxAround(maze.lattice, path_)};
    for (const Patrol& round : maze.patrols)
        boxes.push_back(boxAround(maze.lattice, round));
    return boxes;
}

} // namespace puzzlebox::maze
