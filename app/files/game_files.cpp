#include "app/files/game_files.h"

#include "app/files/opening.h"
#include "app/files/printing.h"
#include "app/games/catalog.h"
#include "gamecore/base/text.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "widgets/paint/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QMimeData>
#include <QPainter>
#include <QSvgGenerator>
#include <QUrl>

namespace puzzlebox {
namespace {

constexpr int widestExport = 4000;

/// A board with a margin around it.
struct Sheet {
    QSize size;
    QRectF board;
};

Sheet sheetFor(QSizeF extent, double cell, int margin) {
    const QRectF board(QPointF(margin, margin), extent * cell);
    return {board.toAlignedRect().size() + QSize(2 * margin, 2 * margin), board};
}

void paintSheet(QPaintDevice& device, const Sheet& sheet, const Playthrough& playthrough, const Theme& theme,
                bool withSolution) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, sheet.size), theme.card);
    moduleOf(*playthrough.rules).paint(painter, playthrough.history.game(), sheet.board, theme, withSolution);
}

Result<QByteArray> pictureOf(const Playthrough& playthrough, bool asSvg, bool withSolution) {
    const GameModule& module = moduleOf(*playthrough.rules);
    const QSizeF extent = module.extent(playthrough.history.game());
    const int cell = std::clamp(static_cast<int>(widestExport / std::max(extent.width(), extent.height())), 1,
                                module.exportedCellPixels());
    const Sheet sheet = sheetFor(extent, cell, 24);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (asSvg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(sheet.size);
        svg.setViewBox(QRect({}, sheet.size));
        svg.setTitle(playthrough.rules->title());
        svg.setDescription("Puzzlebox");
        paintSheet(svg, sheet, playthrough, Theme::light(), withSolution);
        return buffer.data();
    }
    QImage image(sheet.size, QImage::Format_RGB32);
    paintSheet(image, sheet, playthrough, Theme::light(), withSolution);
    // Pixels cannot tell everything: on a large board the marks hide walls, and not all cells are square.
    if (playthrough.rules->formats().pictureReader != nullptr)
        image.setText(pictureTextKey,
                      QJsonDocument(playthrough.history.game().puzzle()).toJson(QJsonDocument::Compact));
    if (!image.save(&buffer, "PNG"))
        return Error{FileText::tr("There is not enough memory for a picture this large.")};
    return buffer.data();
}

} // namespace

Result<Playthrough> readGame(const QByteArray& bytes) {
    auto document = documentIn(bytes);
    return document ? std::move(*document).toPlaythrough() : document.error();
}

Result<Playthrough> openGame(const QString& path) {
    const auto bytes = readFile(path);
    auto game = bytes ? readGame(*bytes) : bytes.error();
    if (!game)
        return aboutFile(path, game.error());
    return game;
}

std::unique_ptr<QMimeData> asDropped(const QString& path) {
    auto data = std::make_unique<QMimeData>();
    data->setUrls({QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath())});
    return data;
}

Error aboutFile(const QString& path, const Error& error) {
    return {FileText::tr("“%1” cannot be used. %2").arg(path, error.message)};
}

QStringList exportFormats(const Rulebook* only) {
    QStringList suffixes{"png", "svg", "pdf", "puzzlebox"};
    for (const Rulebook* rules : rulebooks())
        for (const ExportFormat& format : rules->formats().exports)
            if (only == nullptr || only == rules)
                suffixes << format.suffix;
    return suffixes;
}

Result<> exportGame(const Playthrough& playthrough, const QString& path, bool withSolution, const Job& job) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "pdf") {
        const auto printout = printoutOf(playthrough, withSolution);
        return printout ? book::savePdf(*printout, path, job) : printout.error();
    }
    const auto bytes = format == "png" || format == "svg"
                           ? pictureOf(playthrough, format == "svg", withSolution)
                       : format == "puzzlebox" ? writeSavedGame(playthrough, playthrough.ms)
                                               : writeForeign(playthrough, format);
    if (job.cancelled())
        return Error{FileText::tr("Cancelled.")};
    return bytes ? writeFile(path, *bytes) : bytes.error();
}

QImage previewOf(const Playthrough& playthrough, QSize pixels, const Theme& theme, bool withSolution) {
    constexpr int margin = 8;
    const GameModule& module = moduleOf(*playthrough.rules);
    const QSizeF extent = module.extent(playthrough.history.game());
    const double fitting = std::min((pixels.width() - 2 * margin) / extent.width(),
                                    (pixels.height() - 2 * margin) / extent.height());
    const Sheet sheet = sheetFor(extent, fitting >= 7 ? std::floor(fitting) : fitting, margin);
    QImage image(sheet.size, QImage::Format_RGB32);
    paintSheet(image, sheet, playthrough, theme, withSolution);
    return image;
}

} // namespace puzzlebox
