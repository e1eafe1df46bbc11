#pragma once

#include "widgets/parts/preferences.h"

namespace puzzlebox {

inline constexpr Switch questionMarksSetting{"mines/questionMarks", false};
inline constexpr Switch clickChordsSetting{"mines/clickChords", true};
inline constexpr Switch minesAtOnceSetting{"mines/showMinesAtOnce", false};

} // namespace puzzlebox
