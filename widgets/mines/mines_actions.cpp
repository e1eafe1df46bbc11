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
    commands = {.bar = {odds, hint},
                .level = {lessons->menuAction()},
                .edit = {flagMode,
                         preferences.action(minesAtOnceSetting, tr("Always Show Mines After a &Loss"), owner),
                         preferences.action(questionMarksSetting, tr("&Question Marks"), owner),
                         preferences.action(clickChordsSetting,
                                            tr("Click a &Number to Open the Cells Around It"), owner)},
                .view = {showMines},
                .help = {hint, odds, lessons->menuAction()}};
}

} // namespace puzzlebox::mines
