#include "widgets/board/board_view.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/controls/preferences.h"
#include "widgets/paint/art.h"
#include "widgets/paint/visible_cells.h"

#include <QGestureEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace puzzlebox {
namespace {

// Walls and rings may stick out of the board by this much.
constexpr int bleed = 7;

} // namespace

BoardView::BoardView(const ViewContext& context, QWidget* parent)
    : QWidget(parent), context_(context), across_(new QScrollBar(Qt::Horizontal, this)),
      down_(new QScrollBar(Qt::Vertical, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setAccessibleName(session().rules().title());
    grabGesture(Qt::PinchGesture);

    connect(across_, &QScrollBar::valueChanged, this,
            [this](int x) { panBy({viewport_.frame().x() - viewport_.boardRect().x() - x, 0}); });
    connect(down_, &QScrollBar::valueChanged, this,
            [this](int y) { panBy({0, viewport_.frame().y() - viewport_.boardRect().y() - y}); });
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

QColor BoardView::ground() const {
    return currentTheme().card;
}

void BoardView::loadGame() {
    celebration_.stop();
    shownStatus_ = session().game().status();
    dropInput();
    gameLoaded();
    viewport_.setBoard(extent(), cellRange());
    // A replay reloads whenever it winds back, and should keep its zoom.
    if (!isReplay())
        viewport_.setCellSize(isCellSizeFixed() ? std::optional(preferences().value(cellSizeKey()).toDouble())
                                                : std::nullopt);
    viewport_.reveal(playerArea());
    viewportChanged();
}

void BoardView::showChange(const Change& change) {
    const Status status = session().game().status();
    if (std::exchange(shownStatus_, status) != status) {
        dropInput();
        celebration_.stop();
        if (status == Status::Won && !isReplay() && celebrates() && preferences().isOn(animationsSetting))
            celebration_.begin(victoryArt());
        update();
    }
    gameChanged(change);
}

QRect BoardView::cardRect() const {
    return viewport_.boardRect().toAlignedRect().adjusted(-padding, -padding, padding, padding) & rect();
}

QRect BoardView::clipRect() const {
    return cardRect().adjusted(padding - bleed, padding - bleed, bleed - padding, bleed - padding);
}

int BoardView::cellAt(QPointF point) const {
    const QPointF cells = viewport_.toCells(point);
    const Point cell{qFloor(cells.x()), qFloor(cells.y())};
    const Size size = session().game().size();
    return showsPoint(point) && size.contains(cell) ? size.cellAt(cell) : -1;
}

void BoardView::updateArea(const QRectF& cells) {
    update(viewport_.toFrame(cells).toAlignedRect().adjusted(-2, -2, 2, 2) & clipRect());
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

void BoardView::follow(const QRectF& cells) {
    const QRectF before = viewport_.boardRect();
    viewport_.reveal(cells);
    if (viewport_.boardRect() != before)
        viewportChanged();
}

void BoardView::panBy(QPointF pixels) {
    if (viewport_.overflow().isNull())
        return;
    viewport_.pan(pixels);
    viewportChanged();
}

void BoardView::zoom(double factor) {
    const QPointF player = viewport_.toFrame(playerArea()).center();
    zoomAt(factor, showsPoint(player) ? player : viewport_.frame().center());
}

void BoardView::zoomAt(double factor, QPointF anchor) {
    if (!context_.mayZoom)
        return;
    viewport_.zoom(factor, anchor);
    if (isCellSizeFixed())
        preferences().set(cellSizeKey(), viewport_.cellSize());
    viewportChanged();
}

void BoardView::showWholeBoard() {
    viewport_.showWholeBoard();
    viewportChanged();
}

QString BoardView::cellSizeKey() const {
    return session().rules().key() + "/cellSize";
}

bool BoardView::isCellSizeFixed() const {
    return context_.mayZoom && preferences().value(cellSizeKey()).toDouble() > 0;
}

void BoardView::setCellSizeFixed(bool fixed) {
    const double size = viewport_.cellSize();
    preferences().set(cellSizeKey(), fixed ? QVariant(size) : QVariant());
    viewport_.setCellSize(fixed ? std::optional(size) : std::nullopt);
    viewportChanged();
}

void BoardView::viewportChanged() {
    const QRect card = cardRect();
    const int thickness = across_->sizeHint().height();
    const QPointF scrolled = viewport_.frame().topLeft() - viewport_.boardRect().topLeft();
    const auto place = [this](QScrollBar* bar, const QRect& where, double overflow, double shown,
                              double value) {
        const QSignalBlocker quiet(bar);
        bar->setGeometry(where);
        bar->setRange(0, qFloor(overflow));
        bar->setPageStep(qRound(shown));
        bar->setSingleStep(qCeil(viewport_.cellSize()));
        bar->setValue(qRound(value));
        bar->setVisible(overflow >= 1 && !session().isPaused());
    };
    place(across_, {card.x() + padding, card.bottom() - thickness, card.width() - 2 * padding, thickness},
          viewport_.overflow().width(), viewport_.frame().width(), scrolled.x());
    place(down_, {card.right() - thickness, card.y() + padding, thickness, card.height() - 2 * padding},
          viewport_.overflow().height(), viewport_.frame().height(), scrolled.y());
    update();
    emit cardMoved();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.setFrame(rect().adjusted(padding, padding, -padding, -padding), devicePixelRatio());
    viewport_.reveal(playerArea());
    viewportChanged();
}

void BoardView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    const QRect clip = clipRect();
    if (!clip.contains(event->rect())) {
        painter.setClipRegion(event->region() - clip);
        painter.fillRect(event->rect(), theme.window);
        paintCard(painter, cardRect(), ground(), ground() == theme.card ? theme.line : QColor());
        // The board nearly always has the focus, so it says so only to a player who has used Tab.
        if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            paintCard(painter, cardRect(), theme.accent, {});
            paintCard(painter, cardRect().adjusted(2, 2, -2, -2), ground(), {}, cardRadius - 2);
        }
    }
    painter.setClipRect(clip & event->rect());
    for (const QRect& bare : QRegion(clip) - (session().isPaused() ? QRegion() : opaqueRegion()))
        painter.fillRect(bare, ground());
    if (session().isPaused()) {
        paintPauseCover(painter);
        return;
    }
    if (clip.intersects(event->rect())) {
        painter.save();
        paintBoard(painter, viewport_.boardRect());
        painter.restore();
    }
    celebration_.paint(painter, clip, theme);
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

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate ||
        event->type() == QEvent::Hide) {
        panningFrom_.reset();
        unsetCursor();
        dropInput();
    }
    return pinch(event) || QWidget::event(event);
}

