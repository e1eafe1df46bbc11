#include "app/child/album_screen.h"

#include "app/child/stickers.h"
#include "widgets/child/big_button.h"
#include "widgets/child/hold_button.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/controls/preferences.h"
#include "widgets/paint/art.h"
#include "widgets/paint/playroom.h"

#include <QMouseEvent>
#include <QPainter>

namespace puzzlebox {
namespace {

constexpr Pick albumPageSetting{"child/page", ""};

} // namespace

AlbumScreen::AlbumScreen(Album& album, Preferences& preferences, QWidget* parent)
    : ChildScreen(parent), album_(album), preferences_(preferences),
      back_(new BigButton(tr("Page before"), "child/left", this)),
      forward_(new BigButton(tr("Page after"), "child/right", this)),
      onward_(new BigButton(tr("Play on"), "child/onward", this, BigButton::onward)),
      home_(new BigButton(tr("Choose a puzzle"), "characters/home", this)),
      print_(new HoldButton(tr("To print the album, hold this for two seconds"), "child/print", this)) {
    setAccessibleName(tr("Sticker album"));
    setFocusPolicy(Qt::StrongFocus);
    connect(back_, &QAbstractButton::clicked, this, [this] { turnPage(-1); });
    connect(forward_, &QAbstractButton::clicked, this, [this] { turnPage(1); });
    connect(onward_, &QAbstractButton::clicked, this, [this] {
        emit did("play-on");
        emit onwardRequested();
    });
    connect(home_, &QAbstractButton::clicked, this, &ChildScreen::homeRequested);
    connect(print_, &HoldButton::heldLongEnough, this, &AlbumScreen::printRequested);
    connect(&album, &Album::changed, this, qOverload<>(&QWidget::update));
}

QString AlbumScreen::task() const {
    return album_.waiting() != nullptr ? "stick" : "play-on";
}

void AlbumScreen::showHow(bool /*isStuck*/) {
    if (album_.waiting() == nullptr)
        return pointAt(*onward_);
    const QRectF page = pageRect();
    emit gestured(QPolygonF({QRectF(ChildLayout(size()).picture).center(),
                             page.center() + QPointF(page.width(), page.height()) / 5}));
}

QRectF AlbumScreen::pageRect() const {
    const ChildLayout layout(size());
    return fitted(albumPageShape, layout.stage - QMargins(1, 1, 1, 1) * layout.gap).toRect();
}

QString AlbumScreen::page() const {
    const QString kept = preferences_.picked(albumPageSetting);
    return albumPages().contains(kept) ? kept : albumPages().front();
}

void AlbumScreen::turnPage(int by) {
    const QStringList pages = albumPages();
    preferences_.set(albumPageSetting.key, pages[(pages.indexOf(page()) + pages.size() + by) % pages.size()]);
    backdrop_ = {};
    update();
}

void AlbumScreen::resizeEvent(QResizeEvent* /*event*/) {
    const ChildLayout layout(size());
    const int side = layout.picture.width() * 48 / 100;
    const QRect arrow(layout.picture.left(), layout.extra.center().y() - side / 2, side, side);
    back_->setGeometry(arrow);
    forward_->setGeometry(arrow.translated(layout.picture.width() - side, 0));
    onward_->setGeometry(layout.onward);
    home_->setGeometry(layout.home);
    print_->setGeometry(layout.print);
    backdrop_ = {};
}

void AlbumScreen::paintEvent(QPaintEvent* /*event*/) {
    const ChildLayout layout(size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintCard(painter, pageRect() + QMarginsF(1, 1, 1, 1) * layout.gap, toned(0x9B7BE0, currentTheme()),
              Theme::light().ink);
    paintPage(painter);
    const Sticker* waiting = album_.waiting();
    const QRectF tray = fitted({1, 1}, layout.picture);
    if (waiting != nullptr) {
        paintCard(painter, layout.picture, toned(0xFFE08A, currentTheme()), {});
        // The next few lie behind it, so that none seems lost.
        auto pile = album_.stickers();
        std::erase_if(pile, [](const Sticker& sticker) { return !sticker.page.isEmpty(); });
        const int shown = std::min(3, static_cast<int>(pile.size()));
        const double step = tray.width() * 0.17;
        for (int depth = shown - 1; depth >= 0; --depth)
            if (const Sticker& sticker = pile[pile.size() - 1 - depth];
                !carried_ || carried_->game != sticker.game)
                paintSticker(painter, sticker.art,
                             tray.adjusted(0, 0, step * (1 - shown), step * (1 - shown))
                                 .translated(QPointF(step, step) * (shown - 1 - depth)));
    } else {
        paintArt(painter, "child/album", squareAround(tray.center(), tray.width() * 0.8).toRect());
    }
    if (carried_)
        paintSticker(painter, carried_->art, boxAt(pointer_));
}

void AlbumScreen::paintPage(QPainter& painter) {
    const QRectF place = pageRect();
    const QString key = page();
    if (backdrop_.isNull()) {
        backdrop_ = QImage((place.size() * devicePixelRatio()).toSize(), QImage::Format_RGB32);
        QPainter drawing(&backdrop_);
        drawing.setRenderHint(QPainter::Antialiasing);
        paintAlbumBackdrop(drawing, key, backdrop_.rect());
    }
    painter.drawImage(place, backdrop_);
    for (const Sticker& sticker : album_.stickers())
        if (sticker.page == key && (!carried_ || carried_->game != sticker.game))
            paintSticker(painter, sticker.art, boxOfSticker(sticker.place, place));
}

QRectF AlbumScreen::boxAt(QPointF point) const {
    return squareAround(point, boxOfSticker({}, pageRect()).width());
}

// A waiting sticker comes first, so that it can be put beside or on top of the others.
void AlbumScreen::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    const bool reaches = pageRect().contains(pointer_) || ChildLayout(size()).picture.contains(event->pos());
    if (carried_ || !reaches)
        return;
    for (const Sticker& sticker : album_.stickers())
        if (sticker.page == page() && boxOfSticker(sticker.place, pageRect()).contains(pointer_))
            carried_ = sticker;
    if (const Sticker* waiting = album_.waiting())
        carried_ = *waiting;
    update();
}

void AlbumScreen::mouseMoveEvent(QMouseEvent* event) {
    update((boxAt(std::exchange(pointer_, event->position())) | boxAt(event->position())).toAlignedRect());
}

void AlbumScreen::mouseReleaseEvent(QMouseEvent* event) {
    if (auto sticker = std::exchange(carried_, std::nullopt))
        stick(*std::move(sticker), event->position());
}

void AlbumScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool goesOn = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        turnPage(key == Qt::Key_Left ? -1 : 1);
    } else if (!goesOn || event->isAutoRepeat()) {
        QWidget::keyPressEvent(event);
    } else if (const Sticker* waiting = album_.waiting()) {
        Random random(freshSeed());
        const QPointF place(random.below(100) / 100.0, 0.3 + random.below(70) / 100.0);
        stick(*waiting, boxOfSticker(place, pageRect()).center());
    } else {
        onward_->click();
    }
}

void AlbumScreen::stick(Sticker sticker, QPointF point) {
    const QRectF place = pageRect();
    const bool isOnPage = place.intersects(squareAround(point, boxAt(point).width() / 3));
    const bool onlyTapped = !isOnPage && sticker.page.isEmpty();
    sticker.page = isOnPage ? page() : QString();
    sticker.place = {(point.x() - place.x()) / place.width(), (point.y() - place.y()) / place.height()};
    album_.keep(std::move(sticker));
    if (isOnPage) {
        emit stuck();
        emit did("stick");
    } else if (onlyTapped) {
        showHow(true);
    }
}

} // namespace puzzlebox
