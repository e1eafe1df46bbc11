#include "app/book/page_painter.h"

#include "gamecore/base/text.h"
#include "widgets/paint/paper/lettering.h"

#include <QPainter>
#include <cmath>

namespace puzzlebox::book {
namespace {

constexpr Qt::Alignment atLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment atRight = Qt::AlignRight | Qt::AlignVCenter;

void paintIn(QPainter& painter, const Painting& painting, const QRectF& room) {
    painter.save();
    painting(painter, room);
    painter.restore();
}

/// A double line round the page, with three stars set into its top.
void paintBorder(QPainter& painter, const QRectF& area) {
    const double unit = area.width() / 184;
    const auto paintLine = [&](double inset, double width) {
        const double radius = (11 - inset) * unit;
        painter.setPen(roundPen(width * unit));
        painter.drawRoundedRect(area.adjusted(inset * unit, (inset + 7) * unit, -inset * unit, -inset * unit),
                                radius, radius);
    };
    painter.setBrush(Qt::NoBrush);
    paintLine(0.6, 1.1);
    paintLine(3, 0.35);
    const QPointF top(area.center().x(), area.top() + 9 * unit);
    painter.fillRect(QRectF(top - QPointF(27, 4) * unit, QSizeF(54, 8) * unit), Qt::white);
    for (const int place : {-1, 0, 1})
        paintStar(painter, squareAround(top + QPointF(place * 17 * unit, 0), (place == 0 ? 18 : 12) * unit),
                  Qt::white);
}

void paintCover(QPainter& painter, const Book& book) {
    const QSizeF page = book.format.pageSize();
    const double unit = printableArea(page).width() / 184;
    const CoverParts parts = coverParts(page);
    paintBorder(painter, printableArea(page));
    paintText(painter, parts.title, book.title, {21 * unit, QFont::Bold});
    paintText(painter, parts.subtitle, book.subtitle,
              {6 * unit, QFont::Medium, Qt::AlignHCenter | Qt::AlignTop, darkGrey});
    paintIn(painter, book.coverPicture, parts.picture);

    const QRectF owner = parts.owner.adjusted(14 * unit, 6 * unit, -14 * unit, -6 * unit);
    if (book.name.isEmpty()) {
        QRectF words = owner;
        words.setWidth(owner.width() * 0.38);
        paintText(painter, words, BookText::tr("This book belongs to"), {5 * unit, QFont::Medium, atRight});
        const double line = owner.center().y() + 2 * unit;
        painter.setPen(roundPen(0.3));
        painter.drawLine(QLineF(words.right() + 3 * unit, line, owner.right(), line));
    } else {
        paintText(painter, owner, BookText::tr("This book belongs to %1").arg(book.name),
                  {5.5 * unit, QFont::Medium});
    }
    paintText(painter, parts.owner.adjusted(0, parts.owner.height() - 3.5, 0, 0),
              BookText::tr("Puzzlebox book number %1").arg(book.seed),
              {2.5, QFont::Normal, Qt::AlignCenter, darkGrey});
}

/// A numbered star for each puzzle.
void paintReward(QPainter& painter, const Book& book) {
    const QSizeF page = book.format.pageSize();
    const double unit = printableArea(page).width() / 184;
    const CoverParts parts = coverParts(page);
    paintBorder(painter, printableArea(page).adjusted(0, 0, 0, -footerOf(page).height() - 2));
    paintText(painter, parts.title, BookText::tr("Well done, %1!").arg(book.name), {17 * unit, QFont::Bold});
    paintText(painter, parts.subtitle, BookText::tr("Colour a star for each puzzle that you finish."),
              {6 * unit, QFont::Medium, Qt::AlignHCenter | Qt::AlignTop, darkGrey});
    const int count = static_cast<int>(book.puzzles.size());
    const int columns = std::max(2, static_cast<int>(std::ceil(std::sqrt(count))));
    const Size grid{columns, (count + columns - 1) / columns};
    const QRectF sky = fitted(QSizeF(grid.columns, grid.rows), parts.picture.translated(0, 4 * unit));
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

void paintAnswers(QPainter& painter, const Book& book, const Page& page) {
    const QRectF heading = answersHeading(book.format.pageSize());
    paintText(painter, heading, BookText::tr("Answers"), {heading.height() * 0.75, QFont::Bold, atLeft});
    const std::vector<Panel> panels = answerPanels(book.format.pageSize(), book.format.answersPerPage());
    for (int place = 0; place < page.count; ++place) {
        const Panel& panel = panels[place];
        const QRectF number = panel.heading;
        painter.setPen(roundPen(0.2, midGrey));
        painter.drawLine(QLineF(number.left() + number.height() * 2, number.center().y(), number.right(),
                                number.center().y()));
        paintText(painter, number, QString::number(page.first + place + 1),
                  {number.height() * 0.72, QFont::Bold, atLeft});
        paintIn(painter, book.puzzles[page.first + place].answer, panel.room);
    }
}

} // namespace

void paintPanel(QPainter& painter, const Panel& panel, const QString& label, const PaperPuzzle& puzzle) {
    const QRectF heading = panel.heading;
    const double height = heading.height();
    painter.setPen(roundPen(0.25, midGrey));
    painter.drawLine(QLineF(heading.bottomLeft(), heading.bottomRight()));
    paintText(painter, heading, label, {height * 0.8, QFont::Bold, atLeft});
    const double star = height * 0.52;
    if (puzzle.stars > 0)
        for (int place = 0; place < levelCount; ++place)
            paintStar(
                painter,
                squareAround({heading.right() - (levelCount - place - 0.5) * star, heading.center().y()},
                             star * 0.92),
                place < puzzle.stars ? black : QColor(Qt::white));
    paintText(painter, heading.adjusted(0, 0, -(levelCount + 0.4) * star, 0), puzzle.grade,
              {std::max(height * 0.31, 2.7), QFont::Medium, atRight, darkGrey});
    // A box too low for two lines keeps the rule to one.
    const double size = std::max(height * 0.38, 3.0);
    QRectF rule = panel.rule;
    rule.setHeight(size * 1.3);
    paintText(painter, rule.translated(0, height * 0.16), puzzle.rule, {size, QFont::Medium, atLeft});
    paintIn(painter, puzzle.question, panel.room);
}

void paintPage(QPainter& painter, const Book& book, int index) {
    const Page& page = book.pages[index];
    const QSizeF size = book.format.pageSize();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    switch (page.kind) {
    case Page::Kind::Cover: return paintCover(painter, book);
    case Page::Kind::Reward: paintReward(painter, book); break;
    case Page::Kind::Answers: paintAnswers(painter, book, page); break;
    case Page::Kind::Puzzles:
        const std::vector<Panel> panels = puzzlePanels(size, book.format.perPage);
        for (int place = 0; place < page.count; ++place)
            paintPanel(painter, panels[place], QString::number(page.first + place + 1),
                       book.puzzles[page.first + place]);
    }
    paintText(painter, footerOf(size), QString::number(index + 1),
              {3.4, QFont::Medium, Qt::AlignCenter, darkGrey});
}

} // namespace puzzlebox::book
