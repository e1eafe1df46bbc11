#include "tests/support/shown_maze.h"

namespace puzzlebox::testing {

Playthrough playthroughOf(const maze::Maze& maze, const Recipe& recipe) {
    return {&maze::rules(), recipe, Origin::Fresh, History(gameOn(maze).restarted())};
}

void ShownMaze::press(std::initializer_list<Qt::Key> keys) const {
    for (const Qt::Key key : keys)
        QTest::keyClick(board(), key);
}

void ShownMaze::trigger(const QString& title) const {
    for (QAction* action : view.findChildren<QAction*>())
        if (action->text().remove('&') == title)
            return action->trigger();
    QFAIL(qPrintable("No action is called " + title));
}

} // namespace puzzlebox::testing
