#include "gamecore/maze/generate/site/stencil.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/model/bit_text.h"
#include "gamecore/maze/model/disjoint_sets.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/play/recipe.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

template <typename Visit>
void forEachDark(const Stencil& stencil, Visit visit) {
    for (int y = 0; y < stencil.size.rows; ++y)
        for (int x = 0; x < stencil.size.columns; ++x)
            if (stencil.dark[stencil.size.cellAt({x, y})])
                visit(x, y);
}

/// How far from a point the farthest dark pixel reaches.
double reachFrom(QPointF middle, const Stencil& stencil) {
    double farthest = 0;
    forEachDark(stencil, [&](int x, int y) {
        const QPointF gap = QPointF(x + 0.5, y + 0.5) - middle;
        farthest = std::max(farthest, QPointF::dotProduct(gap, gap));
    });
    return std::sqrt(farthest) + 0.5;
}

/// Drops the columns or rows that a picture of these proportions would leave empty.
Size trimmed(Shape shape, Size size, QSizeF picture) {
    if (shape == Shape::Circle)
        return size;
    const QSizeF pitch = pitchOf(shape);
    const QSizeF cells = QSizeF(picture.width() / pitch.width(), picture.height() / pitch.height())
                             .scaled(size.columns, size.rows, Qt::KeepAspectRatio);
    return {std::max(qRound(cells.width()), 2), std::max(qRound(cells.height()), 2)};
}

/// The cells that are mostly dark, when the middle of the lattice lies on the pixel `middle`.
std::vector<bool> darkCells(const Stencil& stencil, const Lattice& lattice, QPointF middle,
                            double pixelsPerCell, const Job& job) {
    const QPointF corner = middle - QRectF({0, 0}, extentOf(lattice)).center() * pixelsPerCell;
    const int samples = std::clamp(static_cast<int>(pixelsPerCell), 1, 4);
    std::vector<bool> cells(lattice.cells());
    for (int cell = 0; cell < lattice.cells() && !job.cancelled(); ++cell) {
        const QPointF first = centreOf(lattice, cell) - QPointF(0.5, 0.5) * (1 - 1.0 / samples);
        int dark = 0;
        for (int sample = 0; sample < samples * samples; ++sample) {
            const Point step = Size{samples, samples}.pointOf(sample);
            const QPointF at = corner + (first + QPointF(step.x, step.y) / samples) * pixelsPerCell;
            const Point pixel{static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))};
            dark += stencil.isDark(pixel) ? 1 : 0;
        }
        cells[cell] = dark * 5 >= samples * samples * 2;
    }
    return cells;
}

} // namespace

// All pieces spread outward at the same pace. Where two first meet, the ways back become a bridge.
void bridgePieces(const Maze& whole, std::vector<bool>& kept, const Job& job) {
    const Lattice& lattice = whole.lattice;
    DisjointSets pieces(lattice.cells());
    std::vector<int> queue;
    queue.reserve(lattice.cells());
    for (int cell = 0; cell < lattice.cells() && !job.cancelled(); ++cell)
        if (kept[cell])
            queue.push_back(cell);
    for (size_t head = 0; head < queue.size() && !job.cancelled(); ++head)
        forEachSide(whole.inner[queue[head]] & forwardSides, [&, cell = queue[head]](int side) {
            if (kept[lattice.neighbour(cell, side)])
                pieces.join(cell, lattice.neighbour(cell, side));
        });

    std::vector<bool> reached = kept;
    std::vector<std::uint8_t> back(lattice.cells());
    const auto keepWayBack = [&](int cell) {
        for (; !kept[cell]; cell = lattice.neighbour(cell, back[cell]))
            kept[cell] = true;
    };
    for (size_t head = 0; head < queue.size() && !job.cancelled(); ++head)
        forEachSide(whole.inner[queue[head]], [&, cell = queue[head]](int side) {
            const int beyond = lattice.neighbour(cell, side);
            if (!pieces.join(cell, beyond))
                return;
            if (reached[beyond]) {
                keepWayBack(cell);
                keepWayBack(beyond);
            } else {
                reached[beyond] = true;
                back[beyond] = static_cast<std::uint8_t>(opposite(side));
                queue.push_back(beyond);
            }
        });
}

QRect Stencil::darkBox() const {
    QPoint least(size.columns, size.rows);
    QPoint most;
    forEachDark(*this, [&](int x, int y) {
        least = {std::min(least.x(), x), std::min(least.y(), y)};
        most = {std::max(most.x(), x), y};
    });
    return {least, most};
}

QString Stencil::toText() const {
    return sizeKey(size) + ':' + bitsToText(dark);
}

Result<Stencil> Stencil::fromText(const QString& text) {
    const QString head = text.section(':', 0, 0);
    const Size size{head.section('x', 0, 0).toInt(), head.section('x', 1).toInt()};
    const bool fits =
        std::min(size.columns, size.rows) > 0 && std::max(size.columns, size.rows) <= largestSide;
    auto dark = fits ? bitsFromText(text.section(':', 1), size.cells()) : std::nullopt;
    if (!dark)
        return Error{MazeText::tr("The mask is damaged. Choose it again.")};
    if (dark->count(true) == 0)
        return Error{
            MazeText::tr("The mask is empty. The maze takes the shape of its dark part, and it has none.")};
    return Stencil{size, *std::move(dark)};
}

Result<Maze> cutOut(const Stencil& stencil, Shape shape, Size size, const Job& job) {
    const QRectF box = stencil.darkBox();
    Maze maze(Lattice(shape, trimmed(shape, size, box.size())));
    const QSizeF extent = extentOf(maze.lattice);
    const double pixelsPerCell = shape == Shape::Circle
                                     ? 2 * reachFrom(box.center(), stencil) / extent.width()
                                     : std::max(box.width() / extent.width(), box.height() / extent.height());
    std::vector<bool> kept = darkCells(stencil, maze.lattice, box.center(), pixelsPerCell, job);
    if (std::ranges::count(kept, true) < 2)
        return Error{
            MazeText::tr("The mask is too fine for a maze of %1. Choose a larger size or a bolder mask.")
                .arg(sizeTitle(size))};
    bridgePieces(maze, kept, job);
    for (int cell = 0; cell < maze.lattice.cells() && !job.cancelled(); ++cell)
        if (!kept[cell])
            maze.cutAway(cell);
    return maze;
}

} // namespace puzzlebox::maze
