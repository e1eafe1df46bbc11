#include "widgets/maze/maze_actions.h"

#include "widgets/controls/actions.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/characters.h"

#include <QMenu>

namespace puzzlebox::maze {
namespace {

QAction* makeCharacterMenu(Preferences& preferences, QWidget* owner) {
    std::vector<Choice> pairs;
    for (const Characters& pair : allCharacters())
        pairs.push_back({pair.key, pair.title, {}});
    QAction* characters = preferences.menu(characterSetting, MazeActions::tr("C&haracter"), pairs, owner);
    // A child chooses by the picture. Drawing them can wait until the menu opens.
    const auto draw = [menu = characters->menu()] {
        const QList<QAction*> entries = menu->actions();
        for (auto entry = entries.begin(); const Characters& pair : allCharacters())
            (*entry++)->setIcon(pair.hero.isEmpty() ? QPixmap()
                                                    : QPixmap::fromImage(renderArt(pair.hero, {64, 64})));
    };
    QObject::connect(characters->menu(), &QMenu::aboutToShow, owner, draw, Qt::SingleShotConnection);
    return characters;
}

} // namespace

MazeActions::MazeActions(Preferences& preferences, QWidget* owner)
    : hint(makeAction(owner, tr("&Hint"), "hint", Qt::Key_H)), wait(makeAction(owner, tr("&Wait"), "wait")),
      solution(makeAction(owner, tr("Show the &Solution"), {}, Qt::CTRL | Qt::Key_H)),
      building(makeAction(owner, tr("Being &Built"))), solving(makeAction(owner, tr("Being &Solved"))),
      shapes(makeAction(owner, tr("&Kind of Maze…"))),
      journey(makeAction(owner, tr("&Journey"), {}, Qt::CTRL | Qt::Key_J)),
      map(makeAction(owner, tr("Journey &Map…"), "map", Qt::CTRL | Qt::Key_M)),
      characters(makeCharacterMenu(preferences, owner)) {
    wait->setToolTip(tr("Wait a step (Space)"));
    solution->setCheckable(true);
    map->setIconText(tr("Journey"));
    auto* watch = new QMenu(tr("&Watch It"), owner);
    watch->addActions({building, solving});
    commands = {
        .bar = {map, wait, hint},
        .level = {shapes, makeSeparator(owner), journey, map},
        .edit = {wait},
        .view = {characters},
        .help = {hint, solution, watch->menuAction()},
        .settings = {preferences.menu(lookSetting, tr("Walls"),
                                      {{"walls", tr("Thin lines")}, {"blocks", tr("Solid blocks")}}, owner),
                     preferences.action(smallMapSetting, tr("Show a small map of a large maze"), owner),
                     preferences.action(keysRunSetting, tr("A key runs to the next junction"), owner)}};
}

} // namespace puzzlebox::maze
