#include "widgets/board/board_frame.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"

#include <QGestureEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace puzzlebox {
namespace {

// Walls and rings may stick out of the board by this much.
constexpr int bleed = 7;

} // namespace

BoardFrame::BoardFrame(QWidget* parent)
    : QWidget(parent), across_(new QScrollBar(Qt::Horizontal, this)),
      down_(new QScrollBar(Qt::Vertical, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    grabGesture(Qt::PinchGesture);

    connect(across_, &QScrollBar::valueChanged, this,
            [this](int x) { panBy({viewport_.frame().x() - viewport_.boardRect().x() - x, 0}); });
    connect(down_, &QScrollBar::valueChanged, this,
            [this](int y) { panBy({0, viewport_.frame().y() - viewport_.boardRect().y() - y}); });
}

QColor BoardFrame::surround() const {
    return currentTheme().window;
}

QColor BoardFrame::ground() const {
    return currentTheme().card;
}

QRect BoardFrame::cardRect() const {
    return viewport_.boardRect().toAlignedRect().adjusted(-padding, -padding, padding, padding) & rect();
}

QRect BoardFrame::clipRect() const {
    return cardRect().adjusted(padding - bleed, padding - bleed, bleed - padding, bleed - padding);
}

void BoardFrame::updateArea(const QRectF& cells) {
    update(viewport_.toFrame(cells).toAlignedRect().adjusted(-2, -2, 2, 2) & clipRect());
}

void BoardFrame::follow(const QRectF& cells) {
    const QRectF before = viewport_.boardRect();
    viewport_.reveal(cells);
    if (viewport_.boardRect() != before)
        viewportChanged();
}

void BoardFrame::panBy(QPointF pixels) {
    if (viewport_.overflow().isNull())
        return;
    viewport_.pan(pixels);
    viewportChanged();
}

void BoardFrame::zoom(double factor) {
    const QPointF player = viewport_.toFrame(playerArea()).center();
    zoomAt(factor, showsPoint(player) ? player : viewport_.frame().center());
}

void BoardFrame::zoomAt(double factor, QPointF anchor) {
    viewport_.zoom(factor, anchor);
    viewportChanged();
}

void BoardFrame::showWholeBoard() {
    viewport_.showWholeBoard();
    viewportChanged();
}

void BoardFrame::viewportChanged() {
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
        bar->setVisible(overflow >= 1 && !isCovered());
    };
    place(across_, {card.x() + padding, card.bottom() - thickness, card.width() - 2 * padding, thickness},
          viewport_.overflow().width(), viewport_.frame().width(), scrolled.x());
    place(down_, {card.right() - thickness, card.y() + padding, thickness, card.height() - 2 * padding},
          viewport_.overflow().height(), viewport_.frame().height(), scrolled.y());
    update();
    emit cardMoved();
}

void BoardFrame::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.setFrame(rect().adjusted(padding, padding, -padding, -padding), devicePixelRatio());
    viewport_.reveal(playerArea());
    viewportChanged();
}

void BoardFrame::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    const QRect clip = clipRect();
    if (!clip.contains(event->rect())) {
        painter.setClipRegion(event->region() - clip);
        painter.fillRect(event->rect(), surround());
        paintCard(painter, cardRect(), ground(), ground() == theme.card ? theme.line : QColor());
        // The board nearly always has the focus, so it says so only to a player who has used Tab.
        if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            paintCard(painter, cardRect(), theme.accent, {});
            paintCard(painter, cardRect().adjusted(2, 2, -2, -2), ground(), {}, cardRadius - 2);
        }
    }
    painter.setClipRect(clip & event->rect());
    for (const QRect& bare : QRegion(clip) - (isCovered() ? QRegion() : opaqueRegion()))
        painter.fillRect(bare, ground());
    if (!isCovered() && clip.intersects(event->rect())) {
        painter.save();
        paintBoard(painter, viewport_.boardRect());
        painter.restore();
    }
    paintOnTop(painter);
}

bool BoardFrame::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate ||
        event->type() == QEvent::Hide) {
        panningFrom_.reset();
        unsetCursor();
        dropInput();
    }
    return pinch(event) || QWidget::event(event);
}

bool BoardFrame::pinch(QEvent* event) {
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

void BoardFrame::mousePressEvent(QMouseEvent* event) {
    const bool grabs =
        event->button() == Qt::MiddleButton
            ? !usesMiddleButton()
            : event->button() == Qt::LeftButton && event->modifiers().testFlag(Qt::ControlModifier);
    if (!viewport_.overflow().isNull() && (grabs || !takesInput())) {
        dropInput();
        panningFrom_ = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (takesInput()) {
        pointerPressed(*event);
    }
}

void BoardFrame::mouseMoveEvent(QMouseEvent* event) {
    if (panningFrom_)
        panBy(event->position() - *std::exchange(panningFrom_, event->position()));
    else if (takesInput())
        pointerMoved(*event);
}

void BoardFrame::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(panningFrom_, std::nullopt))
        unsetCursor();
    else if (takesInput())
        pointerReleased(*event);
}

void BoardFrame::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(std::pow(1.2, event->angleDelta().y() / notch), event->position());
        return;
    }
    const QPointF delta =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
    panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta);
}

void BoardFrame::keyPressEvent(QKeyEvent* event) {
    if (!takesInput() || !keyPressed(*event))
        QWidget::keyPressEvent(event);
}

} // namespace puzzlebox
