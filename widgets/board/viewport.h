#pragma once

#include <QRectF>
#include <optional>

namespace puzzlebox {

/// How big a game's cells may be, in logical pixels.
struct CellRange {
    double readable = 16;             ///< A board whose cells would be smaller zooms in and pans instead.
    double largestFit = 96;           ///< A small board stops growing here.
    double largest = 160;             ///< Zooming stops here, or at the size that fits if that is larger.
    double zoomedIn = 1.5 * readable; ///< The size that such a board opens at.
};

/// Where a board lies in the frame that shows it. A cell is a whole number of device pixels where it can be.
class Viewport {
public:
    void setFrame(const QRectF& frame, double pixelRatio);
    /// `extent` is the board's size in cells.
    void setBoard(QSizeF extent, CellRange range);
    /// With no size, cells fit the frame if they are then readable.
    void setCellSize(std::optional<double> size);
    void showWholeBoard();
    /// What is under `anchor` stays there.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF pixels);
    /// Pans just enough to show that area, given in cells, and some room around it.
    void reveal(const QRectF& cells);

    QRectF frame() const { return frame_; }
    double cellSize() const;
    QRectF boardRect() const;
    /// How far the board can pan each way.
    QSizeF overflow() const;
    QPointF toCells(QPointF point) const { return (point - boardRect().topLeft()) / cellSize(); }
    QRectF toFrame(const QRectF& cells) const;

private:
    double fittingSize() const;
    double unsnappedSize() const;
    void keepInside();

    QRectF frame_{0, 0, 1, 1};
    double pixelRatio_ = 1;
    QSizeF extent_{1, 1};
    CellRange range_;
    std::optional<double> chosenSize_;
    QPointF centre_; ///< The point of the board, in cells, at the frame's centre.
};

} // namespace puzzlebox
