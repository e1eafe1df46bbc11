#include "widgets/paint/mines/faces.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox {
namespace {

// Below this many pixels a symbol is a smudge, so a face is only a colour.
constexpr double smallestSymbol = 7;

// Symbols are drawn in a square of 100 by 100.
QPen stroke(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintFlag(QPainter& painter, const QColor& cloth, const QColor& pole) {
    painter.setPen(stroke(cloth, 4));
    painter.setBrush(cloth);
    painter.drawPolygon(QPolygonF({{39, 20}, {77, 36}, {39, 52}}));
    painter.setPen(stroke(pole, 6));
    painter.drawLine(QLineF(37, 20, 37, 78));
    painter.drawLine(QLineF(26, 79, 50, 79));
}

void paintMine(QPainter& painter, const QColor& body, const QColor& shine) {
    painter.setPen(stroke(body, 7));
    painter.drawLines(
        {QLineF(50, 18, 50, 82), QLineF(18, 50, 82, 50), QLineF(28, 28, 72, 72), QLineF(28, 72, 72, 28)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(body);
    painter.drawEllipse(QPointF(50, 50), 23, 23);
    painter.setBrush(shine);
    painter.drawEllipse(QPointF(42, 42), 5.5, 5.5);
}

void paintCharacter(QPainter& painter, const QString& character, const QColor& colour) {
    QPainterPath glyph;
    glyph.addText(0, 0, boardFont(62), character);
    painter.fillPath(glyph.translated(QPointF(50, 50) - glyph.boundingRect().center()), colour);
}

void paintSymbol(QPainter& painter, Face face, const Theme& theme) {
    switch (face) {
    case Face::Blank:
    case Face::Covered:
    case Face::Hovered: break;
    case Face::Start:
        painter.setPen(stroke(theme.onAccent, 7));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(50, 50), 23, 23);
        painter.setPen(stroke(theme.onAccent, 18));
        painter.drawPoint(QPointF(50, 50));
        break;
    case Face::Flag: paintFlag(painter, theme.red, theme.ink); break;
    case Face::Question: paintCharacter(painter, "?", theme.ink); break;
    case Face::Mine: paintMine(painter, theme.ink, theme.card); break;
    case Face::Exploded: {
        QPolygonF burst;
        for (int corner = 0; corner < 20; ++corner)
            burst << QLineF::fromPolar(corner % 2 == 0 ? 45 : 32, corner * 18.0).p2() + QPointF(50, 50);
        painter.setBrush(Theme::dark().amber);
        painter.drawPolygon(burst);
        paintMine(painter, Theme::light().ink, Qt::white);
        break;
    }
    case Face::WrongFlag:
        paintFlag(painter, theme.dim, theme.dim);
        painter.setPen(stroke(theme.red, 10));
        painter.drawLines({QLineF(22, 22, 78, 78), QLineF(22, 78, 78, 22)});
        break;
    default:
        paintCharacter(painter, QString::number(static_cast<int>(face)),
                       theme.numbers[static_cast<int>(face) - 1]);
    }
}

QColor groundOf(Face face, const Theme& theme) {
    switch (face) {
    case Face::Covered:
    case Face::Flag:
    case Face::Question:
    case Face::Mine: return theme.covered;
    case Face::Hovered: return mix(theme.covered, Qt::white, theme.isDark ? 0.2 : 0.42);
    case Face::Start: return theme.green;
    case Face::Exploded: return Theme::light().red;
    case Face::WrongFlag: return mix(theme.opened, theme.red, 0.14);
    default: return theme.opened;
    }
}

QColor tinyColourOf(Face face, const Theme& theme) {
    if (face > Face::Blank && face < Face::Covered)
        return mix(theme.opened, theme.numbers[static_cast<int>(face) - 1], 0.45);
    if (face == Face::Flag || face == Face::WrongFlag)
        return theme.red;
    return face == Face::Mine || face == Face::Question ? theme.ink : groundOf(face, theme);
}

} // namespace

Faces::Faces(const mines::MinesGame& game, bool withSolution)
    : field_(game.field()), status_(game.status()), withSolution_(withSolution),
      markedStart_(field_.openSafeCells() == 0 ? game.start().value_or(-1) : -1) {}

Face Faces::of(int cell) const {
    const bool isMine = field_.layout().isMine(cell);
    if (field_.isOpen(cell) || (withSolution_ && !isMine))
        return isMine ? Face::Exploded : static_cast<Face>(field_.layout().number(cell));
    if (status_ == Status::Won)
        return Face::Flag;
    const mines::Mark mark = field_.markOf(cell);
    if (mark == mines::Mark::Flag)
        return status_ == Status::Lost && !isMine ? Face::WrongFlag : Face::Flag;
    if (isMine && (status_ == Status::Lost || withSolution_))
        return Face::Mine;
    if (mark == mines::Mark::Question)
        return Face::Question;
    return cell == markedStart_ ? Face::Start : Face::Covered;
}

QRectF faceRect(const QRectF& cell) {
    // Whole pixels keep the edges sharp; an odd gap puts its extra pixel right and below.
    const double gap = std::max(1.0, std::round(cell.width() * 0.07));
    return cell.adjusted(std::floor(gap / 2), std::floor(gap / 2), -std::ceil(gap / 2), -std::ceil(gap / 2));
}

double faceRadius(const QRectF& cell) {
    return cell.width() * 0.14;
}

void paintFace(QPainter& painter, Face face, const QRectF& cell, const Theme& theme) {
    if (cell.width() < smallestSymbol) {
        painter.fillRect(cell, tinyColourOf(face, theme));
        return;
    }
    painter.save();
    painter.fillRect(cell, theme.card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double radius = faceRadius(cell);
    const QColor ground = groundOf(face, theme);
    QRectF top = faceRect(cell);
    if (face >= Face::Covered && face <= Face::Mine) {
        painter.setBrush(ground.darker(theme.isDark ? 128 : 113));
        painter.drawRoundedRect(top, radius, radius);
        top.setBottom(top.bottom() - std::max(1.0, std::round(cell.width() * 0.045)));
    }
    painter.setBrush(ground);
    painter.drawRoundedRect(top, radius, radius);
    painter.translate(top.center());
    painter.scale(top.width() / 100, top.width() / 100);
    painter.translate(-50, -50);
    paintSymbol(painter, face, theme);
    painter.restore();
}

} // namespace puzzlebox
