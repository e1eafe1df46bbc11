#include "widgets/paint/paper/lettering.h"

#include "gamecore/base/text.h"
#include "gamecore/book/message.h"
#include "widgets/paint/theme.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace puzzlebox::book {
namespace {

/// Text is set at this many pixels and then scaled, since a font's size must be whole.
constexpr double setSize = 100;

QFont fontFor(const QString& text, QFont::Weight weight) {
    QFont font = boardFont(setSize, weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps signs for forms that have no character, which a PDF's reader could not search or copy.
    const auto isPlain = [](QChar c) {
        return c.isLetter() || c.isMark() || QStringView(u" .,’").contains(c);
    };
    if (!std::ranges::all_of(text, isPlain))
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// Returns the size that the lines take.
QSizeF breakLines(QTextLayout& layout, double width) {
    QSizeF taken(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, taken.height()});
        taken = {std::max(taken.width(), line.naturalTextWidth()), taken.height() + line.height()};
    }
    layout.endLayout();
    return taken;
}

/// Narrows the lines until one more step would add another, which evens them out. Returns the indent.
double balance(QTextLayout& layout, double width) {
    const int lines = layout.lineCount();
    if (lines < 2 || lines > 3)
        return 0;
    double best = width;
    while (breakLines(layout, best * 0.96).width() <= best * 0.96 && layout.lineCount() == lines)
        best *= 0.96;
    breakLines(layout, best);
    return (width - best) / 2;
}

QList<QTextLayout::FormatRange> colouredInTurn(const QString& text, std::span<const QColor> palette) {
    QList<QTextLayout::FormatRange> ranges;
    int start = 0;
    for (const QString& letter : graphemesOf(text)) {
        QTextLayout::FormatRange range{start, static_cast<int>(letter.size()), {}};
        range.format.setForeground(palette[ranges.size() % palette.size()]);
        start += range.length;
        if (letter != " ")
            ranges << range;
    }
    return ranges;
}

/// Under the letters and not over them, so that their finest strokes stay whole.
void paintOutlines(QPainter& painter, const QTextLayout& layout) {
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QList<quint32> glyphs = run.glyphIndexes();
        const QList<QPointF> places = run.positions();
        for (qsizetype index = 0; index < glyphs.size(); ++index)
            letters.addPath(run.rawFont().pathForGlyph(glyphs[index]).translated(places[index]));
    }
    painter.strokePath(letters, roundPen(setSize * 0.07));
}

} // namespace

void paintText(QPainter& painter, const QRectF& box, const QString& text, const Lettering& lettering) {
    if (box.isEmpty() || text.isEmpty())
        return;
    QTextLayout layout(text, fontFor(text, lettering.weight));
    layout.setCacheEnabled(true);
    // Letters that join would come apart.
    if (!lettering.palette.empty() && !text.isRightToLeft())
        layout.setFormats(colouredInTurn(text, lettering.palette));
    QTextOption option(lettering.alignment & Qt::AlignHorizontal_Mask);
    option.setUseDesignMetrics(true);
    double scale = lettering.size / setSize;
    QSizeF taken;
    for (;; scale *= 0.95) {
        // A word is broken only once shrinking has halved it.
        option.setWrapMode(scale * setSize > lettering.size / 2 ? QTextOption::WordWrap
                                                                : QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        taken = breakLines(layout, box.width() / scale) * scale;
        if (taken.width() <= box.width() && taken.height() <= box.height())
            break;
    }
    const double indent = option.alignment() == Qt::AlignHCenter ? balance(layout, box.width() / scale) : 0;
    const double spare = box.height() - taken.height();
    painter.save();
    painter.translate(box.left() + indent * scale,
                      box.top() + (lettering.alignment & Qt::AlignTop ? 0 : spare / 2));
    painter.scale(scale, scale);
    if (lettering.isOutlined)
        paintOutlines(painter, layout);
    painter.setPen(lettering.colour);
    layout.draw(&painter, {});
    painter.restore();
}

Result<> checkPrintable(const QString& text) {
    const QFontMetrics metrics(boardFont(setSize));
    for (const char32_t letter : text.toUcs4()) {
        const bool isVariationSelector = letter >= 0xFE00 && letter <= 0xFE0F;
        if (QChar::isSpace(letter) || QChar::category(letter) == QChar::Other_Format || isVariationSelector ||
            (QChar::category(letter) != QChar::Other_Control && metrics.inFontUcs4(letter)))
            continue;
        const QString code = QString::number(letter, 16).toUpper().rightJustified(4, '0');
        return Error{
            BookText::tr("No installed font has the character “%1” (U+%2), so it would print as a box. "
                         "Leave it out, or install a font that has it.")
                .arg(QChar::isPrint(letter) ? QString::fromUcs4(&letter, 1) : " ", code)};
    }
    return {};
}

} // namespace puzzlebox::book
