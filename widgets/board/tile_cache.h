#pragma once

#include <QColor>
#include <QHash>
#include <QImage>
#include <functional>

class QPainter;

namespace puzzlebox {

/// Remembers a board's still layer in squares, so that a move or a pan paints only what is new.
class TileCache {
public:
    using Paint = std::function<void(QPainter&, const QRectF& board)>;

    /// Fills the painter's clip with the layer on an opaque `ground`. A new size or ground starts afresh.
    void paint(QPainter& painter, const QRectF& board, const QColor& ground, const Paint& paintLayer);
    /// Forgets the tiles under `area`, when the board lies at `board`.
    void drop(const QRectF& area, const QRectF& board, double pixelRatio);
    void clear() { tiles_.clear(); }
    /// For a layer that costs nearly as much for one tile as for all: those that are missing share one
    /// painting.
    void setPaintsAtOnce(bool atOnce) { paintsAtOnce_ = atOnce; }

private:
    void fill(const QRect& tiles, QSizeF board, double ratio, const Paint& paintLayer);

    bool paintsAtOnce_ = false;
    QHash<QPoint, QImage> tiles_;
    QSizeF pixels_;
    QColor ground_;
};

} // namespace puzzlebox
