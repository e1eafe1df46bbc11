#include "app/book/last_page_painter.h"

#include "app/book/ornaments.h"
#include "gamecore/base/text.h"
#include "gamecore/book/message.h"
#include "widgets/paint/theme.h"

#include <QPainter>
#include <cmath>
#include <numeric>

namespace puzzlebox::book {
namespace {

/// In widths of a letter's box.
constexpr double wordGap = 0.7;
constexpr double lineHeight = 1.6;

void paintStars(QPainter& painter, const QRectF& room, int count) {
    const int columns = std::max(2, static_cast<int>(std::ceil(std::sqrt(count))));
    const Size grid{columns, (count + columns - 1) / columns};
    const QRectF sky = fitted(QSizeF(grid.columns, grid.rows), room);
    const double side = sky.width() / columns;
    for (int star = 0; star < count; ++star) {
        const auto [x, y] = grid.pointOf(star);
        const double indent = (columns - std::min(columns, count - y * columns)) / 2.0;
        const QPointF middle = sky.topLeft() + QPointF(x + indent + 0.5, y + 0.5) * side;
        paintStar(painter, squareAround(middle, side * 0.94), Qt::white);
        paintText(painter, squareAround(middle + QPointF(0, side * 0.04), side / 2),
                  QString::number(star + 1), {side * 0.19, QFont::Bold});
    }
}

double widthOf(const Sign& sign) {
    return sign.isHidden ? 1 : 0.5;
}

double widthOf(const Word& word) {
    return std::accumulate(word.begin(), word.end(), 0.0,
                           [](double sum, const Sign& sign) { return sum + widthOf(sign); });
}

struct BoxLine {
    std::vector<std::pair<Sign, double>> signs; ///< Each with its distance from the left.
    double width = 0;
};

/// A word is broken only if it is longer than a line.
std::vector<BoxLine> boxLinesOf(const std::vector<Word>& words, double widest) {
    std::vector<BoxLine> lines;
    for (const Word& word : words) {
        if (lines.empty() || lines.back().width + wordGap + widthOf(word) > widest)
            lines.emplace_back();
        else
            lines.back().width += wordGap;
        for (const Sign& sign : word) {
            if (lines.back().width + widthOf(sign) > widest)
                lines.emplace_back();
            lines.back().signs.emplace_back(sign, lines.back().width);
            lines.back().width += widthOf(sign);
        }
    }
    return lines;
}

void paintBoxes(QPainter& painter, const QRectF& room, const Book& book) {
    const std::vector<Word> words = wordsOf(book.message);
    double widest = 5;
    for (const Word& word : words)
        widest = std::max(widest, widthOf(word) <= 13 ? widthOf(word) : 8);
    const auto heightAt = [&](double width) {
        return static_cast<double>(boxLinesOf(words, width).size()) * lineHeight * room.width() / width;
    };
    while (heightAt(widest) > room.height())
        widest += 0.5;
    const double side = room.width() / widest;
    double top = room.center().y() - heightAt(widest) / 2;
    int number = 0;
    for (const BoxLine& line : boxLinesOf(words, widest)) {
        for (const auto& [sign, indent] : line.signs) {
            const QRectF place(room.center().x() + (indent - line.width / 2) * side, top,
                               widthOf(sign) * side, side);
            if (!sign.isHidden) {
                paintText(painter, place, sign.text, {side * 0.75, QFont::Bold});
                continue;
            }
            painter.setPen(roundPen(0.6));
            painter.setBrush(book.inColour ? mix(pastels[number % pastels.size()], Qt::white, 0.5)
                                           : QColor(Qt::white));
            painter.drawRoundedRect(squareAround(place.center(), side * 0.92), side * 0.12, side * 0.12);
            paintText(painter, place.translated(0, side), QString::number(++number),
                      {side * 0.28, QFont::Bold, Qt::AlignHCenter | Qt::AlignTop});
        }
        top += lineHeight * side;
    }
}

} // namespace

void paintLastPage(QPainter& painter, const Book& book, const QString& child) {
    const QSizeF page = book.format.pageSize();
    const double unit = unitOf(page);
    const CoverParts parts = coverParts(page);
    const bool hasMessage = !book.message.isEmpty();
    const QString name = child.isEmpty() ? book.name : child;
    QString title = BookText::tr("Well done, %1!").arg(name);
    if (hasMessage)
        title =
            name.isEmpty() ? BookText::tr("A secret message") : BookText::tr("A message for %1").arg(name);
    paintBorder(painter, printableArea(page).adjusted(0, 0, 0, -footerOf(page).height() - 2),
                book.inColour ? gold : QColor(Qt::white));
    paintText(painter, parts.title, title,
              book.isPictured ? headline(18 * unit, book.inColour) : Lettering{17 * unit, QFont::Bold});
    paintText(painter, parts.subtitle,
              hasMessage ? BookText::tr("Write each maze’s letter in the box with its number.")
                         : BookText::tr("Colour a star for each puzzle that you finish."),
              {6 * unit, QFont::Medium, Qt::AlignHCenter | Qt::AlignTop, darkGrey});
    const QRectF room = parts.picture.translated(0, 4 * unit);
    if (hasMessage)
        paintBoxes(painter, room.adjusted(3 * unit, 0, -3 * unit, 0), book);
    else
        paintStars(painter, room, book.puzzlesEach());
}

} // namespace puzzlebox::book
