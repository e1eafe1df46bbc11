#include "widgets/maze/pointer_steering.h"

#include "gamecore/maze/game/steering.h"

#include <QMouseEvent>

namespace puzzlebox::maze {
namespace {

constexpr quint64 longestSwipeMs = 400;
constexpr double shortestSwipe = 24;

/// How far from the way a finger may stray, in cells: over a wall, and by a fingertip at least.
double slackOf(const Frame& frame) {
    return std::max(1.3, 32 / frame.scale);
}

} // namespace

void PointerSteering::press(const QMouseEvent& event, const Frame& frame) {
    if (event.button() != Qt::LeftButton)
        return;
    const QPointF place = frame.unmap(event.position());
    const bool isFinger = event.deviceType() == QInputDevice::DeviceType::TouchScreen;
    const bool isOnPlayer = QLineF(place, playerPlace()).length() < slackOf(frame) * 0.75;
    stroke_ = {event.position(), event.timestamp(),       place,
               isFinger,         !isFinger || isOnPlayer, game().movesMade()};
    if (!isFinger && cellAt(game().maze().lattice, place) != game().player())
        click(place);
}

void PointerSteering::move(const QMouseEvent& event, const Frame& frame) {
    if (!stroke_)
        return;
    const QLineF way(std::exchange(stroke_->last, frame.unmap(event.position())),
                     frame.unmap(event.position()));
    stroke_->leads = stroke_->leads || event.timestamp() - stroke_->pressedMs > longestSwipeMs;
    const double slack = stroke_->isFinger || forChild_ ? slackOf(frame) : 0;
    // A quick hand skips cells between two events.
    const int samples = static_cast<int>(way.length() * 4) + 1;
    for (int sample = 1; sample <= samples && stroke_ && stroke_->leads; ++sample)
        lead(way.pointAt(static_cast<double>(sample) / samples), slack);
}

void PointerSteering::release(const QMouseEvent& event, const Frame& frame) {
    if (!stroke_ || event.button() != Qt::LeftButton)
        return;
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    const QPointF place = frame.unmap(event.position());
    const QPointF travel = event.position() - stroke.pressedAt;
    const bool isQuick = event.timestamp() - stroke.pressedMs <= longestSwipeMs;
    if (game().movesMade() != stroke.movesBefore)
        return;
    if (QLineF({}, travel).length() >= shortestSwipe) {
        if (stroke.isFinger && isQuick)
            swipe(travel);
    } else if (cellAt(game().maze().lattice, place) == game().player()) {
        emit stepsChosen({game().player()});
    } else if (stroke.isFinger) {
        click(place);
    }
}

void PointerSteering::click(QPointF place) {
    const auto cell = cellAt(game().maze().lattice, place);
    if (!cell && !forChild_)
        return;
    constexpr double childsSlack = 1.5;
    const Route steps =
        forChild_ ? stepsToNear(game(), place, childsReach, childsSlack) : straightTo(game(), *cell);
    if (!steps.empty())
        emit stepsChosen(steps);
    else
        emit bumped(place - playerPlace());
}

void PointerSteering::lead(QPointF place, double slack) {
    const Route steps = stepsAfter(game(), place, slack);
    if (!steps.empty() && game().canStepTo(steps.front()))
        emit stepsChosen(steps);
}

void PointerSteering::swipe(QPointF direction) {
    if (const auto way = wayOfSwipe(game().maze(), game().player(), direction); way && game().canStepTo(*way))
        emit stepsChosen(runThrough(game(), *way));
    else
        emit bumped(direction);
}

} // namespace puzzlebox::maze
