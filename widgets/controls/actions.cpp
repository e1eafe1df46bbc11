#include "widgets/controls/actions.h"

#include <QRegularExpression>

namespace puzzlebox {

QAction* makeAction(QObject* owner, const QString& text, const QString& icon, const QKeySequence& shortcut,
                    const std::function<void()>& run) {
    auto* action = new QAction(text, owner);
    setIconName(action, icon);
    action->setShortcut(shortcut);
    if (run)
        QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

void setIconName(QAction* action, const QString& icon) {
    action->setProperty("iconName", icon);
}

QString iconName(const QAction* action) {
    return action->property("iconName").toString();
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

QString withoutMnemonic(QString title) {
    static const QRegularExpression bracketedKey(R"(\(&?[A-Z]\)(?=…?$))");
    return title.remove(bracketedKey);
}

} // namespace puzzlebox
