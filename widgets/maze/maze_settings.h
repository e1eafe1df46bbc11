#pragma once

#include "widgets/controls/preferences.h"

namespace puzzlebox::maze {

inline constexpr Pick lookSetting{"maze/look", "walls"};
inline constexpr Pick characterSetting{"maze/character", "rabbit"};
inline constexpr Switch keysRunSetting{"maze/keysRun", false};
inline constexpr Switch smallMapSetting{"maze/smallMap", true};
inline constexpr Switch journeyEnemiesSetting{"maze/journeyEnemies", true};
inline constexpr Switch journeyFogSetting{"maze/journeyFog", true};

} // namespace puzzlebox::maze
