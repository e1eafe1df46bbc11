#pragma once

#include "app/games/maze/journey.h"
#include "widgets/maze/maze_view.h"

namespace puzzlebox::maze {

/// Lets the view's Child Mode action put a ChildWindow in the place of the view's window, until it is left.
void offerChildMode(MazeView& view, const ViewContext& context, Player& player, const Journey& journey);

} // namespace puzzlebox::maze
