#pragma once

#include "gamecore/play/session.h"
#include "widgets/board/board_frame.h"
#include "widgets/board/celebration.h"

namespace puzzlebox {

class Preferences;

/// What a view is given.
struct ViewContext {
    Session& session;
    Preferences& preferences;
    bool isReplay = false; ///< The board is only watched: it takes no moves and shows no result.
    bool forChild = false; ///< It forgives a shaky hand, and has no zoom, which a child could not undo.
    bool isDrill = false;  ///< Its page judges the answer, so it offers no advice and shows no result.
};

/// What every board in play has beyond its frame: the session, the pause cover and the celebration.
/// A subclass paints the game and turns input into moves. Its constructor ends with `loadGame()`.
class BoardView : public BoardFrame {
    Q_OBJECT

public:
    explicit BoardView(const ViewContext& context, QWidget* parent = nullptr);

    Session& session() const { return context_.session; }
    Preferences& preferences() const { return context_.preferences; }
    bool isReplay() const { return context_.isReplay; }
    bool isDrill() const { return context_.isDrill; }
    bool isForChild() const { return context_.forChild; }
    /// The board's size in cells.
    virtual QSizeF extent() const;
    bool takesInput() const final { return !isReplay() && session().takesMoves(); }

    /// A fixed size holds for this game's later boards too.
    void setCellSizeFixed(bool fixed);
    bool isCellSizeFixed() const;

protected:
    void loadGame();
    /// Repaints numbered cells of a square grid.
    void updateCells(std::span<const int> cells);
    /// The cell of a square grid under a point of the widget, or -1.
    int cellAt(QPointF point) const;

    virtual CellRange cellRange() const = 0;
    /// The drawing that pops up over the board at a win, if any.
    virtual QString victoryArt() const { return {}; }
    /// False where the win was not the player's.
    virtual bool celebrates() const { return true; }
    virtual void gameLoaded() = 0;
    virtual void gameChanged(const Change& change) = 0;

private:
    QString cellSizeKey() const;
    void zoomAt(double factor, QPointF anchor) final;
    bool isCovered() const final { return session().isPaused(); }
    QColor surround() const override;
    void paintOnTop(QPainter& painter) final;
    void mousePressEvent(QMouseEvent* event) final;
    void showChange(const Change& change);
    void paintPauseCover(QPainter& painter) const;

    ViewContext context_;
    Celebration celebration_;
    Status shownStatus_ = Status::Playing;
    bool shownPaused_ = false;
};

} // namespace puzzlebox
