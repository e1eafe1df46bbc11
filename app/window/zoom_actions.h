#pragma once

#include <QList>

class QAction;

namespace puzzlebox {

class BoardView;

/// The View menu's entries for a board's size.
QList<QAction*> makeZoomActions(BoardView& board);

} // namespace puzzlebox
