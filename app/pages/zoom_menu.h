#pragma once

class QAction;

namespace puzzlebox {

class BoardFrame;

/// The View menu's submenu for a board's size.
QAction* makeZoomMenu(BoardFrame& board);

} // namespace puzzlebox
