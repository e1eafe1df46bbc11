#include "widgets/controls/speak.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace puzzlebox {
namespace {

constexpr const char* alertName = "alert";

QAccessibleInterface* makeAlert(const QString& /*className*/, QObject* object) {
    return object->objectName() == alertName
               ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::AlertMessage)
               : nullptr;
}

/// Windows and macOS ignore an alert that appears, and a new name. They need an announcement.
void announce([[maybe_unused]] QAccessibleInterface& source, [[maybe_unused]] const QString& words) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && (defined(Q_OS_WIN) || defined(Q_OS_MACOS))
    QAccessibleAnnouncementEvent event(&source, words);
    QAccessible::updateAccessibility(&event);
#endif
}

} // namespace

// On Linux a screen reader of any age reads out an alert as it appears. This one has no size.
void speak(QWidget& source, const QString& words) {
    if (!QAccessible::isActive())
        return;
    QAccessible::installFactory(makeAlert);
    auto* alert = source.findChild<QWidget*>(alertName, Qt::FindDirectChildrenOnly);
    if (alert == nullptr) {
        alert = new QWidget;
        alert->setObjectName(alertName);
        alert->setParent(&source);
        alert->resize(0, 0);
    }
    if (alert->accessibleName() == words)
        return;
    alert->hide();
    alert->setAccessibleName(words);
    alert->show();
    announce(*QAccessible::queryAccessibleInterface(source.window()), words);
}

void speakNewName(QAccessibleInterface& focused) {
    QAccessibleEvent event(&focused, QAccessible::NameChanged);
    QAccessible::updateAccessibility(&event);
    announce(focused, focused.text(QAccessible::Name));
}

} // namespace puzzlebox
