#include "widgets/board/viewport.h"

#include <algorithm>
#include <cmath>

namespace puzzlebox {
namespace {

// A chosen size that stands for "whatever fits", however small.
constexpr double wholeBoard = 0;

double clampedCentre(double centre, double extent, double shown) {
    return shown >= extent ? extent / 2 : std::clamp(centre, shown / 2, extent - shown / 2);
}

} // namespace

void Viewport::setFrame(const QRectF& frame, double pixelRatio) {
    frame_ = QRectF(frame.topLeft(), frame.size().expandedTo({1, 1}));
    pixelRatio_ = pixelRatio;
    keepInside();
}

void Viewport::setBoard(QSizeF extent, CellRange range) {
    extent_ = extent;
    range_ = range;
    keepInside();
}

void Viewport::setCellSize(std::optional<double> size) {
    chosenSize_ = size;
    keepInside();
}

void Viewport::showWholeBoard() {
    setCellSize(wholeBoard);
}

double Viewport::fittingSize() const {
    return std::min(
        {frame_.width() / extent_.width(), frame_.height() / extent_.height(), range_.largestFit});
}

double Viewport::unsnappedSize() const {
    const double fitting = fittingSize();
    if (!chosenSize_)
        return fitting >= range_.readable ? fitting : range_.zoomedIn;
    if (*chosenSize_ == wholeBoard)
        return fitting;
    return std::clamp(*chosenSize_, std::min(fitting, range_.readable), std::max(fitting, range_.largest));
}

double Viewport::cellSize() const {
    const double pixels = unsnappedSize() * pixelRatio_;
    return (pixels < 1 ? pixels : std::floor(pixels + 1e-6)) / pixelRatio_;
}

QRectF Viewport::boardRect() const {
    const double size = cellSize();
    const QPointF corner = (frame_.center() - centre_ * size) * pixelRatio_;
    return {QPointF(std::round(corner.x()), std::round(corner.y())) / pixelRatio_, extent_ * size};
}

QSizeF Viewport::overflow() const {
    return (extent_ * cellSize() - frame_.size()).expandedTo({0, 0});
}

QRectF Viewport::toFrame(const QRectF& cells) const {
    return {boardRect().topLeft() + cells.topLeft() * cellSize(), cells.size() * cellSize()};
}

void Viewport::zoom(double factor, QPointF anchor) {
    // Two fingers that meet give a pinch of nothing, or of nothing over nothing.
    if (!std::isnormal(factor))
        return;
    const QPointF held = centre_ + (anchor - frame_.center()) / cellSize();
    chosenSize_ = unsnappedSize() * factor;
    centre_ = held - (anchor - frame_.center()) / cellSize();
    keepInside();
}

void Viewport::pan(QPointF pixels) {
    centre_ -= pixels / cellSize();
    keepInside();
}

void Viewport::reveal(const QRectF& cells) {
    // The room keeps the way ahead in sight.
    const QSizeF reach = (frame_.size() / cellSize() * 0.25 - cells.size() / 2).expandedTo({0, 0});
    const QPointF target = cells.center();
    centre_ = {std::clamp(centre_.x(), target.x() - reach.width(), target.x() + reach.width()),
               std::clamp(centre_.y(), target.y() - reach.height(), target.y() + reach.height())};
    keepInside();
}

void Viewport::keepInside() {
    const QSizeF shown = frame_.size() / cellSize();
    centre_ = {clampedCentre(centre_.x(), extent_.width(), shown.width()),
               clampedCentre(centre_.y(), extent_.height(), shown.height())};
}

} // namespace puzzlebox
