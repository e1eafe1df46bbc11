#pragma once

#include "gamecore/mines/game/mines_game.h"

/// What one number at a time tells a child in hide-and-seek, where every flag is a friend who was found.
namespace puzzlebox::mines {

/// An open cell whose number alone says what is in that covered one.
std::optional<int> clueAbout(const Field& field, int cell);

struct Lead {
    int cell = 0;
    std::optional<int> clue; ///< None on a board that single numbers do not solve.
};

/// Where to look next: at a friend if a number shows one, and otherwise where a number rules one out.
/// None once the game is won.
std::optional<Lead> nextLead(const MinesGame& game);

/// How many of the friends around an open cell are still hidden.
int stillHiddenAround(const Field& field, int cell);

} // namespace puzzlebox::mines
