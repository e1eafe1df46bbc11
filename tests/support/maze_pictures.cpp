#include "tests/support/maze_pictures.h"

#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/model/maze_json.h"
#include "tests/support/picture_files.h"

#include <QPainter>
#include <QPainterPath>
#include <cmath>

namespace puzzlebox::testing {
namespace maze_pictures {
namespace {

using namespace maze;

double between(Random& random, double least, double most) {
    return least + (most - least) * random.below(1001) / 1000;
}

QPointF wayOf(int side) {
    return std::array<QPointF, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}[side];
}

QPointF middleOf(const Maze& maze, int cell) {
    const Point at = maze.lattice.size().pointOf(cell);
    return {at.x + 0.5, at.y + 0.5};
}

/// An ellipse, carved by a random walk.
Maze roundMaze(Size size, Random& random) {
    Maze maze(Lattice(Shape::Square, size));
    std::vector<int> cells;
    for (int cell = 0; cell < size.cells(); ++cell) {
        const QPointF at = middleOf(maze, cell);
        if (std::hypot(at.x() / size.columns - 0.5, at.y() / size.rows - 0.5) < 0.52)
            cells.push_back(cell);
        else
            maze.cutAway(cell);
    }
    for (int cell = cells.front(), left = static_cast<int>(cells.size()) - 1; left > 0;) {
        const int side = random.below(4);
        if ((maze.inner[cell] & sideBit(side)) == 0)
            continue;
        if (maze.open[maze.lattice.neighbour(cell, side)] == 0) {
            maze.carve(cell, side);
            --left;
        }
        cell = maze.lattice.neighbour(cell, side);
    }
    maze.start = cells.front();
    maze.goals = {cells.back()};
    return maze;
}

struct Plan {
    Maze maze;
    std::vector<Passage> gaps; ///< None where marks show the ends.
};

Plan planOf(Size size, bool isRound, bool hasGaps, Random& random) {
    if (isRound) {
        const Maze maze = roundMaze(size, random);
        return {maze, hasGaps ? std::vector<Passage>{{maze.start, North}, {maze.goals[0], South}}
                              : std::vector<Passage>()};
    }
    const Recipe recipe{
        {}, size, {{"algorithm", algorithmKeys[random.below(7)]}, {"loops", random.below(4) == 0 ? 20 : 0}}};
    Maze maze = begin(rules(), recipe, random.next())->history.game().as<MazeGame>().maze();
    if (!hasGaps) {
        maze.start = random.below(size.cells());
        maze.goals = {(maze.start + 1 + random.below(size.cells() - 1)) % size.cells()};
        return {maze};
    }
    const bool goesDown = random.below(2) == 0;
    const Point from{random.below(size.columns), random.below(size.rows)};
    const Point to{random.below(size.columns), random.below(size.rows)};
    maze.start = size.cellAt(goesDown ? Point{from.x, 0} : Point{0, from.y});
    maze.goals = {size.cellAt(goesDown ? Point{to.x, size.rows - 1} : Point{size.columns - 1, to.y})};
    return {maze, {{maze.start, goesDown ? North : West}, {maze.goals[0], goesDown ? South : East}}};
}

void paintWalls(QPainter& painter, const Plan& plan, QPen pen, double outerWidth) {
    const Maze& maze = plan.maze;
    const double innerWidth = pen.widthF();
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        forEachSide(maze.has(cell) ? 0xFU & ~maze.open[cell] : 0, [&](int side) {
            const bool isInner = (maze.inner[cell] & sideBit(side)) != 0;
            if ((isInner && side % 2 == 1) || std::ranges::any_of(plan.gaps, [&](Passage gap) {
                    return gap.cell == cell && gap.side == side;
                }))
                return;
            const QPointF middle = middleOf(maze, cell) + wayOf(side) / 2;
            pen.setWidthF(isInner ? innerWidth : outerWidth);
            painter.setPen(pen);
            painter.drawLine(middle - wayOf(side).transposed() / 2, middle + wayOf(side).transposed() / 2);
        });
}

void paintWords(QPainter& painter, const QString& words, QPointF middle, double height,
                const QColor& colour) {
    QFont font;
    font.setPixelSize(100);
    QPainterPath path;
    path.addText(0, 0, font, words);
    path.translate(-path.boundingRect().center());
    painter.fillPath(QTransform::fromScale(height / 73, height / 73).map(path).translated(middle), colour);
}

void paintArrow(QPainter& painter, QPointF middle, QPointF way, const QColor& colour) {
    painter.setPen(QPen(colour, 0.08));
    painter.setBrush(colour);
    painter.drawLine(middle - way / 2, middle);
    painter.drawPolygon(
        QPolygonF({middle + way * 0.4, middle + way.transposed() * 0.18, middle - way.transposed() * 0.18}));
}

/// False if the two look the same.
bool paintMarks(QPainter& painter, const Maze& maze, const QColor& ink, double room, Random& random) {
    const std::array ends{middleOf(maze, maze.start), middleOf(maze, maze.goals[0])};
    if (random.below(4) == 0) {
        const QString letters = QStringList{"SE", "SF", "SG", "AB"}[random.below(4)];
        for (const int end : {0, 1})
            paintWords(painter, letters.mid(end, 1), ends[end], 0.55 * room, ink);
        return true;
    }
    const std::array<QColor, 7> colours{0x2050E0, 0x20A040, 0xF0C000, 0xF08000, 0xA030C0, ink, 0xE02020};
    const std::array picks{random.below(6), random.below(2) == 0 ? 6 : random.below(6)};
    const double radius = between(random, 0.16, 0.42) * room;
    painter.setPen(Qt::NoPen);
    for (const int end : {0, 1}) {
        painter.setBrush(colours[picks[end]]);
        painter.drawEllipse(ends[end], radius, radius);
    }
    return picks[0] < 2 && picks[1] == 6;
}

void paintRoute(QPainter& painter, const Maze& maze, const QColor& colour) {
    std::vector<int> towardGoal(maze.lattice.cells(), -1);
    std::vector<int> reached = maze.goals;
    for (size_t index = 0; index < reached.size(); ++index)
        maze.forEachJoined(reached[index], [&](int cell) {
            if (towardGoal[cell] < 0) {
                towardGoal[cell] = reached[index];
                reached.push_back(cell);
            }
        });
    painter.setPen(QPen(colour, 0.14, Qt::SolidLine, Qt::RoundCap));
    for (int cell = maze.start; !maze.isGoal(cell); cell = towardGoal[cell])
        painter.drawLine(middleOf(maze, cell), middleOf(maze, towardGoal[cell]));
}

/// What else is printed on a page, within `margin` cells of the maze.
void paintExtras(QPainter& painter, const Plan& plan, const QColor& ink, double margin, Random& random) {
    const Size size = plan.maze.lattice.size();
    if (random.below(2) == 0)
        paintWords(painter, "Maze 48 - Help the bee",
                   {size.columns / 2.0, size.rows + between(random, 1.7, 2)}, between(random, 0.3, 0.6), ink);
    if (random.below(2) == 0) {
        const double away = between(random, 2.5, margin - 0.1);
        painter.setPen(QPen(ink, between(random, 0.04, 0.2)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(-away, -away, size.columns + 2 * away, size.rows + 2 * away));
    }
    const int signs = random.below(3);
    for (const Passage gap : plan.gaps) {
        const bool isStart = gap.cell == plan.maze.start;
        const QPointF at = middleOf(plan.maze, gap.cell) + wayOf(gap.side) * between(random, 0.9, 1.4);
        if (signs == 0)
            paintArrow(painter, at, wayOf(gap.side) * (isStart ? -1 : 1),
                       random.below(3) == 0 ? QColor(Qt::red) : ink);
        else if (signs == 1)
            paintWords(painter, isStart ? "Start" : "End", at + QPointF(wayOf(gap.side).x() * 0.5, 0), 0.35,
                       ink);
    }
    if (!plan.gaps.empty() && random.below(6) == 0)
        paintRoute(painter, plan.maze, random.below(3) == 0 ? ink : QColor(0xE02020));
}

struct Print {
    double cell; ///< In pixels.
    double wall; ///< In cells, as is the margin.
    double margin;
    bool hasExtras = false;
    bool isSmooth = true;
    QColor ink = Qt::black;
    QColor paper = Qt::white;
};

MazePicture printed(const Plan& plan, const Print& print, Random& random) {
    const Size size = plan.maze.lattice.size();
    const QSizeF page = QSizeF(size.columns + 2 * print.margin, size.rows + 2 * print.margin) * print.cell;
    MazePicture drawn{plan.maze, QImage(page.toSize(), QImage::Format_RGB32)};
    drawn.image.fill(print.paper);
    QPainter painter(&drawn.image);
    painter.setRenderHint(QPainter::Antialiasing, print.isSmooth);
    painter.scale(print.cell, print.cell);
    painter.translate(print.margin, print.margin);
    const bool isThin = print.wall < 0.2;
    paintWalls(painter, plan,
               QPen(print.ink, print.wall, Qt::SolidLine,
                    isThin && random.below(2) == 0 ? Qt::RoundCap : Qt::SquareCap),
               isThin && random.below(4) == 0 ? 1.6 * print.wall : print.wall);
    for (int post = 0; print.wall == 0.5 && post < size.cells(); ++post)
        painter.fillRect(QRectF(middleOf(plan.maze, post) + QPointF(0.25, 0.25), QSizeF(0.5, 0.5)),
                         print.ink);
    if (plan.gaps.empty())
        drawn.showsDirection = paintMarks(painter, plan.maze, print.ink, 1 - print.wall, random);
    if (print.hasExtras)
        paintExtras(painter, plan, print.ink, print.margin, random);
    painter.end();
    return drawn;
}

QImage resized(const QImage& picture, double scale) {
    return picture.scaled(picture.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Turned by up to `degrees`, with each corner moved by up to that share of the page.
QImage laidOn(const QImage& page, const QColor& table, double degrees, double skew, Random& random) {
    const QRectF sheet = page.rect();
    QPolygonF from({sheet.topLeft(), sheet.topRight(), sheet.bottomRight(), sheet.bottomLeft()});
    QPolygonF to = QTransform().rotate(between(random, -degrees, degrees)).map(from);
    for (QPointF& corner : to)
        corner += QPointF(between(random, -skew, skew) * sheet.width(),
                          between(random, -skew, skew) * sheet.height());
    to.translate(-to.boundingRect().topLeft());
    QImage picture(to.boundingRect().size().toSize(), QImage::Format_RGB32);
    picture.fill(table);
    QTransform view;
    QTransform::quadToQuad(from, to, view);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(view);
    painter.drawImage(0, 0, page);
    painter.end();
    return picture;
}

QImage curled(const QImage& page, double pixels) {
    QImage picture = page.copy();
    QPainter painter(&picture);
    for (int x = 0; x < page.width(); ++x)
        painter.drawImage(x, qRound(pixels * std::sin(5.0 * x / page.width())), page, x, 0, 1);
    painter.end();
    return picture;
}

void lightUnevenly(QImage& picture, bool isHarsh, Random& random) {
    const auto anywhere = [&] {
        return QPointF(random.below(picture.width()), random.below(picture.height()));
    };
    QPainter painter(&picture);
    if (isHarsh) {
        QRadialGradient glare(anywhere(), picture.width() / 4.0);
        glare.setStops({{0, QColor(255, 255, 255, random.below(220))}, {1, QColor(255, 255, 255, 0)}});
        painter.fillRect(picture.rect(), glare);
    }
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    QRadialGradient lamp(anywhere(), picture.width());
    const int dim = 90 + random.below(110);
    lamp.setStops(
        {{0, QColor(245, 240, 215 + random.below(35))}, {1, QColor(dim, dim, dim - 15 + random.below(25))}});
    painter.fillRect(picture.rect(), lamp);
    if (isHarsh) {
        QRadialGradient hand(anywhere(), picture.width() * between(random, 0.2, 0.5));
        hand.setStops({{0.9, QColor(135, 138, 150)}, {1, Qt::white}});
        painter.fillRect(picture.rect(), hand);
    }
}

void addGrain(QImage& picture, int most, Random& random) {
    uchar* const bytes = picture.bits();
    for (qsizetype pixel = 0; pixel < picture.sizeInBytes(); pixel += 4) {
        const std::uint64_t dice = random.next();
        const int grain = static_cast<int>((dice & 0xFFU) + (dice >> 8U & 0xFFU)) * most / 255 - most;
        for (qsizetype at = pixel; at < pixel + 3; ++at)
            bytes[at] = static_cast<uchar>(std::clamp(bytes[at] + grain, 0, 255));
    }
}

QImage photographed(QImage page, double cell, bool isBad, Random& random) {
    if (isBad)
        page = curled(page, cell * between(random, -0.3, 0.3));
    const QColor table = std::array<QColor, 3>{0x6B4A2B, 0x202428, 0xD8D8D0}[random.below(3)];
    QImage photo = laidOn(page, table, isBad ? 25 : 12, isBad ? 0.11 : 0.07, random);
    const double blur = isBad ? between(random, 1.3, 2.5) : between(random, 1, 1.5);
    photo = resized(resized(photo, 1 / blur), blur);
    lightUnevenly(photo, isBad, random);
    addGrain(photo, 4 + random.below(isBad ? 20 : 10), random);
    return throughJpeg(photo, (isBad ? 35 : 55) + random.below(35));
}

Print anyPrint(PictureKind kind, Random& random) {
    if (kind == PictureKind::Blocks) {
        const int block = random.below(2) == 0 ? 1 : 2 + random.below(8);
        return {2.0 * block, 0.5, 0.25 + random.below(3 * block) / (2.0 * block)};
    }
    const bool isPage =
        kind == PictureKind::Page || (kind >= PictureKind::Scan && kind != PictureKind::Blurred);
    Print print{between(random, 18, 34), between(random, 0.06, 0.22), isPage ? 3.2 : between(random, 0.3, 2),
                isPage};
    print.isSmooth = random.below(4) != 0;
    if (random.below(4) == 0)
        print.ink = std::array<QColor, 3>{0x33445C, 0x503010, 0x404040}[random.below(3)];
    if (kind < PictureKind::Scan && random.below(8) == 0)
        std::swap(print.ink, print.paper);
    return print;
}

/// The places, in cells, at which two mazes of one size differ.
std::vector<QPointF> faultsOf(const Maze& read, const MazePicture& drawn) {
    const Maze& real = drawn.maze;
    std::vector<QPointF> faults;
    for (int cell = 0; cell < real.lattice.cells(); ++cell) {
        if (read.has(cell) != real.has(cell))
            faults.push_back(middleOf(real, cell));
        forEachSide((read.open[cell] ^ real.open[cell]) & forwardSides,
                    [&](int side) { faults.push_back(middleOf(real, cell) + wayOf(side) / 2); });
    }
    if (!drawn.showsDirection && read.goals == std::vector{real.start} && real.isGoal(read.start))
        return faults;
    if (read.start != real.start || read.goals != real.goals)
        faults.emplace_back(-1, -1);
    return faults;
}

MazePicture draw(PictureKind kind, Random& random) {
    const int least = kind == PictureKind::Shaped ? 6 : 4;
    const Size size{least + random.below(20), least + random.below(20)};
    const bool hasGaps =
        kind != PictureKind::Marked && (kind == PictureKind::Blocks || kind == PictureKind::Blurred ||
                                        kind == PictureKind::Thumbnail || random.below(3) != 0);
    const Print print = anyPrint(kind, random);
    MazePicture drawn = printed(planOf(size, kind == PictureKind::Shaped, hasGaps, random), print, random);
    QImage& image = drawn.image;
    if (kind == PictureKind::Thumbnail) {
        image = throughJpeg(resized(image, between(random, 7, 12) / print.cell), 60 + random.below(30));
    } else if (kind == PictureKind::Blurred) {
        image = resized(image, (random.below(3) == 0 ? 2 : between(random, 2, 5)) / print.cell);
    } else if (kind == PictureKind::Scan) {
        image = laidOn(image, Qt::white, 6, 0, random);
        addGrain(image, 12, random);
    } else if (kind == PictureKind::Photo || kind == PictureKind::BadPhoto) {
        image = photographed(image, print.cell, kind == PictureKind::BadPhoto, random);
    }
    return drawn;
}

} // namespace
} // namespace maze_pictures

MazePicture drawnMaze(PictureKind kind, Random& random) {
    return maze_pictures::draw(kind, random);
}

Finding readAsMaze(const QImage& picture) {
    const QImage plain = picture.convertToFormat(QImage::Format_ARGB32);
    const Size size{plain.width(), plain.height()};
    return maze::readMazePicture(
        {size, std::span(reinterpret_cast<const QRgb*>(plain.constBits()), size.cells())});
}

Outcome outcomeOf(const Finding& found, const MazePicture& drawn) {
    if (!found || !*found)
        return Outcome::Refused;
    const maze::Maze read = *maze::mazeFromJson((*found)->puzzle);
    const std::vector<QPointF> doubts = (*found)->tracing.value_or(Tracing()).doubts;
    if (read.lattice.size() != drawn.maze.lattice.size())
        return doubts.empty() ? Outcome::Wrong : Outcome::Astray;
    const std::vector<QPointF> faults = maze_pictures::faultsOf(read, drawn);
    if (doubts.empty())
        return faults.empty() ? Outcome::Exact : Outcome::Wrong;
    // Any doubt may bear on the ends, which are off the board in the list of faults.
    const bool areMarked = std::ranges::all_of(
        faults, [&](QPointF fault) { return fault.x() < 0 || std::ranges::count(doubts, fault) > 0; });
    return areMarked ? Outcome::Doubtful : Outcome::Astray;
}

} // namespace puzzlebox::testing
