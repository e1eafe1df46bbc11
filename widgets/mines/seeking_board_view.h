#pragma once

#include "gamecore/mines/game/seeking.h"
#include "widgets/board/board_view.h"

namespace puzzlebox::mines {

/// Hide-and-seek. There is one thing to do, with any button: look behind something.
class SeekingBoardView final : public BoardView {
    Q_OBJECT

public:
    explicit SeekingBoardView(const ViewContext& context);

    const MinesGame& game() const { return session().gameAs<MinesGame>(); }
    int cursorCell() const { return cursor_; }
    /// Frames the cells that a number counts, until the next move.
    void showClue(std::optional<int> clue);

private:
    CellRange cellRange() const override { return {26, 260, 260}; }
    QRectF playerArea() const override;
    QColor ground() const override;
    QString victoryArt() const override;
    void paintBoard(QPainter& painter, const QRectF& board) override;
    void gameLoaded() override;
    void gameChanged(const Change& change) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& /*event*/) override {}
    bool keyPressed(const QKeyEvent& event) override;

    void lookAt(int cell);
    void paintCell(QPainter& painter, int cell, const QRectF& place) const;
    void paintClue(QPainter& painter, int clue, const QRectF& board) const;

    int cursor_ = 0;
    bool showsCursor_ = false;
    int hovered_ = -1;
    int lastFound_ = -1;
    std::optional<int> clue_;
    QVariantAnimation popUp_;
};

} // namespace puzzlebox::mines
