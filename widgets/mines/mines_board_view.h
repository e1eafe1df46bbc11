#pragma once

#include "gamecore/mines/game/buttons.h"
#include "widgets/board/board_view.h"
#include "widgets/paint/mines/faces.h"

#include <QTimer>

namespace puzzlebox::mines {

class MinesCoach;

class MinesBoardView final : public BoardView {
    Q_OBJECT

public:
    explicit MinesBoardView(const ViewContext& context);

    const MinesGame& game() const { return session().gameAs<MinesGame>(); }
    MinesCoach& coach() const { return *coach_; }
    /// Where the player last acted.
    int cursorCell() const { return cursor_; }
    Faces faces() const;
    /// A lost no-guess board keeps its other mines to itself, so that it can be tried again.
    bool hidesMines() const;
    void showMines();
    /// Frames the cell that a review speaks of, or with -1 none.
    void pointOut(int cell);

    /// Whether a left click flags instead of digging.
    void setFlagMode(bool on) { flagMode_ = on; }
    /// The cell that is lit under the pointer, or -1.
    int hoveredCell() const;
    std::vector<int> pressedCells() const;

private:
    CellRange cellRange() const override {
        return {.readable = 12, .largestFit = 64, .largest = 128, .zoomedIn = 24};
    }
    QRectF playerArea() const override;
    bool usesMiddleButton() const override { return true; }
    QRegion opaqueRegion() const override { return pixelsWithin({{}, extent()}); }
    void paintBoard(QPainter& painter, const QRectF& board) override;
    void gameLoaded() override;
    void gameChanged(const Change& change) override;
    void dropInput() override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;
    bool event(QEvent* event) override;
    void leaveEvent(QEvent* event) override;

    ButtonSettings buttonSettings() const;
    void updateMarks();
    void showAdvice();
    bool asksWith(const QMouseEvent& mouse);
    void handle(Pointer::Action action, QPointF position);
    void flagUnderFinger();
    void pointAt(int cell);
    void showCursorAt(int cell);

    MinesCoach* coach_;
    Buttons buttons_;
    QTimer longPress_;
    bool flagMode_ = false;
    bool asking_ = false; ///< The button that is down asked about a cell.
    bool minesAskedFor_ = false;
    bool isOver_ = false;
    bool marksAll_ = false;
    std::vector<int> marked_;
    int pointed_ = -1;
    int cursor_ = 0;
    bool showsCursor_ = false; ///< From the first key until the next click.
};

/// Gives the board its words for a screen reader.
void addSpeech(MinesBoardView& view);

} // namespace puzzlebox::mines
