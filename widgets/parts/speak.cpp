#include "widgets/parts/speak.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace puzzlebox {
namespace {

constexpr const char* heraldName = "herald";

QAccessibleInterface* makeAlert(const QString& /*className*/, QObject* object) {
    return object->objectName() == heraldName
               ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::AlertMessage)
               : nullptr;
}

} // namespace

// Qt 6.4 has no announcements, but a screen reader reads out an alert as it appears. This one has no size.
void speak(QWidget& source, const QString& words) {
    if (!QAccessible::isActive())
        return;
    QAccessible::installFactory(makeAlert);
    auto* herald = source.findChild<QWidget*>(heraldName, Qt::FindDirectChildrenOnly);
    if (herald == nullptr) {
        herald = new QWidget;
        herald->setObjectName(heraldName);
        herald->setParent(&source);
        herald->resize(0, 0);
    }
    if (herald->accessibleName() == words)
        return;
    herald->hide();
    herald->setAccessibleName(words);
    herald->show();
}

} // namespace puzzlebox
