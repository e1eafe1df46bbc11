#include "app/child/stickers.h"

#include "app/games/catalog.h"
#include "app/games/module/child_part.h"
#include "widgets/paint/art.h"
#include "widgets/paint/paper/lettering.h"
#include "widgets/paint/playroom.h"

#include <QDir>
#include <QPainter>

namespace puzzlebox {

QString stickerToEarn(const QStringList& fitting, const Album& album) {
    QStringList others;
    for (const QFileInfo& file : QDir(":/art/characters").entryInfoList())
        if (!file.baseName().startsWith("plain-"))
            others << "characters/" + file.baseName();
    Random(freshSeed()).shuffle(others);
    return std::ranges::min(fitting + others, {}, [&](const QString& art) {
        return std::ranges::count(album.stickers(), art, &Sticker::art);
    });
}

QStringList albumPages() {
    QStringList pages;
    for (const GameModule* module : catalog())
        pages << module->childPart().backdrops();
    return pages;
}

void paintAlbumBackdrop(QPainter& painter, const QString& key, const QRectF& page) {
    for (const GameModule* module : catalog())
        if (module->childPart().backdrops().contains(key))
            module->childPart().paintBackdrop(painter, key, page);
}

QRectF boxOfSticker(QPointF place, const QRectF& page) {
    const double side = page.width() / 7;
    const QRectF room = page.adjusted(side / 2, side / 2, -side / 2, -side / 2);
    return squareAround({std::clamp(page.x() + place.x() * page.width(), room.left(), room.right()),
                         std::clamp(page.y() + place.y() * page.height(), room.top(), room.bottom())},
                        side);
}

book::Printout printoutOfAlbum(const std::vector<Sticker>& stickers, const QString& title) {
    QStringList pages = albumPages();
    pages.removeIf(
        [&](const QString& key) { return std::ranges::count(stickers, key, &Sticker::page) == 0; });
    if (pages.isEmpty())
        pages << albumPages().front();
    const QSizeF paper = book::sizeOf(book::usualPaper());
    const QSizeF size = paper.transposed();
    const auto paint = [=](QPainter& painter, int index) {
        constexpr double margin = 14;
        constexpr double heading = 16;
        const QRectF page =
            fitted(albumPageShape, QRectF({}, size).adjusted(margin, margin + heading, -margin, -margin));
        book::paintText(painter, {page.left(), page.top() - heading, page.width(), heading * 0.8}, title,
                        {8, QFont::Bold});
        paintAlbumBackdrop(painter, pages[index], page);
        painter.setPen(roundPen(0.6, Theme::light().ink));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(page);
        for (const Sticker& sticker : stickers)
            if (sticker.page == pages[index])
                paintSticker(painter, sticker.art, boxOfSticker(sticker.place, page));
    };
    return {title,
            size,
            paint,
            QPageLayout(QPageSize(paper, QPageSize::Millimeter), QPageLayout::Landscape, {}),
            {.wanted = std::vector(pages.size(), true)}};
}

} // namespace puzzlebox
