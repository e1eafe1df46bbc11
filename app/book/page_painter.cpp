#include "app/book/page_painter.h"

#include "app/book/cover_painter.h"
#include "app/book/last_page_painter.h"
#include "app/book/ornaments.h"
#include "gamecore/base/text.h"
#include "widgets/paint/paper/lettering.h"

#include <QPainter>

namespace puzzlebox::book {
namespace {

constexpr Qt::Alignment atLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment atRight = Qt::AlignRight | Qt::AlignVCenter;

void paintIn(QPainter& painter, const Painting& painting, const QRectF& room) {
    painter.save();
    painting(painter, room);
    painter.restore();
}

/// A row of five at the right of `strip`, with the grade before it. Returns what is left of the strip.
QRectF paintGrade(QPainter& painter, const QRectF& strip, const PaperPuzzle& puzzle, double star,
                  const QColor& fill) {
    for (int place = 0; place < levelCount && puzzle.stars > 0; ++place)
        paintStar(painter,
                  squareAround({strip.right() - (levelCount - place - 0.5) * star, strip.center().y()},
                               star * 0.92),
                  place < puzzle.stars ? fill : QColor(Qt::white));
    QRectF grade = strip.adjusted(0, 0, -(levelCount + 0.4) * star, 0);
    grade.setLeft(grade.right() - strip.width() * 0.2);
    paintText(painter, grade, puzzle.grade, {std::max(star * 0.6, 2.7), QFont::Medium, atRight, darkGrey});
    return {strip.topLeft(), grade.bottomLeft()};
}

/// The number on a disc, and the story beside it in type for reading aloud.
void paintPicturedPanel(QPainter& painter, const Panel& panel, const Book& book, int index) {
    const PaperPuzzle& puzzle = book.puzzles[index];
    const QRectF top = panel.heading.united(panel.rule);
    const double side = top.height() * 0.76;
    const QRectF disc = squareAround({top.left() + side * 0.53, top.top() + side * 0.68}, side);
    painter.setPen(roundPen(side * 0.035));
    painter.setBrush(book.inColour ? pastels[index % pastels.size()] : QColor(Qt::white));
    painter.drawEllipse(disc);
    paintText(painter, squareAround(disc.center(), side * 0.8), QString::number(book.numberOf(index)),
              {side * 0.56, QFont::Bold});
    const QRectF above(QPointF(disc.right() + side * 0.25, top.top()),
                       QPointF(top.right(), top.top() + side * 0.42));
    const QRectF rest = paintGrade(painter, above, puzzle, side * 0.3, book.inColour ? gold : darkGrey);
    paintText(painter, rest, book.childOf(index), {side * 0.34, QFont::Bold, atLeft});
    paintText(painter, {above.bottomLeft(), top.bottomRight()}, puzzle.rule,
              {std::max(side * 0.33, 3.2), QFont::DemiBold, Qt::AlignLeft | Qt::AlignTop});
    paintIn(painter, puzzle.question, panel.room);
}

void paintPuzzles(QPainter& painter, const Book& book, const Page& page) {
    const std::vector<Panel> panels = puzzlePanels(book.format.pageSize(), book.format.perPage);
    for (int place = 0; place < page.count; ++place) {
        const int index = page.first + place;
        const QString label = QString::number(book.numberOf(index)) + "  " + book.childOf(index);
        if (book.isPictured)
            paintPicturedPanel(painter, panels[place], book, index);
        else
            paintPanel(painter, panels[place], label.trimmed(), book.puzzles[index]);
    }
}

void paintExample(QPainter& painter, const Book& book, const Page& page) {
    Panel panel = puzzlePanels(book.format.pageSize(), 1).front();
    panel.room.setTop(panel.rule.center().y());
    paintPanel(painter, panel, (BookText::tr("How to play") + "  " + book.childOf(page.first)).trimmed(),
               {.question = book.puzzles[page.first].example});
}

void paintAnswers(QPainter& painter, const Book& book, const Page& page) {
    const QSizeF size = book.format.pageSize();
    const QRectF heading = answersHeading(size);
    paintText(painter, heading, BookText::tr("Answers"), {heading.height() * 0.75, QFont::Bold, atLeft});
    if (!book.message.isEmpty() && page.first + page.count == std::ssize(book.puzzles))
        paintText(painter, heading.adjusted(heading.width() * 0.25, 0, 0, 0),
                  BookText::tr("The message: %1").arg(book.message),
                  {heading.height() * 0.45, QFont::Medium, atRight});
    const int usual = book.format.answersPerPage();
    const std::vector<Panel> panels = answerPanels(size, page.count > usual ? usual + 3 : usual);
    for (int place = 0; place < page.count; ++place) {
        const int index = page.first + place;
        const QRectF strip = panels[place].heading;
        painter.setPen(roundPen(0.2, midGrey));
        painter.drawLine(QLineF(strip.topLeft(), strip.topRight()));
        const QString label = index == coverIndex
                                  ? BookText::tr("Cover")
                                  : book.childOf(index) + ' ' + QString::number(book.numberOf(index));
        paintText(painter, strip, label.trimmed(), {strip.height() * 0.72, QFont::Bold, atLeft});
        paintIn(painter, (index == coverIndex ? book.cover : book.puzzles[index]).answer, panels[place].room);
    }
}

} // namespace

void paintPanel(QPainter& painter, const Panel& panel, const QString& label, const PaperPuzzle& puzzle) {
    const QRectF heading = panel.heading;
    const double height = heading.height();
    painter.setPen(roundPen(0.25, midGrey));
    painter.drawLine(QLineF(heading.bottomLeft(), heading.bottomRight()));
    paintText(painter, paintGrade(painter, heading, puzzle, height * 0.52, black), label,
              {height * 0.8, QFont::Bold, atLeft});
    // A box too low for two lines keeps the rule to one.
    const double size = std::max(height * 0.38, 3.0);
    QRectF rule = panel.rule;
    rule.setHeight(size * 1.3);
    paintText(painter, rule.translated(0, height * 0.16), puzzle.rule, {size, QFont::Medium, atLeft});
    paintIn(painter, puzzle.question, panel.room);
}

void paintPage(QPainter& painter, const Book& book, int index) {
    const Page& page = book.pages[index];
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    switch (page.kind) {
    case Page::Kind::Cover: return paintCover(painter, book);
    case Page::Kind::Example: paintExample(painter, book, page); break;
    case Page::Kind::Reward: paintLastPage(painter, book, book.childOf(page.first)); break;
    case Page::Kind::Answers: paintAnswers(painter, book, page); break;
    case Page::Kind::Puzzles: paintPuzzles(painter, book, page); break;
    }
    // Pages have no numbers, which would differ from their puzzles'. A class set has no cover to say these.
    if (!book.names.isEmpty())
        paintText(painter, footerOf(book.format.pageSize()),
                  page.kind == Page::Kind::Answers ? BookText::tr("Puzzlebox book number %1").arg(book.seed)
                                                   : book.title,
                  {3, QFont::Medium, Qt::AlignCenter, darkGrey});
}

} // namespace puzzlebox::book
