#pragma once

#include "widgets/board/commands.h"
#include "widgets/controls/preferences.h"

#include <QCoreApplication>

namespace puzzlebox::maze {

inline constexpr Pick lookSetting{"maze/look", "walls"};
inline constexpr Pick characterSetting{"maze/character", "rabbit"};
inline constexpr Switch keysRunSetting{"maze/keysRun", false};
inline constexpr Switch smallMapSetting{"maze/smallMap", true};
inline constexpr Switch journeyEnemiesSetting{"maze/journeyEnemies", true};
inline constexpr Switch journeyFogSetting{"maze/journeyFog", true};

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
    QAction* shapes;
    QAction* journey;
    QAction* map;
    QAction* characters;

    Commands commands;
};

} // namespace puzzlebox::maze
