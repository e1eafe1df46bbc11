#pragma once

#include "app/book/printout.h"
#include "app/players/album.h"

/// Which sticker a puzzle earns, and how the album's pages look, on screen and on paper.
namespace puzzlebox {

/// The first of the fitting drawings that the album lacks, or else one that it has fewest of.
QString stickerToEarn(const QStringList& fitting, const Album& album);

/// The proportions of a page.
inline constexpr QSizeF albumPageShape(8, 5);
/// Every game's backdrops.
QStringList albumPages();
/// Any thread may call it.
void paintAlbumBackdrop(QPainter& painter, const QString& key, const QRectF& page);
QRectF boxOfSticker(QPointF place, const QRectF& page);

/// The pages that have stickers, under the title. With none, it is the first page.
book::Printout printoutOfAlbum(const std::vector<Sticker>& stickers, const QString& title);

} // namespace puzzlebox
