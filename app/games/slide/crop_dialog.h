#pragma once

#include "gamecore/base/grid.h"

#include <QDialog>
#include <QImage>

namespace puzzlebox::slide {

/// A photo under a frame of the board's shape, which the player drags and zooms.
class CropFrame final : public QWidget {
    Q_OBJECT

public:
    static constexpr double mostZoom = 6;

    CropFrame(QImage photo, Size board);

    /// In the photo's pixels.
    QRectF part() const { return part_; }
    /// 1 where the frame is as large as it can be.
    double zoom() const { return largest_.width() / part_.width(); }
    void setZoom(double zoom) { place(part_.center(), zoom); }
    /// Where a part of the photo is in the widget.
    QRectF shown(const QRectF& part) const { return toWidget().mapRect(part); }

    QSize sizeHint() const override { return {640, 420}; }

signals:
    void zoomed();

private:
    QTransform toWidget() const;
    void place(QPointF centre, double zoom);
    /// The corner opposite the one that is under the point, if one is.
    std::optional<QPointF> anchorFor(QPointF point) const;
    void stretchTo(QPointF point);

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QImage photo_;
    QImage scaled_;
    Size board_;
    QSizeF largest_;
    QRectF part_;
    std::optional<QPointF> anchor_; ///< What stays put while a corner is dragged.
    QPointF grip_;                  ///< From the frame's centre to where it was pressed.
};

class CropDialog final : public QDialog {
    Q_OBJECT

public:
    CropDialog(const QImage& photo, Size board, QWidget* parent);

    QRectF part() const { return frame_->part(); }

private:
    CropFrame* frame_;
};

} // namespace puzzlebox::slide
