#pragma once

#include "widgets/controls/preferences.h"
#include "widgets/paint/slide/whole_picture.h"

namespace puzzlebox::slide {

inline constexpr Switch tileNumbersSetting{"slide/numbers", true};
inline constexpr Switch keysMoveGapSetting{"slide/keysMoveGap", false};
inline constexpr Switch slideOnHoverSetting{"slide/hover", false};
inline constexpr Pick tileColoursSetting{"slide/colours", "none"};

inline Bands pickedBands(const Preferences& preferences) {
    const QString picked = preferences.picked(tileColoursSetting);
    return picked == "rows" ? Bands::Rows : picked == "fringe" ? Bands::Fringe : Bands::None;
}

} // namespace puzzlebox::slide
