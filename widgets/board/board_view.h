#pragma once

#include "gamecore/play/session.h"
#include "widgets/board/celebration.h"
#include "widgets/board/viewport.h"

#include <QWidget>

class QScrollBar;

namespace puzzlebox {

class Preferences;

/// What a view is given.
struct ViewContext {
    Session& session;
    Preferences& preferences;
    bool isReplay = false; ///< The board is only watched: it takes no moves and shows no result.
    bool mayZoom = true;   ///< False for a small child, who could not undo it.
    bool isDrill = false;  ///< Its page judges the answer, so it offers no advice and shows no result.
};

/// What every board has: its card, zoom and pan, the pause cover and the celebration.
/// A subclass paints the game and turns input into moves. Its constructor ends with `loadGame()`.
class BoardView : public QWidget {
    Q_OBJECT

public:
    /// The room between the card's edge and the board.
    static constexpr int padding = 20;

    explicit BoardView(const ViewContext& context, QWidget* parent = nullptr);

    Session& session() const { return context_.session; }
    Preferences& preferences() const { return context_.preferences; }
    bool isReplay() const { return context_.isReplay; }
    bool isDrill() const { return context_.isDrill; }
    /// The board's size in cells.
    virtual QSizeF extent() const;
    const Viewport& viewport() const { return viewport_; }
    QRect cardRect() const;
    bool takesInput() const { return !isReplay() && session().takesMoves(); }

    void zoom(double factor);
    void showWholeBoard();
    /// A fixed size holds for this game's later boards too.
    void setCellSizeFixed(bool fixed);
    bool isCellSizeFixed() const;

signals:
    void cardMoved();

protected:
    void loadGame();
    /// Repaints an area given in cells.
    void updateArea(const QRectF& cells);
    /// Repaints numbered cells of a square grid.
    void updateCells(std::span<const int> cells);
    /// Pans to keep an area given in cells in sight.
    void follow(const QRectF& cells);
    void panBy(QPointF pixels);
    /// The cell of a square grid under a point of the widget, or -1.
    int cellAt(QPointF point) const;
    /// The pixels that are safely inside an area given in cells.
    QRect pixelsWithin(const QRectF& cells) const {
        return viewport_.toFrame(cells).toRect().adjusted(1, 1, -1, -1);
    }
    bool showsPoint(QPointF point) const { return clipRect().contains(point.toPoint()); }

    virtual CellRange cellRange() const = 0;
    /// Where the player is, in cells. A large board opens there.
    virtual QRectF playerArea() const = 0;
    virtual QColor ground() const;
    /// The drawing that pops up over the board at a win, if any.
    virtual QString victoryArt() const { return {}; }
    /// False where the win was not the player's.
    virtual bool celebrates() const { return true; }
    virtual bool usesMiddleButton() const { return false; }

    /// What `paintBoard` is sure to cover, in pixels. No ground is painted under it.
    virtual QRegion opaqueRegion() const { return {}; }
    /// The painter is clipped to what needs painting.
    virtual void paintBoard(QPainter& painter, const QRectF& board) = 0;
    virtual void gameLoaded() = 0;
    virtual void gameChanged(const Change& change) = 0;
    /// Releases will not arrive for what is held now: the focus left, or the game paused.
    virtual void dropInput() {}
    /// These come only while the board takes input. A double click is a press like any other.
    virtual void pointerPressed(const QMouseEvent& event) = 0;
    virtual void pointerMoved(const QMouseEvent& event) = 0;
    virtual void pointerReleased(const QMouseEvent& event) = 0;
    /// Returns whether the key meant anything.
    virtual bool keyPressed(const QKeyEvent& event) = 0;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) final;
    void mouseMoveEvent(QMouseEvent* event) final;
    void mouseReleaseEvent(QMouseEvent* event) final;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) final;

private:
    QString cellSizeKey() const;
    QRect clipRect() const;
    void zoomAt(double factor, QPointF anchor);
    bool pinch(QEvent* event);
    void viewportChanged();
    void showChange(const Change& change);
    void paintPauseCover(QPainter& painter) const;

    ViewContext context_;
    Viewport viewport_;
    QScrollBar* across_;
    QScrollBar* down_;
    Celebration celebration_;
    std::optional<QPointF> panningFrom_;
    Status shownStatus_ = Status::Playing;
    bool shownPaused_ = false;
};

} // namespace puzzlebox
