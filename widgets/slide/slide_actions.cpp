#include "widgets/slide/slide_actions.h"

#include "widgets/controls/actions.h"
#include "widgets/slide/key_choice.h"

#include <QMenu>

namespace puzzlebox::slide {

SlideActions::SlideActions(Preferences& preferences, QWidget* owner)
    : check(makeAction(owner, tr("Chec&k"), "check", Qt::Key_C)),
      hint(makeAction(owner, tr("&Hint"), "hint", Qt::Key_H)),
      teach(makeAction(owner, tr("&Teach Me"), {}, Qt::Key_T)),
      solve(makeAction(owner, tr("&Solve It for Me"), {}, Qt::SHIFT | Qt::Key_H)),
      numbers(makeAction(owner, tr("Plain &Numbers"))), gallery(makeAction(owner, tr("Choose a &Picture…"))),
      photo(makeAction(owner, tr("&Add a Photo…"))),
      copyScramble(makeAction(owner, tr("Copy Scram&ble"), {}, QKeySequence::Copy)),
      copyOwnMoves(makeAction(owner, tr("&My Solution"), {}, Qt::CTRL | Qt::Key_M)),
      copyBestMoves(makeAction(owner, tr("&Best Solution"))),
      copyScrambleMoves(makeAction(owner, tr("&Scramble"))) {
    auto* moves = new QMenu(tr("Copy as &Moves"), owner);
    moves->addActions({copyOwnMoves, copyBestMoves, copyScrambleMoves});
    copyOwnMoves->setToolTip(tr("Copy My Solution"));
    for (QAction* toggle : {teach, solve}) {
        toggle->setCheckable(true);
        toggle->setAutoRepeat(false);
    }
    numbers->setCheckable(true);
    commands = {
        .bar = {check, hint},
        .level = {numbers, gallery, photo},
        .edit = {copyScramble, moves->menuAction(),
                 preferences.action(keysMoveGapSetting, tr("Keys Move the &Gap"), owner),
                 preferences.action(slideOnHoverSetting, tr("Slide on Ho&ver"), owner),
                 makeKeyChoice(preferences, owner)},
        .view = {preferences.action(tileNumbersSetting, tr("N&umbers on Tiles"), owner),
                 preferences.menu(
                     tileColoursSetting, tr("Tile &Colours"),
                     {{"none", tr("&None")}, {"rows", tr("By &Row")}, {"fringe", tr("By &Fringe")}}, owner)},
        .help = {check, hint, teach, solve,
                 preferences.menu(methodSetting, tr("&Method to Teach"),
                                  {{"rows", tr("By &Row")}, {"fringe", tr("By &Fringe")}}, owner)}};
}

} // namespace puzzlebox::slide
