#include "widgets/paint/mines/mines_painter.h"

#include "widgets/paint/art.h"
#include "widgets/paint/device_pixels.h"
#include "widgets/paint/visible_cells.h"

#include <QPainter>
#include <QThreadStorage>
#include <cstring>

namespace puzzlebox::mines {
namespace {

/// Each face at one size and theme, painted when it is first needed.
class Sprites {
public:
    static Sprites& at(int side, const Theme& theme) {
        static QThreadStorage<Sprites> sets;
        Sprites& last = sets.localData();
        if (side != last.side_ || &theme != last.theme_)
            last.images_ = {};
        last.side_ = side;
        last.theme_ = &theme;
        return last;
    }

    const QImage& of(Face face) {
        QImage& image = images_[static_cast<int>(face)];
        if (image.isNull()) {
            image = QImage(side_, side_, QImage::Format_RGB32);
            QPainter painter(&image);
            paintFace(painter, face, image.rect(), *theme_);
        }
        return image;
    }

private:
    int side_ = 0;
    const Theme* theme_ = nullptr;
    std::array<QImage, faceCount> images_;
};

// One drawImage for each of 100,000 small cells takes several frames. Copying the sprites' rows into one
// image costs the same at every zoom. The image is good until the next call.
QImage pictureOf(const Faces& faces, const QRect& cells, int side, const Theme& theme) {
    // The buffer is kept: fresh pages cost more than filling them.
    static QThreadStorage<std::vector<QRgb>> buffers;
    std::vector<QRgb>& buffer = buffers.localData();
    const QSize pixels = cells.size() * side;
    buffer.resize(std::max<size_t>(buffer.size(), pixels.width() * pixels.height()));
    QImage image(reinterpret_cast<uchar*>(buffer.data()), pixels.width(), pixels.height(),
                 QImage::Format_RGB32);
    Sprites& sprites = Sprites::at(side, theme);
    const size_t spriteLine = side * sizeof(QRgb);
    std::vector<const uchar*> row(cells.width());
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x)
            row[x] = sprites.of(faces.of(faces.size().cellAt({cells.x() + x, cells.y() + y}))).constBits();
        for (int line = 0; line < side; ++line) {
            uchar* out = image.scanLine(y * side + line);
            for (const uchar* sprite : row) {
                std::memcpy(out, sprite + line * spriteLine, spriteLine);
                out += spriteLine;
            }
        }
    }
    return image;
}

constexpr double fadeMs = 1500;
constexpr size_t mostEvents = 400;

void paintArrow(QPainter& painter, QPointF tip, double size, const Theme& theme) {
    const QPolygonF arrow(
        {{0, 0}, {0, 0.86}, {0.21, 0.67}, {0.36, 1}, {0.5, 0.93}, {0.35, 0.62}, {0.62, 0.62}});
    painter.setOpacity(1);
    painter.setPen(QPen(theme.card, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.ink);
    painter.drawPolygon(QTransform(size, 0, 0, size, tip.x(), tip.y()).map(arrow));
}

} // namespace

void paintMines(QPainter& painter, const Faces& faces, const QRectF& board, const Theme& theme) {
    const Size size = faces.size();
    const QRect cells = visibleCells(painter, board, size);
    if (cells.isEmpty())
        return;
    // A cell takes a kilobyte as SVG, so a huge board is a picture there too.
    constexpr int mostVectorCells = 10'000;
    if (!paintsPixels(painter) && size.cells() <= mostVectorCells) {
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            for (int x = cells.left(); x <= cells.right(); ++x)
                paintFace(painter, faces.of(size.cellAt({x, y})), cellsRect(board, size, QRectF(x, y, 1, 1)),
                          theme);
        return;
    }
    const double exactSide = board.width() / size.columns * painter.deviceTransform().m11();
    const int side = std::max(1, qRound(exactSide));
    if (std::abs(exactSide - side) > 1e-6 || !paintsPixels(painter)) {
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(cellsRect(board, size, cells), pictureOf(faces, cells, side, theme));
        painter.restore();
        return;
    }
    const DevicePixels device(painter);
    constexpr int smallestDrawnAlone = 32;
    if (side >= smallestDrawnAlone) {
        Sprites& sprites = Sprites::at(side, theme);
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            for (int x = cells.left(); x <= cells.right(); ++x)
                painter.drawImage(device.at(board.topLeft()) + QPoint(x, y) * side,
                                  sprites.of(faces.of(size.cellAt({x, y}))));
        return;
    }
    // A band of rows stays in the processor's cache on its way to the screen.
    const int rowsInBand = smallestDrawnAlone / side;
    for (int top = cells.top(); top <= cells.bottom(); top += rowsInBand) {
        const QRect band = QRect(cells.left(), top, cells.width(), rowsInBand) & cells;
        painter.drawImage(device.at(board.topLeft()) + band.topLeft() * side,
                          pictureOf(faces, band, side, theme));
    }
}

void paintMinesPuzzle(QPainter& painter, const MinesGame& game, const QRectF& board, const Theme& theme,
                      bool withSolution) {
    const auto reveal = withSolution ? Faces::Reveal::Everything : Faces::Reveal::AfterALoss;
    paintMines(painter, Faces(game, reveal), board, theme);
}

void paintPointerPath(QPainter& painter, std::span<const Event> events, Size size, const QRectF& board,
                      const Theme& theme) {
    const double cell = board.width() / size.columns;
    const double width = std::clamp(cell / 12, 1.5, 3.0);
    std::optional<QPointF> last;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const Event& event : events.last(std::min(events.size(), mostEvents))) {
        // Some formats put every place off the board in one corner, so only the board's own are drawn.
        if (event.kind != Event::Kind::Pointer || event.pointer.cellIn(size) < 0)
            continue;
        const QPointF at =
            board.topLeft() + QPointF(event.pointer.at.x, event.pointer.at.y) * cell / Pointer::unitsPerCell;
        const QPointF from = std::exchange(last, at).value_or(at);
        const double age = static_cast<double>(events.back().ms - event.ms) / fadeMs;
        if (age >= 1)
            continue;
        painter.setOpacity(1 - age);
        painter.setPen(QPen(theme.amber, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, at);
        const Pointer::Action action = event.pointer.action;
        if (action == Pointer::Action::LeftUp || action == Pointer::Action::MiddleUp ||
            action == Pointer::Action::RightDown) {
            painter.setPen(QPen(action == Pointer::Action::RightDown ? theme.red : theme.accent, width));
            painter.drawEllipse(at, 2.5 * width, 2.5 * width);
        }
    }
    if (last)
        paintArrow(painter, *last, std::clamp(0.6 * cell, 14.0, 26.0), theme);
    painter.restore();
}

} // namespace puzzlebox::mines
