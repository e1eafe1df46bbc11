#include "app/dialogs/settings_dialog.h"

#include "app/games/catalog.h"
#include "app/translations/language.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"
#include "widgets/controls/preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QWidgetAction>

namespace puzzlebox {
namespace {

void addControl(QFormLayout& form, QAction* setting) {
    if (auto* own = qobject_cast<QWidgetAction*>(setting)) {
        form.addRow(setting->text(), own->requestWidget(form.parentWidget()));
        return;
    }
    if (const QMenu* menu = setting->menu()) {
        auto* box = new QComboBox;
        for (const QAction* choice : menu->actions()) {
            box->addItem(choice->text());
            if (choice->isChecked())
                box->setCurrentIndex(box->count() - 1);
        }
        QObject::connect(box, &QComboBox::activated, menu,
                         [menu](int index) { menu->actions()[index]->trigger(); });
        form.addRow(setting->text(), box);
        return;
    }
    auto* button = new QCheckBox(setting->text());
    button->setChecked(setting->isChecked());
    QObject::connect(button, &QAbstractButton::clicked, setting, &QAction::trigger);
    form.addRow(button);
}

QWidget* makeGroup(const QString& title, const QList<QAction*>& actions) {
    auto* card = new Card;
    card->setAccessibleName(title);
    auto* form = new QFormLayout(card);
    form->setContentsMargins(18, 14, 18, 16);
    form->setSpacing(8);
    form->addRow(new Label(title, Label::Tone::Strong));
    for (QAction* action : actions)

        addControl(*form, action);
    return card;
}

} // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));
    std::vector<Choice> spoken = languages();
    spoken.insert(spoken.begin(), {"system", tr("System")});
    auto* groups = new QWidget;
    auto* grid = new QGridLayout(groups);
    grid->setContentsMargins({});
    grid->setSpacing(12);
    grid->addWidget(
        makeGroup(tr("General"), {preferences.menu(languageSetting, tr("Language"), spoken, this),
                                  preferences.menu(themeSetting, tr("Theme"), themeChoices(), this),
                                  preferences.action(animationsSetting, tr("Animations"), this)}),
        0, 0);
    for (const GameModule* module : catalog()) {
        const Commands own = module->commands(preferences, this);
        grid->addWidget(makeGroup(module->rules().title(), own.settings), grid->count() / 2,
                        grid->count() % 2);
    }

    QScrollArea* scroller = makeScroller(groups);
    auto* buttons = makeCloseButton(*this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);
    layout->addWidget(scroller);
    layout->addWidget(buttons);
    resizeOnScreen(*this, (groups->sizeHint() + QSize(48, 48 + buttons->sizeHint().height())));
}

} // namespace puzzlebox
