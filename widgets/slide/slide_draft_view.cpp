#include "widgets/slide/slide_draft_view.h"

#include "widgets/controls/appearance.h"
#include "widgets/paint/visible_cells.h"

namespace puzzlebox::slide {

SlideDraftView::SlideDraftView(Drafting& drafting) : DraftView(drafting) {
    load();
}

QColor SlideDraftView::ground() const {
    return currentTheme().tray;
}

// The last tiles stand in, scaled, while others are cut.
void SlideDraftView::paintDraft(QPainter& painter, const QRectF& board) {
    constexpr int mostPixels = 4096;
    const Size size = draft().size();
    const int side = qRound(viewport().cellSize() * devicePixelRatio());
    const TileStyle style{draft().picture(), size,
                          std::clamp(side, 1, mostPixels / std::max(size.columns, size.rows))};
    if (sheet_.style != style && !cutter_.isBusy())
        cutter_.run([style](const Job&) { return cutTiles(style); },
                    [this](TileSheet sheet) {
                        sheet_ = std::move(sheet);
                        update();
                    });
    if (sheet_.style.size != size || sheet_.style.picture != style.picture)
        return;
    for (int cell = 0; cell < size.cells(); ++cell)
        if (cell != draft().board().gap())
            paintTile(painter, sheet_, draft().board().tileAt(cell),
                      cellsRect(board, size, areaOf(size, cell)));
}

} // namespace puzzlebox::slide
