#include "widgets/paint/mines/faces.h"

#include "widgets/paint/art.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::mines {
namespace {

// Below this many pixels a symbol is a smudge, so a face is only a colour.
constexpr double smallestSymbol = 7;

void paintFlag(QPainter& painter, const QColor& cloth, const QColor& pole) {
    painter.setPen(roundPen(4, cloth));
    painter.setBrush(cloth);
    painter.drawPolygon(QPolygonF({{39, 20}, {77, 36}, {39, 52}}));
    painter.setPen(roundPen(6, pole));
    painter.drawLine(QLineF(37, 20, 37, 78));
    painter.drawLine(QLineF(26, 79, 50, 79));
}

void paintMine(QPainter& painter, const QColor& body, const QColor& shine) {
    painter.setPen(roundPen(7, body));
    painter.drawLines(
        {QLineF(50, 18, 50, 82), QLineF(18, 50, 82, 50), QLineF(28, 28, 72, 72), QLineF(28, 72, 72, 28)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(body);
    painter.drawEllipse(QPointF(50, 50), 23, 23);
    painter.setBrush(shine);
    painter.drawEllipse(QPointF(42, 42), 5.5, 5.5);
}

void paintTick(QPainter& painter, const QColor& colour) {
    painter.setPen(roundPen(10, colour));
    painter.drawPolyline(QPolygonF({{26, 52}, {43, 69}, {75, 32}}));
}

/// A dashed border says that the coach worked this out, and the player has not seen it.
void paintAsFound(QPainter& painter, const QColor& colour) {
    QPen dashes(colour, 5);
    dashes.setDashPattern({2.5, 2});
    painter.setPen(dashes);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(5, 7, 90, 86), 10, 10);
    painter.translate(9, 9);
    painter.scale(0.82, 0.82);
}

void paintCharacter(QPainter& painter, const QString& character, const QColor& colour, double height = 62,
                    double y = 50) {
    QPainterPath glyph;
    glyph.addText(0, 0, boardFont(height), character);
    painter.fillPath(glyph.translated(QPointF(50, y) - glyph.boundingRect().center()), colour);
}

/// A question mark in the corner, and room for a smaller symbol beside it.
void paintAsSupposed(QPainter& painter, const QColor& colour) {
    painter.translate(28, 0);
    paintCharacter(painter, "?", colour, 56, 32);
    painter.translate(-30, 18);
    painter.scale(0.8, 0.8);
}

int percentOf(Face face) {
    return static_cast<int>(face) -
           static_cast<int>(face < Face::FlaggedOdds ? Face::Odds : Face::FlaggedOdds);
}

void paintOdds(QPainter& painter, Face face, const Theme& theme) {
    const int percent = percentOf(face);
    const bool flagged = face >= Face::FlaggedOdds;
    paintCharacter(painter, QString::number(percent), theme.ink, percent == 100 ? 40 : 44, flagged ? 74 : 50);
    if (flagged) {
        painter.translate(20, -2);
        painter.scale(0.6, 0.6);
        paintFlag(painter, theme.red, theme.ink);
    }
}

void paintSymbol(QPainter& painter, Face face, const Theme& theme) {
    if (face >= Face::Odds) {
        paintOdds(painter, face, theme);
        return;
    }
    switch (face) {
    case Face::Blank:
    case Face::Covered:
    case Face::Hovered: break;
    case Face::Start:
        painter.setPen(roundPen(7, theme.onAccent));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(50, 50), 23, 23);
        painter.setPen(roundPen(18, theme.onAccent));
        painter.drawPoint(QPointF(50, 50));
        break;
    case Face::Flag: paintFlag(painter, theme.red, theme.ink); break;
    case Face::Question: paintCharacter(painter, "?", theme.ink); break;
    case Face::ProvedSafe: paintTick(painter, theme.onAccent); break;
    case Face::ProvedMine: paintMine(painter, theme.onAccent, theme.red); break;
    case Face::FoundSafe:
        paintAsFound(painter, theme.green);
        paintTick(painter, theme.green);
        break;
    case Face::FoundMine:
        paintAsFound(painter, theme.red);
        paintMine(painter, theme.red, theme.card);
        break;
    case Face::SupposedSafe:
        paintAsSupposed(painter, theme.ink);
        paintTick(painter, theme.ink);
        break;
    case Face::SupposedMine:
        paintAsSupposed(painter, theme.ink);
        paintMine(painter, theme.ink, theme.card);
        break;
    case Face::Mine: paintMine(painter, theme.ink, theme.card); break;
    case Face::Exploded:
        painter.setBrush(Theme::dark().amber);
        painter.drawPolygon(burst({50, 50}, 10, 45, 32));
        paintMine(painter, Theme::light().ink, Qt::white);
        break;
    case Face::WrongFlag:
        paintFlag(painter, theme.dim, theme.dim);
        painter.setPen(roundPen(10, theme.red));
        painter.drawLines({QLineF(22, 22, 78, 78), QLineF(22, 78, 78, 22)});
        break;
    default:
        paintCharacter(painter, QString::number(static_cast<int>(face)),
                       theme.numbers[static_cast<int>(face) - 1], 78);
    }
}

QColor oddsGround(int percent, const Theme& theme) {
    // Each theme borrows the other's hues, which are the ones that can carry its ink.
    const Theme& hues = theme.isDark ? Theme::light() : Theme::dark();
    const int shade = theme.isDark ? 130 : 100;
    return percent == 0 ? hues.green.darker(shade)
                        : mix(theme.covered, hues.red.darker(shade), percent / 100.0);
}

QColor groundOf(Face face, const Theme& theme) {
    if (face >= Face::Odds)
        return oddsGround(percentOf(face), theme);
    switch (face) {
    case Face::Covered:
    case Face::Flag:
    case Face::Question:
    case Face::SupposedSafe:
    case Face::SupposedMine:
    case Face::Mine: return theme.covered;
    case Face::FoundSafe: return mix(theme.card, theme.green, 0.14);
    case Face::FoundMine: return mix(theme.card, theme.red, 0.14);
    case Face::Hovered: return mix(theme.covered, Qt::white, theme.isDark ? 0.2 : 0.42);
    case Face::Start:
    case Face::ProvedSafe: return theme.green;
    case Face::ProvedMine: return theme.red;
    case Face::Exploded: return Theme::light().red;
    case Face::WrongFlag: return mix(theme.opened, theme.red, 0.14);
    default: return theme.opened;
    }
}

QColor tinyColourOf(Face face, const Theme& theme) {
    if (face > Face::Blank && face < Face::Covered)
        return mix(theme.opened, theme.numbers[static_cast<int>(face) - 1], 0.45);
    if (face == Face::Flag || face == Face::WrongFlag || face == Face::FoundMine)
        return theme.red;
    return face == Face::Mine || face == Face::Question ? theme.ink : groundOf(face, theme);
}

/// The same in every theme, since sentences call them by name. The light theme's inks go on them.
QColor groundOf(Tint tint) {
    return tint == Tint::Shaded ? QColor(0xFFD75E) : QColor(0xEAF2FF);
}

QBrush stripesOn(const QRectF& cell) {
    QLinearGradient stripes(cell.topLeft(), cell.topLeft() + QPointF(1, 1) * cell.width() / 6);
    const QColor blue(0x74A7F5);
    const QColor pale = groundOf(Tint::Striped);
    stripes.setStops({{0, blue}, {0.42, blue}, {0.5, pale}, {0.92, pale}, {1, blue}});
    stripes.setSpread(QGradient::RepeatSpread);
    return stripes;
}

} // namespace

