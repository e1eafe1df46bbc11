#include "widgets/paint/paper/lettering.h"

#include "gamecore/base/text.h"
#include "widgets/paint/theme.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <map>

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

/// In the order of lines, and from the left.
std::vector<QPainterPath> shapesOf(const QTextLayout& layout) {
    std::map<std::pair<int, double>, QPainterPath> placed;
    for (int line = 0; line < layout.lineCount(); ++line)
        for (const QGlyphRun& run : layout.lineAt(line).glyphRuns()) {
            const QList<quint32> glyphs = run.glyphIndexes();
            const QList<QPointF> places = run.positions();
            for (qsizetype index = 0; index < glyphs.size(); ++index)
                placed[{line, places[index].x()}].addPath(
                    run.rawFont().pathForGlyph(glyphs[index]).translated(places[index]));
        }
    std::vector<QPainterPath> shapes;
    for (auto& [place, shape] : placed) {
        shape.setFillRule(Qt::WindingFill);
        if (!shape.isEmpty())
            shapes.push_back(shape);
    }
    return shapes;
}

/// They cover the text, which a PDF would thicken on one side. Outlines lie under the letters and not over
/// them, so that the finest strokes stay whole.
void paintOutlined(QPainter& painter, const QTextLayout& layout, std::span<const QColor> fills) {
    const std::vector<QPainterPath> shapes = shapesOf(layout);
    for (const QPainterPath& shape : shapes)
        painter.strokePath(shape, roundPen(setSize * 0.075));
    for (size_t letter = 0; letter < shapes.size(); ++letter)
        painter.fillPath(shapes[letter], fills[letter % fills.size()]);
}

} // namespace

void paintText(QPainter& painter, const QRectF& box, const QString& text, const Lettering& lettering) {
    if (box.isEmpty() || text.isEmpty())
        return;
    QTextLayout layout(text, fontFor(text, lettering.weight));
    layout.setCacheEnabled(true);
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
    painter.setPen(lettering.colour);
    layout.draw(&painter, {});
    if (!lettering.fills.empty())
        paintOutlined(painter, layout, lettering.fills);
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
