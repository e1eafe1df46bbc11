#include "widgets/paint/maze/play_painter.h"

#include "gamecore/maze/model/plane.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/hidden_picture_painter.h"
#include "widgets/paint/maze/items_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {
namespace {

/// However small the cells, the things in them stay this many pixels wide.
constexpr double smallestThing = 12;
/// A winding path has no walls to keep inside, so its things are larger.
constexpr double windingThing = 1.55;
/// In pixels: what it takes to stand out from scenery.
constexpr double smallestToken = 26;

class PlayPainter {
public:
    PlayPainter(QPainter& painter, const MazeGame& game, const Moment& moment, const QRectF& area,
                const Theme& theme)
        : painter_(painter), game_(game), maze_(game.maze()), moment_(moment),
          // Winding paths are light in every theme.
          theme_(maze_.lattice.isWinding() ? Theme::light() : theme), pair_(charactersIn(maze_, moment.pair)),
          frame_(Frame::fitting(maze_.lattice, area)) {}

    void paintEnds() {
        if (isWinding())
            return;
        paintPad(maze_.start, theme_.accent);
        for (const int goal : maze_.goals)
            paintPad(goal, theme_.red);
    }

    void paintWays() {
        for (const Patrol& round : maze_.patrols)
            for (const int cell : round)
                if (game_.canSee(cell))
                    paintDot(centreOf(maze_.lattice, cell), isWinding() ? 0.16 : 0.07,
                             mix(theme_.card, theme_.numbers[3], 0.45));
        // On a maze seen from afar the trail has to stand out from the walls.
        const double strength = frame_.scale < 8 ? 0.85 : (theme_.isDark ? 0.38 : 0.22);
        if (maze_.picture.isEmpty()) {
            paintWay(moment_.trail, faded(theme_.accent, isWinding() ? std::max(strength, 0.5) : strength));
            paintWay({moment_.solution, 0.16}, theme_.green);
        } else {
            paintColouringIn(painter_, game_, moment_, frame_, theme_);
        }
        if (moment_.hint.size() > 1) {
            paintWay({moment_.hint, 0.18}, theme_.amber);
            paintDot(centreOf(maze_.lattice, moment_.hint.back()), 0.19, theme_.amber);
        }
    }

    void paintItems() {
        const Items held = game_.position().held;
        for (int star = 0; star < std::ssize(maze_.stars); ++star)
            if (game_.canSee(maze_.stars[star]) && !(held & starBit(star)))
                paintStar(painter_, thingAt(maze_.stars[star], 0.56), theme_.amber);
        for (int lock = 0; lock < std::ssize(maze_.locks); ++lock) {
            const auto [key, door] = maze_.locks[lock];
            const bool unlocked = (held & keyBit(lock)) != 0;
            if (game_.canSee(key) && !unlocked)
                paintKey(painter_, thingAt(key, 0.74), lock, theme_);
            if (game_.canSee(door) && isWinding())
                paintBarrier(painter_, pathPlaceOf(maze_, door, frame_, smallestToken * 0.8), lock, unlocked,
                             theme_);
            else if (game_.canSee(door))
                paintDoor(painter_, boxAt(door, 0.76), lock, unlocked, theme_);
        }
        for (const int goal : maze_.goals) {
            if (pair_.goal.isEmpty())
                paintPlainGoal(painter_, boxAt(goal, 0.72), theme_);
            else if (isWinding())
                paintArt(painter_, pair_.goal, onPixels(frame_.map(maze_.lattice.network().goal)));
            else if (cellAt(maze_.lattice, moment_.player.place) != goal)
                paintArt(painter_, pair_.goal, onPixels(boxAt(goal, 0.72)));
        }
    }

