#include "app/pages/level_menu.h"

#include "app/dialogs/custom_dialog.h"
#include "gamecore/play/next_recipe.h"

#include <QActionGroup>

namespace puzzlebox {
namespace {

/// With a key to press. Chinese menus add theirs in brackets.
QString menuTitleOf(const Option& option) {
    return option.title.front().script() == QChar::Script_Latin
               ? '&' + option.title
               : option.title + "(&" + option.key.front().toUpper() + ')';
}

} // namespace

LevelMenu::LevelMenu(const GameModule& module, Session& session, const Preferences& preferences,
                     const QList<QAction*>& extras, QWidget* parent)
    : QMenu(parent), module_(module), session_(session), preferences_(preferences) {
    addLevels();
    for (const Option& option : module.rules().options())
        if (option.place == Option::Place::LevelMenu)
            addChoices(option);
    addSeparator();
    addActions(extras);
    addSeparator();
    addAction(tr("&Custom…"), this, &LevelMenu::openCustomDialog);
}

void LevelMenu::addLevels() {
    for (const Level& level : module_.rules().levelsAndPresets()) {
        const auto recipe = [this, level] { return atLevel(module_.rules(), session_.recipe(), level); };
        addCheckable(*this, level.title, recipe, [=, this] {
            return module_.rules().category(recipe()).key == module_.rules().category(session_.recipe()).key;
        });
        // With Alt, since a bare digit lies next to WASD.
        actions().back()->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + actions().size()));
    }
}

void LevelMenu::addChoices(const Option& option) {
    addSeparator();
    // A few choices are quicker to reach in the menu itself.
    QMenu* menu = option.choices.size() <= 3 ? this : addMenu(menuTitleOf(option));
    for (const Choice& choice : option.choices) {
        const auto recipe = [this, key = option.key, displaced = option.displaces, value = choice.key] {
            Recipe next = nextRecipe(module_.rules(), session_.recipe());
            next.options.remove(displaced);
            next.options[key] = value;
            return next;
        };
        addCheckable(*menu, choice.title, recipe, [=, this] {
            // What the recipe leaves open, the board can tell.
            const QString shown =
                module_.rules().recipeOf(session_.game()).text(option.key, option.choices.front().key);
            return session_.recipe().text(option.key, shown) == choice.key;
        });
    }
}

void LevelMenu::addCheckable(QMenu& menu, const QString& title, const std::function<Recipe()>& recipe,
                             const std::function<bool()>& isCurrent) {
    QAction* action = menu.addAction(title);
    action->setCheckable(true);
    // A group of its own only makes the mark round. The mark follows the board, since a choice can fail.
    (new QActionGroup(action))->addAction(action);
    const auto mark = [=] { action->setChecked(isCurrent()); };
    connect(action, &QAction::triggered, this, [=, this] {
        emit recipeChosen(recipe());
        mark();
    });
    connect(&session_, &Session::loaded, action, mark);
    mark();
}

void LevelMenu::openCustomDialog() {
    auto* dialog = new CustomDialog(module_, nextRecipe(module_.rules(), session_.recipe()), preferences_,
                                    parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { emit recipeChosen(dialog->recipe()); });
    connect(dialog, &CustomDialog::blankChosen, this, &LevelMenu::blankChosen);
    dialog->open();
}

} // namespace puzzlebox
