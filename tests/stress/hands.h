#pragma once

#include <QApplication>
#include <QPointer>
#include <QTest>
#include <QWindow>
#include <map>

namespace puzzlebox::testing {

/// A mouse, a keyboard and a touch screen, whose events enter where the window system's do.
/// Unlike Qt Test's helpers it runs no event loop, so several events can come between two frames.
class Hands {
public:
    /// `at` is on the screen. While a button is down, the window that got the press gets the rest.
    void move(QWindow* window, QPoint at) { send(window, at, Qt::NoButton, QEvent::MouseMove); }

    void press(QWindow* window, QPoint at, Qt::MouseButton button) {
        if (buttons_.testFlag(button))
            return;
        if (!buttons_)
            pressedIn_ = window;
        buttons_ |= button;
        send(window, at, button, QEvent::MouseButtonPress);
    }

    void release(QWindow* window, Qt::MouseButton button) {
        if (!buttons_.testFlag(button))
            return;
        buttons_ &= ~button;
        send(window, pointer_, button, QEvent::MouseButtonRelease);
    }

    void click(const QPointer<QWindow>& window, QPoint at, Qt::MouseButton button) {
        release(window, button);
        move(window, at);
        press(window, at, button);
        release(window, button);
    }

    void turnWheel(QWindow* window, QPoint angle) const {
        QWheelEvent event(window->mapFromGlobal(pointer_), pointer_, {}, angle, buttons_, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(window, &event);
    }

    /// A key that is already down repeats.
    void pressKey(QWindow* window, Qt::Key key) {
        const bool repeats = keys_.contains(key);
        if (!repeats)
            keys_ << key;
        qt_handleKeyEvent(window, QEvent::KeyPress, key, modifiers, textOf(key), repeats);
    }

    void releaseKey(QWindow* window, Qt::Key key) {
        if (keys_.removeOne(key) && window != nullptr)
            qt_handleKeyEvent(window, QEvent::KeyRelease, key, modifiers, textOf(key));
    }

    /// Puts the finger down, or moves it if it is down.
    void touch(QWindow* window, int finger, QPoint at) {
        if (fingers_.empty())
            touched_ = window;
        const bool isDown = fingers_.contains(finger);
        fingers_[finger] = at;
        sendTouch(finger, isDown ? QEventPoint::Updated : QEventPoint::Pressed);
    }

    void lift(int finger) {
        if (fingers_.contains(finger))
            sendTouch(finger, QEventPoint::Released);
    }

    void letGo(const QPointer<QWindow>& window) {
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton})
            release(window, button);
        while (!keys_.isEmpty())
            releaseKey(window, keys_.front());
        while (!fingers_.empty())
            lift(fingers_.begin()->first);
    }

    QPoint pointer() const { return pointer_; }

    Qt::KeyboardModifiers modifiers;

private:
    QString textOf(Qt::Key key) const {
        const bool types = key < Qt::Key_Escape && !modifiers.testFlag(Qt::ControlModifier);
        return types ? QString(QChar(key)).toLower() : QString();
    }

    void send(QWindow* window, QPoint at, Qt::MouseButton button, QEvent::Type type) {
        pointer_ = at;
        if ((buttons_ || type == QEvent::MouseButtonRelease) && pressedIn_ && pressedIn_->isVisible())
            window = pressedIn_;
        // Close enough in time that two clicks on one spot make a double click.
        timestamp_ += 60;
        if (window != nullptr)
            qt_handleMouseEvent(window, window->mapFromGlobal(at), at, buttons_, button, type, modifiers,
                                timestamp_);
    }

    void sendTouch(int changed, QEventPoint::State state) {
        QList<QEventPoint> points;
        for (const auto& [finger, at] : fingers_)
            points << QEventPoint(finger, finger == changed ? state : QEventPoint::Stationary, at, at);
        if (state == QEventPoint::Released)
            fingers_.erase(changed);
        if (touched_)
            qt_handleTouchEvent(touched_, screen_.get(), points);
    }

    Qt::MouseButtons buttons_;
    QPoint pointer_;
    int timestamp_ = 0;
    QPointer<QWindow> pressedIn_;
    QList<Qt::Key> keys_;
    std::unique_ptr<QPointingDevice> screen_{QTest::createTouchDevice()};
    std::map<int, QPoint> fingers_;
    QPointer<QWindow> touched_;
};

} // namespace puzzlebox::testing
