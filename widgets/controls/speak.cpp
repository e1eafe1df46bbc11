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

} // namespace

// Qt 6.4 has no announcements, but a screen reader reads out an alert as it appears. This one has no size.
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
}

} // namespace puzzlebox
