#include "widgets/slide/slide_actions.h"

#include "widgets/controls/actions.h"
#include "widgets/slide/key_choice.h"

#include <QAction>

namespace puzzlebox::slide {

SlideActions::SlideActions(Preferences& preferences, QWidget* owner)
    : check(makeAction(owner, tr("Chec&k"), "check", Qt::Key_C)),
      hint(makeAction(owner, tr("&Hint"), "hint", Qt::Key_H)),
      teach(makeAction(owner, tr("&Teach Me"), {}, Qt::Key_T)),
      solve(makeAction(owner, tr("&Solve It for Me"), {}, Qt::SHIFT | Qt::Key_H)),
      numbers(makeAction(owner, tr("Plain &Numbers"))), gallery(makeAction(owner, tr("Choose a &Picture…"))),

      copyScramble(makeAction(owner, tr("&Scramble"), {}, QKeySequence::Copy)),
      copyOwnMoves(makeAction(owner, tr("&My Solution"), {}, Qt::CTRL | Qt::Key_M)),
      copyBestMoves(makeAction(owner, tr("&Best Solution"))),
      copyScrambleMoves(makeAction(owner, tr("Scramble &as Moves"))) {
    copyScramble->setToolTip(tr("Copy Scramble"));
    copyOwnMoves->setToolTip(tr("Copy My Solution"));
    for (QAction* toggle : {teach, solve}) {
        toggle->setCheckable(true);
        toggle->setAutoRepeat(false);
    }
    numbers->setCheckable(true);
    const Choice rows{"rows", tr("By row")};
    const Choice fringe{"fringe", tr("By fringe")};
    commands = {
        .bar = {check, hint},
        .level = {numbers, gallery},
        .copy = {copyScramble, copyScrambleMoves, copyOwnMoves, copyBestMoves},
        .view = {preferences.action(tileNumbersSetting, tr("N&umbers on Tiles"), owner)},
        .help = {check, hint, teach, solve},
        .settings = {preferences.menu(tileColoursSetting, tr("Tile colours"),
                                      {{"none", tr("None")}, rows, fringe}, owner),
                     preferences.menu(methodSetting, tr("Method to teach"), {rows, fringe}, owner),
                     preferences.action(keysMoveGapSetting, tr("Keys move the gap"), owner),
                     preferences.action(slideOnHoverSetting,
                                        tr("The gap follows the pointer, once it has touched it"), owner),
                     makeKeyChoice(preferences, owner)}};
}

} // namespace puzzlebox::slide
