#include "widgets/maze/small_map.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/items_painter.h"
#include "widgets/paint/maze/maze_painter.h"
#include "widgets/paint/maze/route_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace puzzlebox::maze {
namespace {

constexpr int inset = 8;

} // namespace

SmallMap::SmallMap(const Session& session, QWidget* board) : QWidget(board), session_(session) {
    setAccessibleName(tr("Small map"));
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(&session, &Session::loaded, this, [this] { walls_.clear(); });
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (game().maze().fog && !change.cells.empty())
            walls_.refresh();
    });
}

void SmallMap::place(const QRect& window, QPoint player, const QRectF& shown) {
    const int side = std::clamp(std::min(window.width(), window.height()) / 4, 80, 220);
    const QSize picture =
        drawingExtent(game().maze().lattice).scaled(side * 1.3, side, Qt::KeepAspectRatio).toSize();
    QRect box({}, picture.expandedTo({16, 16}) + QSize(2, 2) * inset);
    box.moveTopRight(window.topRight() + QPoint(-inset, inset));
    if (box.adjusted(-60, -60, 60, 60).contains(player))
        box.moveBottomLeft(window.bottomLeft() + QPoint(inset, -inset));
    setGeometry(box);
    shown_ = shown;
    update();
}

QRectF SmallMap::mapArea() const {
    return rect().adjusted(inset, inset, -inset, -inset);
}

StillLayer::Paint SmallMap::wallsPaint() const {
    Theme theme = currentTheme();
    theme.wall = mix(theme.card, theme.wall, 0.45);
    return [maze = game().sharedMaze(), seen = game().seen(), theme](QPainter& painter, const QRectF& area) {
        paintWalls(painter, {*maze, Look::ThinWalls, maze->fog ? &seen : nullptr}, area, theme);
    };
}

void SmallMap::paintEvent(QPaintEvent* /*event*/) {
    const Maze& maze = game().maze();
    const Frame frame = Frame::fitting(maze.lattice, mapArea());
    const Theme& theme = currentTheme();
    QPainter painter(this);
    paintCard(painter, rect(), theme.card, theme.dim, 10);
    painter.setClipRect(mapArea());
    walls_.paint(painter, mapArea());
    painter.setClipping(false);
    paintBand(painter, maze.lattice, frame, {game().trail()}, theme.accent);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.ink, 1.5));
    painter.setBrush(faded(theme.accent, 0.12));
    const QRectF window(frame.map(shown_.topLeft()), shown_.size() * frame.scale);
    painter.drawRoundedRect(window & mapArea(), 2, 2);
    const auto boxAt = [&](int cell) { return squareAround(frame.map(centreOf(maze.lattice, cell)), 12); };
    for (const int goal : maze.goals)
        paintPlainGoal(painter, boxAt(goal), theme);
    paintPlainPlayer(painter, boxAt(game().player()), theme);
}

void SmallMap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        emit pointedAt(Frame::fitting(game().maze().lattice, mapArea()).unmap(event->position()));
}

} // namespace puzzlebox::maze