    /// A bang behind the enemy that did it, and a dotted hop from there to where the player landed.
    void paintCatch(int cell) {
        QPointF place = centreOf(maze_.lattice, cell);
        const int beat = game_.position().beat;
        for (size_t enemy = 0; enemy < maze_.patrols.size(); ++enemy)
            if (const Patrol& round = maze_.patrols[enemy];
                round[beat] == cell || round[(beat + beatsInRound - 1) % beatsInRound] == cell)
                place = moment_.enemies[enemy].place;
        const QRectF box = walkerAt(place);
        const QLineF hop(box.center(), frame_.map(moment_.player.place));
        QPainterPath arc(hop.p1());
        arc.quadTo(hop.center() - QPointF(0, box.height() * 1.5), hop.p2());
        QPen dots = roundPen(box.width() / 9, theme_.red);
        dots.setDashPattern({0.01, 1.9});
        painter_.strokePath(arc, dots);
        painter_.setPen(roundPen(box.width() / 20, theme_.red));
        painter_.setBrush(Theme::dark().amber);
        painter_.drawPolygon(burst(box.center(), 10, box.width() * 0.95, box.width() * 0.62));
        painter_.setPen(Qt::NoPen);
    }

    void paintWalkers() {
        if (moment_.caughtAt)
            paintCatch(*moment_.caughtAt);
        for (size_t enemy = 0; enemy < moment_.enemies.size(); ++enemy)
            if (game_.canSee(maze_.patrols[enemy][game_.position().beat]))
                paintWalker(enemy % 2 == 0 ? "characters/enemy-snail" : "characters/enemy-ghost",
                            moment_.enemies[enemy], walkerAt(moment_.enemies[enemy].place), false);
        // A small character is hard to find among many walls.
        if (frame_.scale < 30 && !isWinding())
            paintDot(moment_.player.place, std::max(0.72, 9 / frame_.scale), faded(theme_.accent, 0.4));
        if (pair_.hero.isEmpty())
            paintPlainPlayer(painter_, boxAt(moment_.player.place, 0.8), theme_);
        else
            paintWalker(pair_.hero, moment_.player, heroBox(), pair_.heroTurns);
        for (const int way : moment_.fork) {
            const QPointF heading = headingOf(maze_.lattice, game_.player(), way);
            paintArrow(
                painter_,
                boxAt(centreOf(maze_.lattice, game_.player()) + heading * (isWinding() ? 1.4 : 0.8), 0.5),
                heading, theme_);
        }
        if (moment_.hint.size() > 1 && moment_.hint[0] == moment_.hint[1])
            paintWaitSign(painter_, boxAt(moment_.player.place + QPointF(0.3, -0.3), 0.46), theme_);
    }

private:
    bool isWinding() const { return maze_.lattice.isWinding(); }

    void paintWay(Band band, const QColor& colour) {
        band.width *= isWinding() ? windingThing : 1;
        paintBand(painter_, maze_.lattice, frame_, band, colour);
    }

    /// The box for a key or a star. Among scenery it gets a white token to lie on.
    QRectF thingAt(int cell, double cells) {
        if (!isWinding())
            return boxAt(cell, cells);
        const QRectF token = squareAround(frame_.map(centreOf(maze_.lattice, cell)),
                                          std::max(1.4 * frame_.scale, smallestToken));
        painter_.setPen(QPen(theme_.ink, token.width() / 18));
        painter_.setBrush(theme_.card);
        painter_.drawEllipse(token);
        painter_.setPen(Qt::NoPen);
        return squareAround(token.center(), token.width() * 0.78);
    }

    QRectF walkerAt(QPointF place) const {
        return isWinding()
                   ? squareAround(frame_.map(place), std::max(1.7 * frame_.scale, 1.25 * smallestToken))
                   : boxAt(place, 0.82);
    }

    /// A winding maze's traveller stands large at the start, and shrinks to fit the paths on the way in.
    QRectF heroBox() const {
        const QRectF walking = walkerAt(moment_.player.place);
        if (!isWinding())
            return walking;
        const QRectF standing = frame_.map(maze_.lattice.network().traveller);
        const QPointF start = frame_.map(centreOf(maze_.lattice, maze_.start));
        const double away = std::min(normOf(walking.center() - start) / (standing.width() * 0.55), 1.0);
        return squareAround(walking.center() + (standing.center() - start) * (1 - away),
                            std::lerp(standing.width(), walking.width(), away));
    }

    QRectF boxAt(QPointF place, double cells) const {
        // Between blocks a thing may overlap the walls a little, or it would be tiny.
        const double share = isWinding() ? windingThing : (moment_.look == Look::SolidBlocks ? 0.68 : 1);
        return squareAround(frame_.map(place), std::max(cells * share * frame_.scale, smallestThing));
    }
    QRectF boxAt(int cell, double cells) const { return boxAt(centreOf(maze_.lattice, cell), cells); }

