#include "app/games/slide/crop_dialog.h"

#include "widgets/board/keys.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"
#include "widgets/paint/slide/whole_picture.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSlider>

namespace puzzlebox::slide {
namespace {

constexpr double handleRadius = 7;
constexpr double zoomStep = 1.12;

std::array<QPointF, 4> cornersOf(const QRectF& rect) {
    return {rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
}

} // namespace

CropFrame::CropFrame(QImage photo, Size board)
    : photo_(std::move(photo)), board_(board), part_(middlePart(photo_.size(), board)) {
    largest_ = part_.size();
    setMinimumSize(240, 180);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("The part of the photo to use"));
}

QTransform CropFrame::toWidget() const {
    constexpr double margin = 2 * handleRadius;
    const double scale =
        std::min((width() - 2 * margin) / photo_.width(), (height() - 2 * margin) / photo_.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-photo_.width() / 2.0, -photo_.height() / 2.0);
}

void CropFrame::place(QPointF centre, double zoom) {
    const QSizeF size = largest_ / std::clamp(zoom, 1.0, mostZoom);
    part_ = {
        QPointF(std::max(0.0, std::min(centre.x() - size.width() / 2, photo_.width() - size.width())),
                std::max(0.0, std::min(centre.y() - size.height() / 2, photo_.height() - size.height()))),
        size};
    update();
    emit zoomed();
}

std::optional<QPointF> CropFrame::anchorFor(QPointF point) const {
    for (const QPointF corner : cornersOf(part_))
        if (QLineF(toWidget().map(corner), point).length() <= 2 * handleRadius)
            return 2 * part_.center() - corner;
    return std::nullopt;
}

void CropFrame::stretchTo(QPointF point) {
    const QPointF side(part_.center().x() > anchor_->x() ? 1 : -1,
                       part_.center().y() > anchor_->y() ? 1 : -1);
    const QPointF pull = point - *anchor_;
    const double wanted =
        std::max(pull.x() * side.x() / largest_.width(), pull.y() * side.y() / largest_.height());
    const double room =
        std::min((side.x() > 0 ? photo_.width() - anchor_->x() : anchor_->x()) / largest_.width(),
                 (side.y() > 0 ? photo_.height() - anchor_->y() : anchor_->y()) / largest_.height());
    const double share = std::max(std::min(wanted, room), 1 / mostZoom);
    place(*anchor_ + QPointF(side.x() * largest_.width(), side.y() * largest_.height()) * share / 2,
          1 / share);
}

void CropFrame::paintEvent(QPaintEvent* /*event*/) {
    const QRect whole = shown(photo_.rect()).toAlignedRect();
    if (const QSize pixels = whole.size() * devicePixelRatio(); scaled_.size() != pixels)
        scaled_ = photo_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(this);
    const Theme& theme = currentTheme();
    paintCard(painter, rect(), theme.tray, hasFocus() ? theme.accent : QColor(), 12);
    painter.drawImage(whole, scaled_);

    const QRect frame = shown(part_).toRect();
    for (const QRect& outside : QRegion(whole) - frame)
        painter.fillRect(outside, QColor(0, 0, 0, 140));
    QList<QLineF> grid;
    for (int column = 0; column <= board_.columns; ++column) {
        const int x = frame.x() + frame.width() * column / board_.columns;
        grid.emplaceBack(x, frame.top(), x, frame.bottom());
    }
    for (int row = 0; row <= board_.rows; ++row) {
        const int y = frame.y() + frame.height() * row / board_.rows;
        grid.emplaceBack(frame.left(), y, frame.right(), y);
    }
    // White on a dark rim shows on any photo.
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 70), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawLines(grid);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(Theme::light().accent);
    for (const QPointF corner : cornersOf(frame))
        painter.drawEllipse(corner, handleRadius, handleRadius);
}

void CropFrame::mousePressEvent(QMouseEvent* event) {
    anchor_ = anchorFor(event->position());
    grip_ = toWidget().inverted().map(event->position()) - part_.center();
}

void CropFrame::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = toWidget().inverted().map(event->position());
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const std::optional<QPointF> anchor = anchorFor(event->position());
        const QPointF pull = point - anchor.value_or(point);
        setCursor(!anchor                   ? Qt::SizeAllCursor
                  : pull.x() * pull.y() > 0 ? Qt::SizeFDiagCursor
                                            : Qt::SizeBDiagCursor);
    } else if (anchor_) {
        stretchTo(point);
    } else {
        place(point - grip_, zoom());
    }
}

void CropFrame::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    setZoom(zoom() * std::pow(zoomStep, event->angleDelta().y() / notch));
}

void CropFrame::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Point> way = directionOf(*event))
        place(part_.center() + QPointF(way->x * part_.width(), way->y * part_.height()) / 20, zoom());
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        setZoom(zoom() * zoomStep);
    else if (event->key() == Qt::Key_Minus)
        setZoom(zoom() / zoomStep);
    else
        QWidget::keyPressEvent(event);
}

CropDialog::CropDialog(const QImage& photo, Size board, QWidget* parent)
    : QDialog(parent), frame_(new CropFrame(photo, board)) {
    constexpr int notches = 100;
    setWindowTitle(tr("Crop the Photo"));
    auto* zoom = new QSlider(Qt::Horizontal);
    zoom->setRange(0, notches);
    connect(zoom, &QSlider::valueChanged, this,
            [this](int notch) { frame_->setZoom(std::pow(CropFrame::mostZoom, 1.0 * notch / notches)); });
    connect(frame_, &CropFrame::zoomed, zoom, [this, zoom] {
        const QSignalBlocker quiet(zoom);
        zoom->setValue(qRound(notches * std::log(frame_->zoom()) / std::log(CropFrame::mostZoom)));
    });
    auto* zoomLabel = new QLabel(tr("&Zoom"));
    zoomLabel->setBuddy(zoom);

    auto* buttons = makeDialogButtons(*this, tr("&Play"));

    auto* foot = new QHBoxLayout;
    foot->addWidget(zoomLabel);
    foot->addWidget(zoom, 1);
    foot->addSpacing(24);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(
        new Label(tr("Drag the frame over the part that you want. Drag a corner, or scroll, to zoom."),
                  Label::Tone::Dim));
    layout->addWidget(frame_, 1);
    layout->addLayout(foot);
    frame_->setFocus();
}

} // namespace puzzlebox::slide
