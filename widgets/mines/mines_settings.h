#pragma once

#include "widgets/controls/preferences.h"

namespace puzzlebox::mines {

inline constexpr Switch questionMarksSetting{"mines/questionMarks", false};
inline constexpr Switch clickChordsSetting{"mines/clickChords", true};
inline constexpr Switch minesAtOnceSetting{"mines/showMinesAtOnce", false};

} // namespace puzzlebox::mines
