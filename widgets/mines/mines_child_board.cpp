#include "widgets/mines/mines_child_board.h"

#include "widgets/paint/art.h"
#include "widgets/paint/mines/hiding_painter.h"
#include "widgets/paint/playroom.h"
#include "widgets/paint/visible_cells.h"

namespace puzzlebox::mines {

void MinesChildBoard::showWay() {
    const std::optional<Lead> lead = nextLead(view_.game());
    if (!lead)
        return;
    view_.session().helped(Help::Hint);
    view_.showClue(lead->clue);
    emit wayShown(QPolygonF({view_.viewport().toFrame(areaOf(view_.game().size(), lead->cell)).center()}));
}

void MinesChildBoard::paintAside(QPainter& painter, const QRectF& area) const {
    constexpr int mostShown = 100;
    const MinesGame& game = view_.game();
    const int shown = std::min(game.mineCount(), mostShown);
    int found = shown - game.minesLeft();
    for (const QRectF& box : boxesIn(area, shown)) {
        painter.setOpacity(found-- > 0 ? 1 : 0.25);
        paintArt(painter, artOfHider(game.hider()), box.toRect());
    }
}

} // namespace puzzlebox::mines
