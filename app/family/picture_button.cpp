#include "app/family/picture_button.h"

#include "app/players/profile.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"

#include <QKeyEvent>
#include <QPainter>

namespace puzzlebox {
namespace {

constexpr int portraitMargin = 6;

} // namespace

void paintPortrait(QPainter& painter, const QString& picture, const QRectF& disc) {
    static constexpr std::array<QRgb, 7> grounds{0xBFE3C0, 0xBBDDF5, 0xF9CFD6, 0xFCE3A4,
                                                 0xCDEBEA, 0xDCD2F4, 0xDDECB4};
    const Theme& theme = currentTheme();
    const qsizetype place = playerPictures().indexOf(picture);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(place >= 0 ? QColor(grounds.at(place % grounds.size()))
                                : mix(theme.card, theme.ink, 0.08));
    painter.drawEllipse(disc);
    painter.restore();
    paintArt(painter, picture,
             squareAround(disc.center(), disc.width() * (place >= 0 ? 0.78 : 0.45)).toRect(), theme.dim);
}

PictureButton::PictureButton(int side, QWidget* parent) : QAbstractButton(parent), side_(scaled(side)) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setFont(scaledFont(side < 60 ? 0.92 : 1.1, QFont::DemiBold));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void PictureButton::present(const QString& picture, const QString& caption) {
    picture_ = picture;
    caption_ = caption;
    setAccessibleName(caption);
    setToolTip(caption.isEmpty() ? caption : "<nobr>" + caption.toHtmlEscaped() + "</nobr>");
    updateGeometry();
    update();
}

QSize PictureButton::sizeHint() const {
    const int side = side_ + 2 * portraitMargin;
    return caption_.isEmpty() ? QSize(side, side)
                              : QSize(side + side_ / 3, side + fontMetrics().height() + 4);
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    const double shade = isDown() ? 0.13 : underMouse() ? 0.06 : 0;
    if (isChecked())
        paintCard(painter, rect(), mix(theme.card, theme.accent, 0.12 + shade), theme.accent, 11);
    else if (shade > 0)
        paintCard(painter, rect(), mix(theme.bar, theme.ink, shade), {}, 11);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 10, 10);
    }
    paintPortrait(painter, picture_, QRect((width() - side_) / 2, portraitMargin, side_, side_));
    painter.setPen(theme.ink);
    const QRect words = rect().adjusted(3, side_ + portraitMargin, -3, -2);
    painter.drawText(words, Qt::AlignCenter,
                     fontMetrics().elidedText(caption_, Qt::ElideRight, words.width()));
}

// Among pictures that are only chosen from, Enter is the dialog's.
void PictureButton::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !autoExclusive())
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace puzzlebox
