#include "widgets/board/board_view.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/controls/preferences.h"
#include "widgets/paint/art.h"
#include "widgets/paint/playroom.h"
#include "widgets/paint/visible_cells.h"

#include <QPainter>

namespace puzzlebox {

BoardView::BoardView(const ViewContext& context, QWidget* parent) : BoardFrame(parent), context_(context) {
    setAccessibleName(session().rules().title());
    connect(&celebration_, &QVariantAnimation::valueChanged, this, [this] { update(cardRect()); });

    connect(&session(), &Session::loaded, this, &BoardView::loadGame);
    connect(&session(), &Session::changed, this, &BoardView::showChange);
    connect(&session(), &Session::stateChanged, this, [this] {
        if (std::exchange(shownPaused_, session().isPaused()) != session().isPaused()) {
            dropInput();
            viewportChanged();
        }
    });
    connect(&preferences(), &Preferences::changed, this, [this](const QString& key) {
        if (!key.startsWith("window/"))
            update();
    });
}

QSizeF BoardView::extent() const {
    const Size size = session().game().size();
    return QSize(size.columns, size.rows);
}

void BoardView::loadGame() {
    celebration_.stop();
    shownStatus_ = session().game().status();
    dropInput();
    gameLoaded();
    ownViewport().setBoard(extent(), cellRange());
    // A replay reloads whenever it winds back, and should keep its zoom.
    if (!isReplay())
        ownViewport().setCellSize(
            isCellSizeFixed() ? std::optional(preferences().value(cellSizeKey()).toDouble()) : std::nullopt);
    ownViewport().reveal(playerArea());
    viewportChanged();
}

void BoardView::showChange(const Change& change) {
    const Status status = session().game().status();
    if (const Status before = std::exchange(shownStatus_, status); before != status) {
        dropInput();
        celebration_.stop();
        if (status == Status::Won && !isReplay() && celebrates() && preferences().isOn(animationsSetting))
            celebration_.begin(victoryArt());
        if (before == Status::Won)
            update();
    }
    gameChanged(change);
}

int BoardView::cellAt(QPointF point) const {
    const QPointF cells = viewport().toCells(point);
    const Point cell{qFloor(cells.x()), qFloor(cells.y())};
    const Size size = session().game().size();
    return showsPoint(point) && size.contains(cell) ? size.cellAt(cell) : -1;
}

void BoardView::updateCells(std::span<const int> cells) {
    const Size size = session().game().size();
    QRectF area;
    for (const int cell : cells)
        if (size.contains(cell))
            area |= areaOf(size, cell);
    if (!area.isEmpty())
        updateArea(area);
}

void BoardView::zoomAt(double factor, QPointF anchor) {
    if (isForChild())
        return;
    BoardFrame::zoomAt(factor, anchor);
    if (isCellSizeFixed())
        preferences().set(cellSizeKey(), viewport().cellSize());
}

QString BoardView::cellSizeKey() const {
    return session().rules().key() + "/cellSize";
}

bool BoardView::isCellSizeFixed() const {
    return !isForChild() && preferences().value(cellSizeKey()).toDouble() > 0;
}

void BoardView::setCellSizeFixed(bool fixed) {
    const double size = viewport().cellSize();
    preferences().set(cellSizeKey(), fixed ? QVariant(size) : QVariant());
    ownViewport().setCellSize(fixed ? std::optional(size) : std::nullopt);
    viewportChanged();
}

QColor BoardView::surround() const {
    return isForChild() ? playroomColour(currentTheme()) : BoardFrame::surround();
}

void BoardView::paintOnTop(QPainter& painter) {
    if (isCovered())
        paintPauseCover(painter);
    else
        celebration_.paint(painter, clipRect(), currentTheme());
}

void BoardView::paintPauseCover(QPainter& painter) const {
    const Theme& theme = currentTheme();
    const QRect clip = clipRect();
    QRect disc(0, 0, scaled(84), scaled(84));
    disc.moveCenter(clip.center() - QPoint(0, scaled(28)));
    paintCard(painter, disc, theme.accent, {}, disc.width() / 2.0);
    const int inset = disc.width() / 4;
    paintArt(painter, "icons/play", disc.adjusted(inset, inset, -inset, -inset), theme.onAccent);
    QRect text = clip;
    text.setTop(disc.bottom() + scaled(14));
    painter.setPen(theme.ink);
    painter.setFont(scaledFont(1.5, QFont::Bold));
    painter.drawText(text, Qt::AlignHCenter, tr("Paused"));
    text.setTop(text.top() + painter.fontMetrics().height() + 4);
    painter.setPen(theme.dim);
    painter.setFont(font());
    painter.drawText(text, Qt::AlignHCenter | Qt::TextWordWrap, tr("Click, or press P, to play on."));
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (session().isPaused())
        session().setPaused(false);
    else
        BoardFrame::mousePressEvent(event);
}

} // namespace puzzlebox
