#include "widgets/maze/key_steering.h"

#include "gamecore/maze/game/steering.h"
#include "widgets/board/keys.h"
#include "widgets/maze/maze_actions.h"

#include <QKeyEvent>

namespace puzzlebox::maze {
namespace {

// The first repeat needs both timers to fire, so a stall cannot add a step before the release is seen.
constexpr int delayMs = 140;
constexpr int repeatMs = 95;

std::optional<Point> anyDirectionOf(const QKeyEvent& event) {
    const auto diagonal = diagonalOf(event);
    return diagonal ? diagonal : directionOf(event);
}

QPointF toPlane(Point direction) {
    return QPoint(direction.x, direction.y);
}

bool isAcross(Point a, Point b) {
    return a.x * b.x + a.y * b.y == 0;
}

} // namespace

KeySteering::KeySteering(const ViewContext& context, QObject* parent) : QObject(parent), context_(context) {
    delay_.setSingleShot(true);
    delay_.setInterval(delayMs);
    repeat_.setTimerType(Qt::PreciseTimer);
    repeat_.setInterval(repeatMs);
    connect(&delay_, &QTimer::timeout, &repeat_, qOverload<>(&QTimer::start));
    connect(&repeat_, &QTimer::timeout, this, &KeySteering::repeat);
}

bool KeySteering::press(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat())
            emit stepsChosen({game().player()});
        return true;
    }
    const auto direction = anyDirectionOf(event);
    if (!direction || event.isAutoRepeat())
        return direction.has_value();

    std::erase(held_, *direction);
    held_.insert(held_.begin(), *direction);
    runs_ = context_.preferences.isOn(keysRunSetting) != event.modifiers().testFlag(Qt::ShiftModifier);
    if (!runs_ && (held_.size() == 1 || !repeat_.isActive()))
        delay_.start();
    else if (!runs_)
        repeat_.start();

    if (!fork_.empty() && isAcross(*direction, forkDirection_))
        take(branchToward(game().maze(), game().player(), fork_, toPlane(*direction)));
    else if (!steer(*direction) && fork_.empty())
        emit bumped(toPlane(*direction));
    return true;
}

void KeySteering::release(const QKeyEvent& event) {
    // With a modifier down the key names no direction, so everything is let go.
    const auto direction = anyDirectionOf(event);
    if (event.isAutoRepeat() || (!direction && !(event.modifiers() & ~Qt::ShiftModifier)))
        return;
    std::erase_if(held_, [&](Point key) { return !direction || key == *direction; });
    if (held_.empty())
        dropKeys();
}

void KeySteering::dropKeys() {
    held_.clear();
    delay_.stop();
    repeat_.stop();
}

void KeySteering::dropFork() {
    if (!std::exchange(fork_, {}).empty())
        emit forkChanged();
}

bool KeySteering::steer(Point direction) {
    const Maze& maze = game().maze();
    std::vector<int> ways = waysToward(maze, game().player(), toPlane(direction));
    std::erase_if(ways, [this](int way) { return !game().canStepTo(way); });
    const auto across = std::ranges::find_if(held_, [&](Point key) { return isAcross(key, direction); });
    if (ways.size() == 2 && across != held_.end())
        ways = {branchToward(maze, game().player(), ways, toPlane(*across))};
    if (ways.size() == 1) {
        take(ways.front());
        return true;
    }
    forkDirection_ = direction;
    if (std::exchange(fork_, ways) != ways)
        emit forkChanged();
    return false;
}

void KeySteering::take(int cell) {
    dropFork();
    if (game().canStepTo(cell))
        emit stepsChosen(runs_ ? runThrough(game(), cell) : Route{cell});
}

/// The newest key that can move does, so that two held keys slide around corners.
void KeySteering::repeat() {
    for (const Point direction : std::vector(held_))
        if (runs_ || std::ranges::count(held_, Point() - direction) > 0 || steer(direction))
            return;
}

} // namespace puzzlebox::maze
