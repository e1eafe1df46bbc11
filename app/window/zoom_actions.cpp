#include "app/window/zoom_actions.h"

#include "gamecore/base/text.h"
#include "widgets/board/board_view.h"
#include "widgets/parts/actions.h"

namespace puzzlebox {

QList<QAction*> makeZoomActions(BoardView& board) {
    constexpr double step = 1.25;
    QAction* in = makeAction(&board, Text::tr("Zoom &In"), {}, {}, [&board] { board.zoom(step); });
    in->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    QAction* out = makeAction(&board, Text::tr("Zoom &Out"), {}, Qt::CTRL | Qt::Key_Minus,
                              [&board] { board.zoom(1 / step); });
    QAction* whole = makeAction(&board, Text::tr("&Whole Board"), {}, Qt::CTRL | Qt::Key_0,
                                [&board] { board.showWholeBoard(); });
    QAction* fixed = makeAction(&board, Text::tr("&Keep This Cell Size"), {}, {},
                                [&board] { board.setCellSizeFixed(!board.isCellSizeFixed()); });
    fixed->setCheckable(true);
    fixed->setChecked(board.isCellSizeFixed());
    return {in, out, whole, fixed};
}

} // namespace puzzlebox