bool BoardView::pinch(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* touchpad = static_cast<QNativeGestureEvent*>(event);
        if (touchpad->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(1 + touchpad->value(), touchpad->position());
        return true;
    }
    if (event->type() != QEvent::Gesture)
        return false;
    if (const auto* fingers =
            static_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture))) {
        dropInput();
        if (fingers->state() == Qt::GestureUpdated) {
            panBy(fingers->centerPoint() - fingers->lastCenterPoint());
            zoomAt(fingers->scaleFactor(), mapFromGlobal(fingers->centerPoint()));
        }
    }
    return true;
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const bool grabs =
        event->button() == Qt::MiddleButton
            ? !usesMiddleButton()
            : event->button() == Qt::LeftButton && event->modifiers().testFlag(Qt::ControlModifier);
    if (session().isPaused()) {
        session().setPaused(false);
    } else if (!viewport_.overflow().isNull() && (grabs || !takesInput())) {
        dropInput();
        panningFrom_ = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (takesInput()) {
        pointerPressed(*event);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (panningFrom_)
        panBy(event->position() - *std::exchange(panningFrom_, event->position()));
    else if (takesInput())
        pointerMoved(*event);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(panningFrom_, std::nullopt))
        unsetCursor();
    else if (takesInput())
        pointerReleased(*event);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(std::pow(1.2, event->angleDelta().y() / notch), event->position());
        return;
    }
    const QPointF delta =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
    panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (!takesInput() || !keyPressed(*event))
        QWidget::keyPressEvent(event);
}

} // namespace puzzlebox
