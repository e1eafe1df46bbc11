#include "app/games/maze/name_maze.h"

#include "widgets/paint/theme.h"

#include <QFontMetricsF>
#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QTextBoundaryFinder>
#include <cmath>

namespace puzzlebox::maze {
namespace {

constexpr double em = 100;
constexpr int mostLines = 3;

QFont capitals() {
    QFont font = boardFont(em, QFont::ExtraBold);
    font.setKerning(false);
    font.setLetterSpacing(QFont::AbsoluteSpacing, em * 0.09);
    return font;
}

QStringList lettersOf(const QString& text) {
    QStringList letters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype from = 0; finder.toNextBoundary() >= 0; from = finder.position())
        letters << text.mid(from, finder.position() - from);
    return letters;
}

/// The name in lines that are each at most `widest` across.
QStringList linesOf(const QString& name, double widest) {
    const auto width = [metrics = QFontMetricsF(capitals())](const QString& text) {
        return metrics.horizontalAdvance(text);
    };
    if (width(name) <= widest)
        return {name};
    QStringList words = QString(name).replace('-', ' ').split(' ', Qt::SkipEmptyParts);
    if (words.size() <= mostLines &&
        std::ranges::all_of(words, [&](const QString& word) { return width(word) <= widest; }))
        return words;
    const QStringList letters = lettersOf(words.value(0));
    const auto count = static_cast<qsizetype>(std::ceil(width(words.value(0)) / widest));
    if (count > mostLines)
        return {initialOf(name)};
    QStringList lines;
    for (qsizetype line = 0; line < count; ++line) {
        const qsizetype from = letters.size() * line / count;
        lines << letters.mid(from, letters.size() * (line + 1) / count - from).join(QString());
    }
    return lines;
}

QPainterPath shapeOf(const QStringList& lines) {
    QPainterPath all;
    all.setFillRule(Qt::WindingFill);
    for (const QString& text : lines) {
        QPainterPath line;
        line.addText(0, 0, capitals(), text);
        const QRectF box = line.boundingRect();
        all.addPath(line.translated(-box.center().x(), all.boundingRect().bottom() + em * 0.16 - box.top()));
    }
    return all;
}

} // namespace

QString initialOf(const QString& name) {
    return lettersOf(name.toUpper()).value(0);
}

std::optional<Spec> nameSpec(const QString& name, Size most) {
    // Chinese characters have many more strokes than letters do, and must not be drawn out tall.
    const bool isDense = std::ranges::any_of(name, [](QChar letter) { return letter.unicode() >= 0x2E80; });
    const double fewestCellsInEm = isDense ? 18 : 9.5;
    const double cellsInEm = isDense ? 28 : 14;
    const QPainterPath shape = shapeOf(linesOf(name.toUpper(), most.columns / fewestCellsInEm * em));
    const QRectF box = shape.boundingRect();
    if (box.width() < 1 || box.height() < 1)
        return std::nullopt;
    const double natural = box.height() / box.width();
    const double tallness =
        std::clamp(0.8 * most.rows / most.columns, natural, natural * (isDense ? 1.1 : 2.7));
    const double columns =
        std::min({std::max(box.width() / em * cellsInEm, 28.0), 1.0 * most.columns, most.rows / tallness});
    const Size size{std::max(2, static_cast<int>(columns)),
                    std::max(2, static_cast<int>(columns * tallness))};

    constexpr int pixelsInCell = 4;
    QImage image(QSize(size.columns, size.rows) * pixelsInCell, QImage::Format_Grayscale8);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(image.width() / box.width(), image.height() / box.height());
    painter.translate(-box.topLeft());
    painter.fillPath(shape, Qt::black);
    if (isDense)
        painter.strokePath(shape, QPen(Qt::black, em * 0.03));
    painter.end();
    Stencil stencil = Stencil::of({image.width(), image.height()},
                                  [&](int x, int y) { return image.constScanLine(y)[x] < 128; });
    if (stencil.dark.count(true) == 0)
        return std::nullopt;
    return Spec{.size = size, .stencil = std::move(stencil)};
}

} // namespace puzzlebox::maze
