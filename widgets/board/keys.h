#pragma once

#include "gamecore/base/grid.h"

#include <optional>

class QKeyEvent;

namespace puzzlebox {

/// The step that an arrow or a WASD key asks for. WASD goes by place, so it works on any keyboard layout.
std::optional<Point> directionOf(const QKeyEvent& event);

/// The same for Q, E, Z and C, which lie around WASD, and for the corners of the keypad.
std::optional<Point> diagonalOf(const QKeyEvent& event);

/// Whether it is the F key, by its letter or by its place.
bool isFlagKey(const QKeyEvent& event);

} // namespace puzzlebox
