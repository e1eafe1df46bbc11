#include "app/child/chooser_screen.h"

#include "app/games/catalog.h"
#include "app/games/module/child_part.h"
#include "app/players/album.h"
#include "widgets/child/big_button.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"
#include "widgets/paint/playroom.h"

#include <QPainter>

namespace puzzlebox {
namespace {

constexpr size_t mostTilesOnAShelf = 4;

BigButton::Face faceShowing(const QImage& picture) {
    return [picture](QPainter& painter, const QRectF& top) {
        if (picture.isNull())
            return;
        const double edge = top.height() / 22;
        const QRectF place = top.adjusted(edge, edge, -edge, -edge).toRect();
        const double ratio = painter.device()->devicePixelRatio();
        QBrush brush(
            picture.scaled((place.size() * ratio).toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        brush.setTransform(QTransform::fromTranslate(place.x(), place.y()).scale(1 / ratio, 1 / ratio));
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(place, 2 * edge, 2 * edge);
    };
}

} // namespace

ChooserScreen::ChooserScreen(Store& store, const Album& album, QWidget* parent)
    : ChildScreen(parent), store_(store) {
    for (const GameModule* module : catalog())
        addShelf(*module);
    album_ = new BigButton(tr("Sticker album"), BigButton::Shape::Tile, this);
    album_->setFace([&album](QPainter& painter, const QRectF& top) {
        const double side = top.height();
        paintArt(painter, "child/album", squareAround(top.center(), side * 0.8).toRect());
        if (const Sticker* waiting = album.waiting())
            paintSticker(painter, waiting->art,
                         squareAround(top.center() + QPointF(side, side) / 5, side * 0.55));
    });
    back_ = new BigButton(tr("Play on"), "child/onward", this, BigButton::onward);
    connect(album_, &QAbstractButton::clicked, this, &ChildScreen::albumRequested);
    connect(back_, &QAbstractButton::clicked, this, &ChildScreen::onwardRequested);
}

void ChooserScreen::addShelf(const GameModule& module) {
    const size_t index = shelves_.size();
    Shelf shelf{&module, module.childPart().motifs(store_)};
    for (size_t tile = 0; tile < mostTilesOnAShelf; ++tile) {
        shelf.tiles.push_back(new BigButton({}, BigButton::Shape::Tile, this));
        connect(shelf.tiles.back(), &QAbstractButton::clicked, this, [=, this] {
            emit did(task());
            emit chosen(shelves_[index].module, shelves_[index].motifAt(tile).key);
        });
    }
    shelf.more = new BigButton(tr("More: %1").arg(module.rules().title()), "child/right", this);
    connect(shelf.more, &QAbstractButton::clicked, this, [=, this] {
        shelves_[index].first += tilesShown_;
        fillShelves();
    });
    shelves_.push_back(std::move(shelf));
}

void ChooserScreen::showHow(bool /*isStuck*/) {
    pointAt(*shelves_.front().tiles.front());
}

void ChooserScreen::setCanGoBack(bool can) {
    back_->setVisible(can);
}

void ChooserScreen::resizeEvent(QResizeEvent* /*event*/) {
    const ChildLayout layout(size());
    const QRect stage = layout.stage;
    const int gap = layout.gap;
    album_->setGeometry(layout.picture);
    back_->setGeometry(layout.onward);
    const int count = stage.width() * 10 > stage.height() * 14 ? 4 : 3;
    tilesShown_ = count;
    const int pitch = (stage.height() + gap) / static_cast<int>(shelves_.size());
    const int arrow = stage.width() / 11;
    const int room = (stage.width() - arrow - 2 * gap) / count;
    const QSize tileSize = QSize(30, 21).scaled(room - gap, pitch - 3 * gap, Qt::KeepAspectRatio);
    for (int top = stage.top(); Shelf & shelf : shelves_) {
        shelf.place = {stage.left(), std::exchange(top, top + pitch), stage.width(), pitch - gap};
        const int middle = shelf.place.center().y();
        for (int tile = 0; BigButton * button : shelf.tiles) {
            const int left = stage.left() + gap + tile * room + (room - gap - tileSize.width()) / 2;
            button->setGeometry({{left, middle - tileSize.height() / 2}, tileSize});
            button->setVisible(tile++ < count);
        }
        shelf.more->setGeometry(stage.right() - gap - arrow, middle - arrow / 2, arrow, arrow);
    }
    fillShelves();
}

void ChooserScreen::showEvent(QShowEvent* /*event*/) {
    fillShelves();
}

void ChooserScreen::paintEvent(QPaintEvent* /*event*/) {
    const auto colours = currentTheme().isDark ? std::array<QRgb, 3>{0x2E6157, 0x74405F, 0x4B4190}
                                               : std::array<QRgb, 3>{0xFFE6A3, 0xFFCFD6, 0xD9CCF7};
    QPainter painter(this);
    for (size_t shelf = 0; shelf < shelves_.size(); ++shelf)
        paintCard(painter, shelves_[shelf].place, colours[shelf % colours.size()], {}, height() / 28.0);
}

void ChooserScreen::fillShelves() {
    for (const Shelf& shelf : shelves_)
        for (size_t tile = 0; tile < tilesShown_; ++tile) {
            shelf.tiles[tile]->setAccessibleName(shelf.module->rules().title() + ": " +
                                                 shelf.motifAt(tile).title);
            shelf.tiles[tile]->setFace(faceShowing(pictures_.value(shelf.keyAt(tile))));
        }
    if (isVisible() && !painter_.isBusy())
        paintNextPicture();
}

// Across the shelves, so that each soon has something on it.
void ChooserScreen::paintNextPicture() {
    for (size_t tile = 0; tile < tilesShown_; ++tile)
        for (const Shelf& shelf : shelves_) {
            if (pictures_.contains(shelf.keyAt(tile)))
                continue;
            const int unit = std::max(160, qRound(shelf.tiles[tile]->width() * devicePixelRatio() / 3));
            return painter_.run(
                [unit, paint = shelf.module->childPart().motif(shelf.motifAt(tile).key, store_).paint](
                    const Job& job) {
                    QImage picture(3 * unit, 2 * unit, QImage::Format_RGB32);
                    picture.fill(Qt::white);
                    QPainter painter(&picture);
                    paint(painter, picture.rect(), job);
                    painter.end();
                    return picture;
                },
                [this, key = shelf.keyAt(tile)](const QImage& picture) {
                    pictures_[key] = picture;
                    fillShelves();
                });
        }
}

} // namespace puzzlebox
