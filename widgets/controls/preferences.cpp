#include "widgets/controls/preferences.h"

#include <QActionGroup>
#include <QMenu>

namespace puzzlebox {

void Preferences::set(const QString& key, const QVariant& value) {
    if (values_.value(key) == value)
        return;
    if (value.isValid())
        values_.insert(key, value);
    else
        values_.remove(key);
    emit changed(key);
}

QAction* Preferences::action(Switch setting, const QString& title, QObject* parent) {
    auto* action = new QAction(title, parent);
    action->setCheckable(true);
    action->setChecked(isOn(setting));
    connect(action, &QAction::triggered, this, [=, this](bool on) { set(setting.key, on); });
    connect(this, &Preferences::changed, action, [=, this] { action->setChecked(isOn(setting)); });
    return action;
}

QAction* Preferences::menu(Pick setting, const QString& title, const std::vector<Choice>& choices,
                           QWidget* parent) {
    auto* menu = new QMenu(title, parent);
    auto* group = new QActionGroup(menu);
    for (const Choice& choice : choices) {
        QAction* action = group->addAction(choice.title);
        action->setCheckable(true);
        action->setChecked(picked(setting) == choice.key);
        connect(action, &QAction::triggered, this, [=, this] { set(setting.key, choice.key); });
        connect(this, &Preferences::changed, action,
                [=, this] { action->setChecked(picked(setting) == choice.key); });
    }
    menu->addActions(group->actions());
    return menu->menuAction();
}

} // namespace puzzlebox
