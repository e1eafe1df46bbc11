#include "tests/support/core/idle.h"

#include "gamecore/base/worker.h"

#include <QCoreApplication>
#include <QTimer>

namespace puzzlebox::testing {

void waitUntilIdle() {
    struct Listener : QObject {
        bool heard = true;
        bool eventFilter(QObject* /*watched*/, QEvent* /*event*/) override {
            heard = true;
            return false;
        }
    } listener;
    QCoreApplication::instance()->installEventFilter(&listener);
    while (std::exchange(listener.heard, false)) {
        Worker::waitForAll();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

bool hasRunningTimer(const QObject& object) {
    return std::ranges::any_of(object.findChildren<QTimer*>(), &QTimer::isActive);
}

} // namespace puzzlebox::testing