Face withOdds(Face first, double chance) {
    const int percent =
        chance == 0 || chance == 1 ? qRound(100 * chance) : std::clamp(qRound(100 * chance), 1, 99);
    return static_cast<Face>(static_cast<int>(first) + percent);
}

Faces::Faces(const MinesGame& game, Reveal reveal, std::span<const double> chances)
    : size_(game.size()), field_(&game.field()), status_(game.status()), reveal_(reveal), chances_(chances),
      start_(game.start().value_or(-1)) {
    if (game.wasLostByChord())
        fatalChord_ = size().pointOf(game.lastPlayed()->move.cell);
}

bool Faces::misledChord(int cell) const {
    if (!fatalChord_)
        return false;
    const Point away = size().pointOf(cell) - *fatalChord_;
    return std::abs(away.x) <= 1 && std::abs(away.y) <= 1;
}

Face Faces::of(int cell) const {
    if (field_ == nullptr)
        return given_[cell];
    const bool isMine = field_->layout().isMine(cell);
    if (field_->isOpen(cell) || (reveal_ == Reveal::Everything && !isMine))
        return isMine ? Face::Exploded : static_cast<Face>(field_->layout().number(cell));
    if (status_ == Status::Won)
        return Face::Flag;
    const bool revealed =
        reveal_ == Reveal::Everything || (reveal_ == Reveal::AfterALoss && status_ == Status::Lost);
    const Mark mark = field_->markOf(cell);
    if (mark == Mark::Flag) {
        if (!isMine && (revealed || misledChord(cell)))
            return Face::WrongFlag;
        return chances_.empty() || chances_[cell] == 1 ? Face::Flag
                                                       : withOdds(Face::FlaggedOdds, chances_[cell]);
    }
    if (isMine && revealed)
        return Face::Mine;
    if (cell == start_ && mark == Mark::None)
        return Face::Start;
    if (!chances_.empty())
        return withOdds(Face::Odds, chances_[cell]);
    return mark == Mark::Question ? Face::Question : Face::Covered;
}

QRectF faceRect(const QRectF& cell) {
    // Whole pixels keep the edges sharp; an odd gap puts its extra pixel right and below.
    const double gap = std::max(1.0, std::round(cell.width() * 0.07));
    return cell.adjusted(std::floor(gap / 2), std::floor(gap / 2), -std::ceil(gap / 2), -std::ceil(gap / 2));
}

double faceRadius(const QRectF& cell) {
    return cell.width() * 0.14;
}

void paintFace(QPainter& painter, Face face, const QRectF& cell, const Theme& theme, Tint tint) {
    const bool tinted = tint != Tint::None && face != Face::Exploded;
    if (cell.width() < smallestSymbol) {
        painter.fillRect(cell, tinted ? groundOf(tint) : tinyColourOf(face, theme));
        return;
    }
    painter.save();
    painter.fillRect(cell, theme.card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double radius = faceRadius(cell);
    const QColor ground = tinted ? groundOf(tint) : groundOf(face, theme);
    QRectF top = faceRect(cell);
    if (face >= Face::Covered && face != Face::Exploded && face != Face::WrongFlag) {
        painter.setBrush(ground.darker(theme.isDark ? 128 : 113));
        painter.drawRoundedRect(top, radius, radius);
        top.setBottom(top.bottom() - std::max(1.0, std::round(cell.width() * 0.045)));
    }
    painter.setBrush(tinted && tint == Tint::Striped ? stripesOn(cell) : QBrush(ground));
    painter.drawRoundedRect(top, radius, radius);
    painter.translate(top.center());
    painter.scale(top.width() / 100, top.width() / 100);
    painter.translate(-50, -50);
    paintSymbol(painter, face, tinted ? Theme::light() : theme);
    painter.restore();
}

} // namespace puzzlebox::mines
