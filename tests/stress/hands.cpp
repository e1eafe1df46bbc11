#include "tests/stress/hands.h"

namespace puzzlebox::testing {

void Hands::press(QWindow* window, QPoint at, Qt::MouseButton button) {
    if (buttons_.testFlag(button))
        return;
    if (!buttons_)
        pressedIn_ = window;
    buttons_ |= button;
    send(window, at, button, QEvent::MouseButtonPress);
}

void Hands::release(QWindow* window, Qt::MouseButton button) {
    if (!buttons_.testFlag(button))
        return;
    buttons_ &= ~button;
    send(window, pointer_, button, QEvent::MouseButtonRelease);
}

void Hands::click(const QPointer<QWindow>& window, QPoint at, Qt::MouseButton button) {
    release(window, button);
    move(window, at);
    press(window, at, button);
    release(window, button);
}

void Hands::turnWheel(QWindow* window, QPoint angle) const {
    QWheelEvent event(window->mapFromGlobal(pointer_), pointer_, {}, angle, buttons_, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(window, &event);
}

void Hands::pressKey(QWindow* window, Qt::Key key) {
    const bool repeats = keys_.contains(key);
    if (!repeats)
        keys_ << key;
    qt_handleKeyEvent(window, QEvent::KeyPress, key, modifiers, textOf(key), repeats);
}

void Hands::releaseKey(QWindow* window, Qt::Key key) {
    if (keys_.removeOne(key) && window != nullptr)
        qt_handleKeyEvent(window, QEvent::KeyRelease, key, modifiers, textOf(key));
}

void Hands::touch(QWindow* window, int finger, QPoint at) {
    if (fingers_.empty())
        touched_ = window;
    const bool isDown = fingers_.contains(finger);
    fingers_[finger] = at;
    sendTouch(finger, isDown ? QEventPoint::Updated : QEventPoint::Pressed);
}

void Hands::lift(int finger) {
    if (fingers_.contains(finger))
        sendTouch(finger, QEventPoint::Released);
}

void Hands::letGo(const QPointer<QWindow>& window) {
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton})
        release(window, button);
    while (!keys_.isEmpty())
        releaseKey(window, keys_.front());
    while (!fingers_.empty())
        lift(fingers_.begin()->first);
}

QString Hands::textOf(Qt::Key key) const {
    const bool types = key < Qt::Key_Escape && !modifiers.testFlag(Qt::ControlModifier);
    return types ? QString(QChar(key)).toLower() : QString();
}

void Hands::send(QWindow* window, QPoint at, Qt::MouseButton button, QEvent::Type type) {
    pointer_ = at;
    if ((buttons_ || type == QEvent::MouseButtonRelease) && pressedIn_ && pressedIn_->isVisible())
        window = pressedIn_;
    // Close enough in time that two clicks on one spot make a double click.
    timestamp_ += 60;
    if (window != nullptr)
        qt_handleMouseEvent(window, window->mapFromGlobal(at), at, buttons_, button, type, modifiers,
                            timestamp_);
}

void Hands::sendTouch(int changed, QEventPoint::State state) {
    QList<QEventPoint> points;
    for (const auto& [finger, at] : fingers_)
        points << QEventPoint(finger, finger == changed ? state : QEventPoint::Stationary, at, at);
    if (state == QEventPoint::Released)
        fingers_.erase(changed);
    if (touched_)
        qt_handleTouchEvent(touched_, screen_.get(), points);
}

} // namespace puzzlebox::testing
