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

    void press(QWindow* window, QPoint at, Qt::MouseButton button);
    void release(QWindow* window, Qt::MouseButton button);
    void click(const QPointer<QWindow>& window, QPoint at, Qt::MouseButton button);
    void turnWheel(QWindow* window, QPoint angle) const;

    /// A key that is already down repeats.
    void pressKey(QWindow* window, Qt::Key key);
    void releaseKey(QWindow* window, Qt::Key key);

    /// Puts the finger down, or moves it if it is down.
    void touch(QWindow* window, int finger, QPoint at);
    void lift(int finger);
    void letGo(const QPointer<QWindow>& window);

    QPoint pointer() const { return pointer_; }

    Qt::KeyboardModifiers modifiers;

private:
    QString textOf(Qt::Key key) const;
    void send(QWindow* window, QPoint at, Qt::MouseButton button, QEvent::Type type);
    void sendTouch(int changed, QEventPoint::State state);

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
