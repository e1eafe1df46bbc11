#include "app/files/game_files.h"

#include "app/files/board_picture.h"
#include "app/files/opening.h"
#include "app/files/printing.h"
#include "app/games/catalog.h"
#include "gamecore/base/text.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace puzzlebox {

Result<Playthrough> readGame(const QByteArray& bytes, const ReadingContext& context) {
    auto document = documentIn(bytes, context);
    return document ? std::move(*document).toPlaythrough() : document.error();
}

Result<Playthrough> openGame(const QString& path, const ReadingContext& context) {
    const auto bytes = readFile(path);
    auto game = bytes ? readGame(*bytes, context) : bytes.error();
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
    QStringList suffixes{"puzzlebox", "png", "svg", "pdf"};
    for (const Rulebook* rules : rulebooks())
        for (const ExportFormat& format : rules->formats().exports)
            if (only == nullptr || only == rules)
                suffixes << format.suffix;
    return suffixes;
}

Result<> exportGame(const Playthrough& playthrough, const QString& path, bool withSolution,
                    const QString& character, const Job& job) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "pdf") {
        const auto printout = printoutOf(playthrough, withSolution, character);
        return printout ? book::savePdf(*printout, path, job) : printout.error();
    }
    const auto bytes = format == "png"         ? pngOf(playthrough, {character, withSolution})
                       : format == "svg"       ? svgOf(playthrough, {character, withSolution})
                       : format == "puzzlebox" ? writeSavedGame(playthrough, playthrough.ms)
                                               : writeForeign(playthrough, format);
    if (job.cancelled())
        return cancellation();
    return bytes ? writeFile(path, *bytes) : bytes.error();
}

} // namespace puzzlebox
