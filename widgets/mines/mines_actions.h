#pragma once

#include "widgets/board/commands.h"
#include "widgets/controls/preferences.h"

#include <QCoreApplication>

namespace puzzlebox::mines {

inline constexpr Switch questionMarksSetting{"mines/questionMarks", false};
inline constexpr Switch clickChordsSetting{"mines/clickChords", true};
inline constexpr Switch minesAtOnceSetting{"mines/showMinesAtOnce", false};

/// The game's menu entries, buttons and settings. Its view makes them work; Help and Settings only list them.
struct MinesActions {
    Q_DECLARE_TR_FUNCTIONS(MinesActions)

public:
    MinesActions(Preferences& preferences, QWidget* owner);

    QAction* hint;
    QAction* odds;
    QAction* showMines;
    QAction* flagMode; ///< Checked while a left click flags.
    QMenu* lessons;    ///< The view fills it.

    Commands commands;
};

} // namespace puzzlebox::mines
