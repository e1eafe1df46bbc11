#pragma once

#include "widgets/board/commands.h"
#include "widgets/controls/preferences.h"

#include <QCoreApplication>

namespace puzzlebox::maze {

/// The game's menu entries, buttons and settings. Its view makes them work; Help and Settings only list them.
struct MazeActions {
    Q_DECLARE_TR_FUNCTIONS(MazeActions)

public:
    MazeActions(Preferences& preferences, QWidget* owner);

    QAction* hint;
    QAction* wait;
    QAction* solution;
    QAction* building;
    QAction* solving;
    QAction* child;
    QAction* journey;
    QAction* map;

    Commands commands;
};

} // namespace puzzlebox::maze
