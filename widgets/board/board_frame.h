#pragma once

#include "widgets/board/viewport.h"

#include <QWidget>

class QScrollBar;

namespace puzzlebox {

/// The card that a board lies on, in play or in the editor, with its zoom and pan.
/// A subclass paints the board, and gets the input that is not for those.
class BoardFrame : public QWidget {
    Q_OBJECT

public:
    /// The room between the card's edge and the board.
    static constexpr int padding = 20;

    explicit BoardFrame(QWidget* parent = nullptr);

    const Viewport& viewport() const { return viewport_; }
    QRect cardRect() const;
    virtual bool takesInput() const { return true; }

    void zoom(double factor);
    void showWholeBoard();

signals:
    void cardMoved();

protected:
    /// Whoever changes it then calls `viewportChanged`.
    Viewport& ownViewport() { return viewport_; }
    void viewportChanged();
    virtual void zoomAt(double factor, QPointF anchor);
    QRect clipRect() const;
    /// Repaints an area given in cells.
    void updateArea(const QRectF& cells);
    /// Pans to keep an area given in cells in sight.
    void follow(const QRectF& cells);
    void panBy(QPointF pixels);
    /// The pixels that are safely inside an area given in cells.
    QRect pixelsWithin(const QRectF& cells) const {
        return viewport_.toFrame(cells).toRect().adjusted(1, 1, -1, -1);
    }
    bool showsPoint(QPointF point) const { return clipRect().contains(point.toPoint()); }

    /// Where the player is, in cells. A large board opens there.
    virtual QRectF playerArea() const = 0;
    virtual QColor ground() const;
    /// What lies around the card.
    virtual QColor surround() const;
    virtual bool usesMiddleButton() const { return false; }
    /// Whether the board is kept from sight.
    virtual bool isCovered() const { return false; }

    /// What `paintBoard` is sure to cover, in pixels. No ground is painted under it.
    virtual QRegion opaqueRegion() const { return {}; }
    /// The painter is clipped to what needs painting.
    virtual void paintBoard(QPainter& painter, const QRectF& board) = 0;
    /// Over the board, or in its place while it is covered.
    virtual void paintOnTop(QPainter& /*painter*/) {}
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
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) final;
    void mouseReleaseEvent(QMouseEvent* event) final;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) final;

private:
    bool pinch(QEvent* event);

    Viewport viewport_;
    QScrollBar* across_;
    QScrollBar* down_;
    std::optional<QPointF> panningFrom_;
};

} // namespace puzzlebox
