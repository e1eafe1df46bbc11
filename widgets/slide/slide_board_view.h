#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/slide/solver/mover.h"
#include "widgets/board/board_view.h"
#include "widgets/paint/slide/slide_painter.h"

#include <QElapsedTimer>
#include <map>

namespace puzzlebox::slide {

class SlideBoardView final : public BoardView {
    Q_OBJECT

public:
    explicit SlideBoardView(const ViewContext& context);

    const SlideGame& game() const { return session().gameAs<SlideGame>(); }
    /// Marks the tiles that are not home, until the next move.
    void markStrays();
    /// Lights the tile to move next and, in a lesson, the tile that it is about and where that is heading.
    void showAdvice(const std::optional<Advice>& advice);
    /// The coach names tiles by their numbers, so those are on while it speaks.
    void setCoached(bool coached);
    void setCelebrates(bool celebrates) { celebrates_ = celebrates; }
    /// Where a tile's corner is drawn now, in cells.
    QPointF shownPlaceOf(int tile) const;
    /// Whether the tiles on screen are the finished ones for this board and size.
    bool hasSharpTiles() const { return sheet_.style == wantedStyle(); }
    /// Whether the tiles have numbers that the player did not ask for, because some look alike.
    bool forcesNumbers() const { return sheet_.numbersForced; }
    /// Null until the tiles are first cut.
    const QImage& wholePicture() const { return sheet_.picture; }

signals:
    void tilesCut();

private:
    struct Drag {
        int cell;
        QPointF from;
        quint64 pressedAt;
        double share = 0; ///< How far the run has been pulled into the gap.
        bool isClick = true;
    };

    void leaveEvent(QEvent* /*event*/) override { hovering_.reset(); }
    bool event(QEvent* event) override;
    bool celebrates() const override { return celebrates_; }
    CellRange cellRange() const override;
    QRectF playerArea() const override;
    QColor ground() const override;
    QRegion opaqueRegion() const override;
    void paintBoard(QPainter& painter, const QRectF& board) override;
    void gameLoaded() override;
    void gameChanged(const Change& change) override;
    void dropInput() override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;

    TileStyle wantedStyle() const;
    void requestTiles();
    QPointF placeOf(int cell) const;
    QPointF towardsGap(int cell) const;
    void holdTilesWhereShown();
    void glide();
    /// The cells that moving tiles cross.
    QRectF movingArea() const;
    void updateMovingTiles();
    void paintAdvice(QPainter& painter, const QRectF& board) const;
    void hoverTo(QPointF point);

    Worker cutter_{"tiles"};
    TileSheet sheet_;
    std::vector<int> cellOfTile_;
    std::map<int, QPointF> movingFrom_; ///< By tile. The state moves at once; the picture catches up.
    QVariantAnimation glide_;
    QElapsedTimer sinceMove_;
    std::optional<Drag> drag_;
    std::optional<QPointF> hovering_;
    int heldGap_ = -1; ///< The cell in which the hovering pointer last had the gap.
    std::optional<Advice> advice_;
    QRectF advised_; ///< The cells that its marks cover.
    bool coached_ = false;
    bool celebrates_ = true;
    bool marksStrays_ = false;
};

/// Gives the board its words for a screen reader.
void addSpeech(SlideBoardView& view);

} // namespace puzzlebox::slide
