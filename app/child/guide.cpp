#include "app/child/guide.h"

#include "app/child/child_screen.h"
#include "widgets/child/hand.h"
#include "widgets/controls/preferences.h"

#include <QCoreApplication>

namespace puzzlebox {
namespace {

QString knownTaskKey(const QString& task) {
    return "child/knows/" + task;
}

} // namespace

Guide::Guide(QWidget& window, Preferences& preferences)
    : QObject(&window), window_(window), preferences_(preferences), hand_(new Hand(&window)) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (screen_)
            screen_->showHow(!isNew());
    });
    QCoreApplication::instance()->installEventFilter(this);
}

void Guide::watch(ChildScreen& screen) {
    if (screen_)
        screen_->disconnect(this);
    screen_ = &screen;
    connect(&screen, &ChildScreen::gestured, this, [this](const QPolygonF& way) {
        pause_.stop();
        hand_->perform(way, preferences_.isOn(animationsSetting));
    });
    connect(&screen, &ChildScreen::did, this, [this](const QString& task) {
        if (!preferences_.value(knownTaskKey(task)).toBool())
            preferences_.set(knownTaskKey(task), true);
        waitAnew();
    });
    waitAnew();
}

bool Guide::isNew() const {
    return screen_ && !preferences_.value(knownTaskKey(screen_->task())).toBool();
}

void Guide::waitAnew() {
    hand_->hide();
    pause_.start(isNew() ? firstTimeMs : longPauseMs);
}

// A press is a sign of life, and after a change of size the hand points at the wrong place.
bool Guide::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::KeyPress ||
        (type == QEvent::Resize && watched == &window_))
        waitAnew();
    return false;
}

} // namespace puzzlebox
