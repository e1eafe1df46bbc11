#pragma once

#include "widgets/parts/preferences.h"

namespace puzzlebox {

inline constexpr Switch tileNumbersSetting{"slide/numbers", true};
inline constexpr Switch keysMoveGapSetting{"slide/keysMoveGap", false};

} // namespace puzzlebox
