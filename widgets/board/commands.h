#pragma once

#include <QAction>

namespace puzzlebox {

/// A game's own actions, by where the window puts them.
struct Commands {
    QList<QAction*> bar; ///< Buttons above the board. Each belongs in a menu too.
    QList<QAction*> level;
    QList<QAction*> edit;
    QList<QAction*> view;
    QList<QAction*> help;
};

} // namespace puzzlebox
