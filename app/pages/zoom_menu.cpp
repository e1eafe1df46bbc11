#include "app/pages/zoom_menu.h"

#include "gamecore/base/text.h"
#include "widgets/board/board_view.h"
#include "widgets/controls/actions.h"

#include <QMenu>

namespace puzzlebox {

QAction* makeZoomMenu(BoardFrame& board) {
    constexpr double step = 1.25;
    QAction* in = makeAction(&board, Text::tr("Zoom &In"), {}, {}, [&board] { board.zoom(step); });
    in->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    QAction* out = makeAction(&board, Text::tr("Zoom &Out"), {}, Qt::CTRL | Qt::Key_Minus,
                              [&board] { board.zoom(1 / step); });
    QAction* whole = makeAction(&board, Text::tr("&Whole Board"), {}, Qt::CTRL | Qt::Key_0,
                                [&board] { board.showWholeBoard(); });
    auto* menu = new QMenu(Text::tr("&Zoom"), &board);
    menu->addActions({in, out, whole});
    if (auto* played = qobject_cast<BoardView*>(&board)) {
        QAction* fixed = makeAction(played, Text::tr("&Keep This Cell Size"), {}, {},
                                    [played] { played->setCellSizeFixed(!played->isCellSizeFixed()); });
        fixed->setCheckable(true);
        fixed->setChecked(played->isCellSizeFixed());
        menu->addAction(fixed);
        QObject::connect(whole, &QAction::triggered, played, [played] {
            if (played->isCellSizeFixed())
                played->setCellSizeFixed(true);
        });
    }
    return menu->menuAction();
}

} // namespace puzzlebox
