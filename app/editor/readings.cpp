#include "app/editor/readings.h"

#include "app/files/opening.h"
#include "app/games/catalog.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/base/text.h"

#include <QBuffer>
#include <QPainter>

namespace puzzlebox {
namespace {

/// The part of the picture that the board lies in, as seen from straight above.
QByteArray squaredUp(const QImage& picture, const Tracing& tracing) {
    constexpr int longestSide = 2400;
    const QRectF board(0, 0, tracing.size.columns, tracing.size.rows);
    const double margin = Worksheet::margin;
    // In fours, so that the margin is whole pixels.
    const int cell =
        4 * std::clamp(longestSide / 4 / std::max(tracing.size.columns, tracing.size.rows), 1, 20);
    QImage square(((board.size() + QSizeF(2, 2) * margin) * cell).toSize(), QImage::Format_RGB32);
    square.fill(Qt::white);

    // A painter that shrinks by much drops thin lines, and one that enlarges by much blurs single pixels.
    const double growth = cell * board.width() / QLineF(tracing.corners[0], tracing.corners[1]).length();
    const QImage source = growth < 0.5 ? picture.scaled((picture.size() * growth).expandedTo({1, 1}),
                                                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                       : picture;
    QPolygonF from;
    for (const QPointF corner : tracing.corners)
        from << QPointF(corner.x() * source.width() / picture.width(),
                        corner.y() * source.height() / picture.height());
    const QRectF to(QPointF(margin, margin) * cell, board.size() * cell);
    QTransform upright;
    QTransform::quadToQuad(from, QPolygonF({to.topLeft(), to.topRight(), to.bottomRight(), to.bottomLeft()}),
                           upright);
    QPainter painter(&square);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, growth < 6);
    painter.setTransform(upright);
    painter.drawImage(source.rect(), source);
    painter.end();

    QBuffer file;
    square.save(&file, "JPEG", 88);
    return file.data();
}

Reading readingOf(Document document, const QImage& picture) {
    Reading reading{.module = &moduleOf(*document.rules), .isGuess = document.isGuess};
    const QJsonObject puzzle = document.puzzle;
    if (document.tracing)
        reading.sheet = {{}, squaredUp(picture, *document.tracing), document.tracing->doubts};
    if (document.lacksMineCount)
        reading.sheet.plea = FileText::tr(
            "It does not say how many mines there are. Set the count, since the odds depend on it.");
    if (!reading.needsEditor())
        reading.game = std::move(document).toPlaythrough();
    if (!reading.game || reading.isGuess) {
        const auto draft = reading.module->readDraft(puzzle);
        if (draft)
            reading.sheet.draft = *draft;
        else if (reading.needsEditor())
            reading = {.module = reading.module, .game = draft.error()};
    }
    return reading;
}

Result<Readings> onlyReading(Result<Document> document, const QImage& picture) {
    if (!document)
        return document.error();
    Readings readings;
    readings.push_back(readingOf(*std::move(document), picture));
    return readings;
}

} // namespace

Result<Readings> readingsIn(const QByteArray& bytes, const ReadingContext& context) {
    auto document = documentIn(bytes, context);
    if (document && document->tracing) {
        const auto picture = decodePicture(bytes);
        return picture ? onlyReading(std::move(document), *picture) : picture.error();
    }
    auto documents = document ? Error() : readingsOf(rulebooks(), bytes, context);
    if (!documents)
        return onlyReading(std::move(document), {});
    Readings readings;
    for (Document& each : *documents)
        readings.push_back(readingOf(std::move(each), {}));
    return readings;
}

Result<Readings> readingsIn(const QImage& picture, const ReadingContext& context) {
    return onlyReading(documentIn(picture, context), picture);
}

} // namespace puzzlebox
