#pragma once

#include "widgets/board/commands.h"
#include "widgets/controls/preferences.h"

#include <QCoreApplication>

namespace puzzlebox::slide {

/// The game's menu entries, buttons and settings. Its view makes them work; Help and Settings only list them.
struct SlideActions {
    Q_DECLARE_TR_FUNCTIONS(SlideActions)

public:
    SlideActions(Preferences& preferences, QWidget* owner);

    QAction* check;
    QAction* hint;
    QAction* teach;
    QAction* solve;
    QAction* numbers;
    QAction* gallery;
    QAction* photo;

    Commands commands;
};

} // namespace puzzlebox::slide
