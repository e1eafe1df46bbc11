#pragma once

#include <QAction>

namespace puzzlebox {

/// A game's own actions, by where the window puts them.
struct Commands {
    QList<QAction*> bar; ///< Buttons above the board. Each belongs in a menu too.
    QList<QAction*> level;
    QList<QAction*> edit;
    QList<QAction*> copy; ///< What else of a game can go on the clipboard.
    QList<QAction*> view;
    QList<QAction*> help;
    QList<QAction*> settings; ///< What is set once and then left alone. No menu has them.
};

} // namespace puzzlebox
