#include "widgets/paint/maze/paper/compact_strokes.h"

#include <QHash>
#include <QPainter>
#include <QPainterPath>
#include <cmath>

// Nearly all of a book's bytes and time go into writing and compressing the coordinates of walls. So they
// are rounded to small whole numbers, and walls that meet are drawn without lifting the pen.
namespace puzzlebox::maze {
namespace {

class Strokes {
public:
    Strokes(const QPainterPath& lines, double stepsInCell) {
        const auto pointAt = [&](int index) {
            return (QPointF(lines.elementAt(index)) * stepsInCell).toPoint();
        };
        pieces_.reserve(lines.elementCount());
        lastAt_.reserve(lines.elementCount());
        for (int index = 1; index < lines.elementCount(); ++index) {
            if (lines.elementAt(index).isLineTo())
                add({pointAt(index - 1), pointAt(index)}, {});
            else if (lines.elementAt(index).isCurveTo())
                add({pointAt(index - 1), pointAt(index + 2)}, std::array{pointAt(index), pointAt(index + 1)});
        }
    }

    QPainterPath joined() {
        QPainterPath path;
        for (Piece& piece : pieces_) {
            if (piece.isDrawn)
                continue;
            // Go as far as possible one way first, so that the stroke begins at a true end.
            piece.isDrawn = true;
            std::vector<int> stroke;
            extend(stroke, piece.ends[0]);
            std::ranges::reverse(stroke);
            for (int& end : stroke)
                end ^= 1;
            stroke.push_back(2 * static_cast<int>(&piece - pieces_.data()));
            extend(stroke, piece.ends[1]);
            trace(path, stroke);
        }
        return path;
    }

private:
    /// Its ends are numbered twice its index, and one more.
    struct Piece {
        std::array<QPoint, 2> ends;
        std::optional<std::array<QPoint, 2>> controls;
        std::array<int, 2> earlierEnd{}; ///< For each end, the one added before it at the same point, or -1.
        bool isDrawn = false;
    };

    void add(std::array<QPoint, 2> ends, std::optional<std::array<QPoint, 2>> controls) {
        Piece piece{ends, controls};
        for (const int which : {0, 1}) {
            piece.earlierEnd[which] = lastAt_.value(ends[which], -1);
            lastAt_.insert(ends[which], 2 * static_cast<int>(pieces_.size()) + which);
        }
        pieces_.push_back(piece);
    }

    /// Adds undrawn pieces from `point` onward, each as the end by which it is entered.
    void extend(std::vector<int>& stroke, QPoint point) {
        for (int end = lastAt_.value(point); end >= 0;) {
            Piece& piece = pieces_[end / 2];
            if (std::exchange(piece.isDrawn, true)) {
                end = piece.earlierEnd[end % 2];
            } else {
                stroke.push_back(end);
                end = lastAt_.value(piece.ends[1 - end % 2]);
            }
        }
    }

    void trace(QPainterPath& path, const std::vector<int>& stroke) const {
        path.moveTo(pieces_[stroke.front() / 2].ends[stroke.front() % 2]);
        for (const int end : stroke) {
            const Piece& piece = pieces_[end / 2];
            const int from = end % 2;
            if (piece.controls)
                path.cubicTo((*piece.controls)[from], (*piece.controls)[1 - from], piece.ends[1 - from]);
            else
                path.lineTo(piece.ends[1 - from]);
        }
    }

    std::vector<Piece> pieces_;
    QHash<QPoint, int> lastAt_;
};

} // namespace

void strokeCompactly(QPainter& painter, const QPainterPath& lines, Shape shape, const Frame& frame,
                     QPen pen) {
    constexpr double stepsInMm = 10;
    // An even count keeps the corners of hexagons, at halves of a cell, on whole steps.
    const double stepsInCell = shape == Shape::Square ? 1 : 2 * std::ceil(frame.scale * stepsInMm / 2);
    const double step = frame.scale / stepsInCell;
    pen.setWidthF(pen.widthF() / step);
    painter.save();
    painter.translate(frame.origin);
    painter.scale(step, step);
    painter.strokePath(Strokes(lines, stepsInCell).joined(), pen);
    painter.restore();
}

} // namespace puzzlebox::maze
