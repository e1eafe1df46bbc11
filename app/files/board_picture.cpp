#include "app/files/board_picture.h"

#include "app/games/catalog.h"
#include "gamecore/base/text.h"
#include "gamecore/files/formats.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QPainter>
#include <QSvgGenerator>

namespace puzzlebox {
namespace {

constexpr double widestExport = 4000;

/// A board with a margin around it.
struct Sheet {
    QSize size;
    QRectF board;
};

QSizeF boardExtent(const Playthrough& playthrough) {
    return moduleOf(*playthrough.rules).extent(playthrough.history.game());
}

/// The whole pixels of a cell with which the board's longer side comes to `side` at most.
int cellWithin(QSizeF extent, double side) {
    return std::max(1, static_cast<int>(side / std::max(extent.width(), extent.height())));
}

Sheet sheetFor(QSizeF extent, double cell, int margin) {
    const QRectF board(QPointF(margin, margin), extent * cell);
    return {board.toAlignedRect().size() + QSize(2 * margin, 2 * margin), board};
}

Sheet exportedSheet(const Playthrough& playthrough) {
    const QSizeF extent = boardExtent(playthrough);
    const int usual = moduleOf(*playthrough.rules).exportedCellPixels();
    return sheetFor(extent, std::min(usual, cellWithin(extent, widestExport)), 24);
}

void paintSheet(QPaintDevice& device, const Sheet& sheet, const Playthrough& playthrough,
                const Depiction& how) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, sheet.size), how.theme->card);
    moduleOf(*playthrough.rules).paint(painter, playthrough.history.game(), sheet.board, how);
}

QImage imageOf(const Sheet& sheet, const Playthrough& playthrough, const Depiction& how) {
    QImage image(sheet.size, QImage::Format_RGB32);
    paintSheet(image, sheet, playthrough, how);
    return image;
}

/// Pixels cannot tell everything: on a large board the marks hide walls, and not all cells are square.
QString carriedText(const Playthrough& playthrough) {
    if (const Formats formats = playthrough.rules->formats();
        formats.pictureReader == nullptr || formats.hasSecrets)
        return {};
    return QJsonDocument(playthrough.history.game().puzzle()).toJson(QJsonDocument::Compact);
}

QImage carryingPuzzle(QImage image, const Playthrough& playthrough) {
    if (const QString text = carriedText(playthrough); !text.isEmpty())
        image.setText(pictureTextKey, text);
    return image;
}

} // namespace

QImage previewOf(const Playthrough& playthrough, QSize pixels, const Depiction& how) {
    constexpr int margin = 8;
    const QSizeF extent = boardExtent(playthrough);
    const double fitting = std::min((pixels.width() - 2 * margin) / extent.width(),
                                    (pixels.height() - 2 * margin) / extent.height());
    return imageOf(sheetFor(extent, fitting >= 7 ? std::floor(fitting) : fitting, margin), playthrough, how);
}

Result<QByteArray> pngOf(const Playthrough& playthrough, const Depiction& how) {
    QBuffer buffer;
    if (!carryingPuzzle(imageOf(exportedSheet(playthrough), playthrough, how), playthrough)
             .save(&buffer, "PNG"))
        return Error{FileText::tr("There is not enough memory for a picture this large.")};
    return buffer.data();
}

QByteArray svgOf(const Playthrough& playthrough, const Depiction& how) {
    const Sheet sheet = exportedSheet(playthrough);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(sheet.size);
    svg.setViewBox(QRect({}, sheet.size));
    svg.setTitle(playthrough.rules->title());
    svg.setDescription("Puzzlebox");
    paintSheet(svg, sheet, playthrough, how);
    QByteArray bytes = buffer.data();
    // QSvgGenerator has no call for metadata.
    if (const QString text = carriedText(playthrough); !text.isEmpty())
        bytes.insert(bytes.indexOf("<defs>"), QStringLiteral("<metadata id=\"%1\">%2</metadata>\n")
                                                  .arg(pictureTextKey, text.toHtmlEscaped())
                                                  .toUtf8());
    return bytes;
}

QImage pictureToSend(const Playthrough& playthrough, const QString& character) {
    // Chat programs shrink what is larger. Only a board whose cells would be too small to read outgrows it.
    constexpr double usualSide = 1500;
    constexpr int smallestCell = 16;
    constexpr int margin = 40;
    constexpr int captionHeight = 100;
    const QSizeF extent = boardExtent(playthrough);
    Sheet sheet = sheetFor(
        extent, std::clamp(smallestCell, cellWithin(extent, usualSide), cellWithin(extent, widestExport)),
        margin);
    const QString caption = moduleOf(*playthrough.rules).caption(playthrough.history.game());
    if (!caption.isEmpty()) {
        sheet.size.rheight() += captionHeight;
        sheet.board.translate(0, captionHeight);
    }
    QImage image = imageOf(sheet, playthrough, {character});
    QPainter painter(&image);
    painter.setFont(boardFont(46, QFont::DemiBold));
    painter.setPen(Theme::light().ink);
    painter.drawText(QRect(margin, 0, sheet.size.width() - 2 * margin, margin + captionHeight),
                     Qt::AlignCenter | Qt::TextWordWrap, caption);
    painter.end();
    return carryingPuzzle(std::move(image), playthrough);
}

} // namespace puzzlebox
