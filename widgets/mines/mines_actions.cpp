#include "widgets/mines/mines_actions.h"

#include "widgets/controls/actions.h"

#include <QMenu>

namespace puzzlebox::mines {

MinesActions::MinesActions(Preferences& preferences, QWidget* owner)
    : hint(makeAction(owner, tr("&Hint"), "hint", Qt::Key_H)),
      odds(makeAction(owner, tr("&Odds"), "odds", Qt::Key_O)),
      showMines(makeAction(owner, tr("Show the &Mines"), "mines", Qt::Key_M)),
      flagMode(makeAction(owner, tr("Left Click &Flags"), {}, Qt::Key_X)),
      lessons(new QMenu(tr("&Lessons"), owner)) {
    hint->setAutoRepeat(false);
    odds->setAutoRepeat(false);
    odds->setCheckable(true);
    flagMode->setCheckable(true);
    showMines->setIconText(tr("Show the mines"));
    commands = {
        .bar = {odds, hint},
        .level = {lessons->menuAction()},
        .edit = {flagMode},
        .view = {showMines},
        .help = {hint, odds},
        .settings = {
            preferences.action(clickChordsSetting, tr("Click a number to open the cells around it"), owner),
            preferences.action(questionMarksSetting, tr("Question marks"), owner),
            preferences.action(minesAtOnceSetting, tr("Always show the mines after a loss"), owner)}};
}

} // namespace puzzlebox::mines
