#pragma once

#include "app/window/workspace.h"

// Games of Minesweeper that were lost where there was a safe cell. Each makes a drill.
namespace puzzlebox::testing {

void writeLostReplays(const QString& folder, int count, Random& random);
void giveDrills(Player& player, int count, Random& random);

/// By way of Progress, which stays on screen if none is due.
void showDrills(Workspace& workspace);
void importReplays(Workspace& workspace, const QString& folder);

} // namespace puzzlebox::testing
