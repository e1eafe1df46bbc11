#pragma once

#include "gamecore/base/worker.h"
#include "widgets/board/board_view.h"
#include "widgets/paint/slide/slide_painter.h"

#include <map>

namespace puzzlebox {

class SlideBoard final : public BoardView {
    Q_OBJECT

public:
    explicit SlideBoard(const ViewContext& context);

    /// Marks the tiles that are not home, until the next move.
    void markStrays();
    /// Where a tile's corner is drawn now, in cells.
    QPointF shownPlaceOf(int tile) const;
    /// Whether the tiles on screen are the finished ones for this board and size.
    bool hasSharpTiles() const { return sheet_.style == wantedStyle(); }

private:
    struct Drag {
        int cell;
        QPointF from;
        quint64 pressedAt;
        double share = 0; ///< How far the run has been pulled into the gap.
        bool isClick = true;
    };

    CellRange cellRange() const override;
    QRectF playerArea() const override;
    QColor ground() const override;
    void paintBoard(QPainter& painter, const QRectF& board) override;
    void gameLoaded() override;
    void gameChanged(const Change& change) override;
    void dropInput() override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;

    const slide::SlideGame& game() const { return session().gameAs<slide::SlideGame>(); }
    TileStyle wantedStyle() const;
    void requestTiles();
    QPointF placeOf(int cell) const;
    QPointF towardsGap(int cell) const;
    void holdTilesWhereShown();
    void glide();
    void updateMovingTiles();

    Worker cutter_;
    TileSheet sheet_;
    TileStyle requestedStyle_;
    std::vector<int> cellOfTile_;
    std::map<int, QPointF> movingFrom_; ///< By tile. The state moves at once; the picture catches up.
    QVariantAnimation glide_;
    std::optional<Drag> drag_;
    bool marksStrays_ = false;
};

} // namespace puzzlebox
