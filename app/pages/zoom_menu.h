#pragma once

class QAction;

namespace puzzlebox {

class BoardView;

/// The View menu's submenu for a board's size.
QAction* makeZoomMenu(BoardView& board);

} // namespace puzzlebox
