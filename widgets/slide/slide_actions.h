#pragma once

#include "widgets/board/commands.h"
#include "widgets/controls/preferences.h"
#include "widgets/paint/slide/whole_picture.h"

#include <QCoreApplication>

namespace puzzlebox::slide {

inline constexpr Switch tileNumbersSetting{"slide/numbers", true};
inline constexpr Switch keysMoveGapSetting{"slide/keysMoveGap", false};
inline constexpr Switch slideOnHoverSetting{"slide/hover", false};
inline constexpr Pick tileColoursSetting{"slide/colours", "none"};
inline constexpr Pick methodSetting{"slide/method", "rows"};

inline Bands pickedBands(const Preferences& preferences) {
    const QString picked = preferences.picked(tileColoursSetting);
    return picked == "rows" ? Bands::Rows : picked == "fringe" ? Bands::Fringe : Bands::None;
}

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

    QAction* copyScramble;
    QAction* copyOwnMoves;
    QAction* copyBestMoves;
    QAction* copyScrambleMoves;

    Commands commands;
};

} // namespace puzzlebox::slide