    /// A drawing is sharp only on whole pixels.
    QRectF onPixels(const QRectF& box) const {
        const double ratio = painter_.device()->devicePixelRatio();
        const double half = std::round(box.width() * ratio / 2);
        return {(QPointF((box.center() * ratio).toPoint()) - QPointF(half, half)) / ratio,
                QSizeF(2, 2) * half / ratio};
    }

    void paintDot(QPointF place, double radius, const QColor& colour) {
        painter_.setBrush(colour);
        painter_.drawEllipse(frame_.map(place), radius * frame_.scale, radius * frame_.scale);
    }

    /// The coloured ground of the start or of a goal. Where cells are small it is all that shows of them.
    void paintPad(int cell, const QColor& colour) {
        const bool isSquare = maze_.lattice.shape() == Shape::Square;
        const bool isBlock = isSquare && moment_.look == Look::SolidBlocks;
        const QRectF box = boxAt(cell, isBlock ? 0.5 / 0.68 : 0.82);
        const double corner = isBlock ? 0 : box.width() * (isSquare ? 0.24 : 0.5);
        painter_.setBrush(
            mix(theme_.card, colour, frame_.scale < smallestThing ? 0.5 : (theme_.isDark ? 0.32 : 0.2)));
        painter_.drawRoundedRect(box, corner, corner);
    }

    void paintWalker(const QString& art, const Pose& pose, const QRectF& around, bool turns) {
        const QRectF box = onPixels(around);
        painter_.save();
        painter_.translate(box.center());
        painter_.rotate(pose.spin - (turns ? QLineF({}, pose.heading).angle() : 0));
        if (pose.looksLeft && !turns)
            painter_.scale(-1, 1);
        paintArt(painter_, art, box.translated(-box.center()));
        painter_.restore();
    }

    QPainter& painter_;
    const MazeGame& game_;
    const Maze& maze_;
    const Moment& moment_;
    const Theme& theme_;
    Characters pair_;
    Frame frame_;
};

} // namespace

void Pose::face(QPointF direction) {
    heading = direction;
    if (std::abs(direction.x()) > 0.1)
        looksLeft = direction.x() < 0;
}

Moment::Moment(const MazeGame& game)
    : player{centreOf(game.maze().lattice, game.player())}, trail{game.trail()} {
    const Lattice& lattice = game.maze().lattice;
    const int beat = game.position().beat;
    for (const Patrol& round : game.maze().patrols) {
        // An enemy looks where it will step next, which is what the player needs to know.
        Pose& enemy = enemies.emplace_back(Pose{centreOf(lattice, round[beat])});
        if (const int next = round[(beat + 1) % beatsInRound]; next != round[beat])
            enemy.face(headingOf(lattice, round[beat], next));
    }
}

void paintPlay(QPainter& painter, const MazeGame& game, const Moment& moment, const QRectF& area,
               const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    PlayPainter playPainter(painter, game, moment, area, theme);
    playPainter.paintEnds();
    playPainter.paintWays();
    playPainter.paintItems();
    playPainter.paintWalkers();
    painter.restore();
}

QRectF playAreaAround(const Maze& maze, const QRectF& places, double scale) {
    // In a circle a step also shifts the trail's bend in the cell before.
    const bool bends = maze.lattice.isWinding() || maze.lattice.shape() == Shape::Circle;
    const double reach =
        (bends ? 2 : 0.8) + (maze.lattice.isWinding() ? smallestToken : smallestThing) / scale;
    const QMarginsF margins(reach, reach, reach, reach);
    QRectF area = places + margins;
    if (!maze.lattice.isWinding())
        return area;
    // A lead-in is one long step, and the traveller grows along it.
    const Network& network = maze.lattice.network();
    const QRectF near = area;
    for (const auto [a, b] : network.links)
        if (const QPointF from = network.places[a], to = network.places[b];
            dot(to - from, to - from) > 4 * reach * reach && (near.contains(from) || near.contains(to)))
            area |= QRectF(from, to).normalized() + margins;
    return near.intersects(network.traveller + margins) ? area | (network.traveller + margins) : area;
}

} // namespace puzzlebox::maze
