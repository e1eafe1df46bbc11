#include "app/games/maze/masks.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"
#include "tests/support/picture_difference.h"
#include "widgets/paint/maze/characters.h"
#include "widgets/paint/maze/geometry/maze_frame.h"
#include "widgets/paint/maze/maze_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>
#include <QSvgGenerator>
#include <QTemporaryDir>

namespace maze_painter_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

QRectF areaOf(const Maze& maze, double scale) {
    return {{3, 2}, drawingExtent(maze.lattice) * scale};
}

template <typename Paint>
QImage picture(const QRectF& area, Paint paint) {
    QImage image(area.size().toSize() + QSize(6, 4), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

QImage inked(const Walls& walls, double scale, int tile = 10'000) {
    const QRectF area = areaOf(walls.maze, scale);
    return picture(area, [&](QPainter& painter) {
        for (int y = 0; y < painter.device()->height(); y += tile)
            for (int x = 0; x < painter.device()->width(); x += tile) {
                painter.setClipRect(x, y, tile, tile);
                paintWalls(painter, walls, area, Theme::light());
            }
    });
}

/// The oracle: the same walls, stroked by QPainter.
QImage stroked(const Walls& walls, double scale) {
    const QRectF area = areaOf(walls.maze, scale);
    const Frame frame = Frame::fitting(walls.maze.lattice, area);
    const bool blunt = walls.look == Look::SolidBlocks && walls.maze.lattice.shape() == Shape::Square;
    return picture(area, [&](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::light().wall, std::max(2 * walls.radius() * scale, 1.0), Qt::SolidLine,
                            blunt ? Qt::SquareCap : Qt::RoundCap));
        painter.drawPath(
            QTransform(scale, 0, 0, scale, frame.origin.x(), frame.origin.y()).map(wallPath(walls)));
    });
}

/// How many pixels of one picture are far darker than anything within a pixel of that place in the other.
int strayInk(const QImage& one, const QImage& other) {
    int strays = 0;
    for (int y = 1; y + 1 < one.height(); ++y)
        for (int x = 1; x + 1 < one.width(); ++x) {
            int darkest = 255;
            for (int around = 0; around < 9 && qGray(one.pixel(x, y)) < 150; ++around)
                darkest = std::min(darkest, qGray(other.pixel(x + around % 3 - 1, y + around / 3 - 1)));
            strays += darkest - qGray(one.pixel(x, y)) > 135 ? 1 : 0;
        }
    return strays;
}

Result<Maze> masked(const QString& mask, Size size = {40, 20}) {
    const auto recipe = withMaskRead({{}, size, {{"mask", mask}}});
    if (const auto done = recipe ? checkCombination(*recipe) : recipe.error(); !done)
        return done.error();
    Random random(1);
    return build(specOf(*recipe), random);
}

} // namespace

class MazePainterTest : public QObject {
    Q_OBJECT

private slots:
    void inkedWallsMatchStrokedOnes() {
        for (const Shape shape : everyShape)
            for (const Look look : {Look::ThinWalls, Look::SolidBlocks})
                for (const double scale : {6.0, 11.3, 23.0, 41.5, 85.0}) {
                    const Maze maze = built({shape, scale > 40 ? Size{5, 4} : Size{12, 10}}, 1);
                    const QImage ours = inked({maze, look}, scale);
                    const QImage theirs = stroked({maze, look}, scale);
                    const int strays = strayInk(ours, theirs) + strayInk(theirs, ours);
                    // Dashes have blunt ends, so a few pixels of a thick wall's round end differ.
                    const int allowed = shape == Shape::Circle && look == Look::SolidBlocks
                                            ? ours.width() * ours.height() / 100
                                            : 0;
                    QVERIFY2(strays <= allowed,
                             qPrintable(
                                 QString("%1 at %2: %3").arg(shapeKeys[int(shape)]).arg(scale).arg(strays)));
                }
    }

    void wallsStandExactlyWhereThereIsNoPassage() {
        for (const Shape shape : everyShape) {
            const Maze maze = built({.shape = shape, .size = {11, 8}, .loops = 30}, 2);
            const QImage image = inked({maze}, 30);
            const Frame frame = Frame::fitting(maze.lattice, areaOf(maze, 30));
            for (int cell = 0; cell < maze.lattice.cells(); ++cell)
                forEachSide(maze.inner[cell], [&](int side) {
                    bool blocked = false;
                    for (int step = 0; step <= 60; ++step) {
                        const QPointF at =
                            pointAlong(maze.lattice, cell, maze.lattice.neighbour(cell, side), step / 60.0);
                        blocked = blocked || qGray(image.pixel(frame.map(at).toPoint())) < 128;
                    }
                    QCOMPARE(blocked, !(maze.open[cell] & sideBit(side)));
                });
        }
    }

    void tilesJoinWithoutSeams() {
        for (const Shape shape : everyShape)
            for (const double scale : {1.0, 3.0, 7.5, 22.0, 33.0}) {
                const Maze maze =
                    built({shape, {static_cast<int>(260 / scale), static_cast<int>(130 / scale)}}, 3);
                std::vector<bool> seen(maze.lattice.cells());
                std::fill_n(seen.begin(), seen.size() / 2, true);
                for (const Walls& walls : {Walls{maze}, Walls{maze, Look::SolidBlocks, &seen}}) {
                    // A curve is cut into chords, so a rare pixel on one falls either way.
                    const int allowed = shape == Shape::Circle ? 16 : 0;
                    const int differing = pixelsThatDiffer(inked(walls, scale), inked(walls, scale, 67), 30);
                    QVERIFY2(
                        differing <= allowed,
                        qPrintable(
                            QString("%1 at %2: %3").arg(shapeKeys[int(shape)]).arg(scale).arg(differing)));
                }
            }
    }

    void tenCellsAreTwentyOneEqualBlocks() {
        const Maze maze = built({.size = {10, 10}}, 4);
        const QImage image = inked({maze, Look::SolidBlocks}, 16).copy(3, 2, 21 * 8, 21 * 8);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) {
                const Point block{x / 8, y / 8};
                const int before = (block.y - 1) / 2 * 10 + (block.x - 1) / 2;
                const bool isInside = std::min(block.x, block.y) > 0 && std::max(block.x, block.y) < 20;
                const bool isFloor =
                    isInside && (block.y % 2 == 1 ? block.x % 2 == 1 || maze.open[before] & sideBit(East)
                                                  : block.x % 2 == 1 && maze.open[before] & sideBit(South));
                QCOMPARE(image.pixelColor(x, y), isFloor ? QColor(Qt::white) : Theme::light().wall);
            }
    }

    void fogGivesNoWallAway() {
        for (const Shape shape : everyShape)
            for (const double scale : {1.0, 8.0, 30.0}) {
                const Maze one = built({shape, {12, 9}}, 5);
                const Maze other = built({shape, {12, 9}}, 6);
                const std::vector<bool> nothing(one.lattice.cells());
                QCOMPARE(inked({one, Look::ThinWalls, &nothing}, scale),
                         inked({other, Look::ThinWalls, &nothing}, scale));
            }
    }

    void svgHoldsNoPixels() {
        QBuffer file;
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        QPainter painter(&svg);
        paintMazePuzzle(painter, gameOn(built({Shape::Circle, {7, 7}, Algorithm::Wilson, 0, 1, 1, 3}, 7)),
                        {0, 0, 500, 500}, Theme::light(), true);
        painter.end();
        QVERIFY(file.data().contains(Theme::light().wall.name().toLatin1()));
        QVERIFY(file.data().contains(Theme::light().green.name().toLatin1()));
        QVERIFY(!file.data().contains("<image"));
    }

    void everyDrawingExists() {
        for (const Characters& pair : allCharacters())
            for (const QString& name : {pair.hero, pair.goal, pair.victory()})
                QVERIFY2(name.isEmpty() || QFile::exists(":/art/" + name + ".svg"), qPrintable(name));
        for (const Choice& outline : builtInOutlines()) {
            const auto maze = masked(outline.key);
            QVERIFY2(maze && maze->cellCount() > 100 && maze->cellCount() < maze->lattice.cells(),
                     qPrintable(outline.key));
        }
    }

    void textAndPicturesBecomeMasks() {
        const auto name = masked("text:Mia");
        QVERIFY(name && name->lattice.size().columns == 40 && name->cellCount() > 150);
        QVERIFY(masked("text:  ").error().message.contains("empty"));
        QVERIFY(masked("text:" + QString(41, 'a')).error().message.contains("at most"));
        QVERIFY(masked("no-such-mask").error().message.contains("heart"));

        const QTemporaryDir folder;
        const QString path = folder.filePath("mask.png");
        QImage image(2000, 1000, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        image.save(path);
        QVERIFY(masked(path).error().message.contains("empty"));
        QPainter(&image).fillRect(100, 100, 400, 800, Qt::darkBlue);
        image.save(path);
        QCOMPARE(masked(path)->lattice.size(), (Size{10, 20}));

        const Recipe read = *withMaskRead({{}, {9, 9}, {{"mask", path}}});
        QCOMPARE(read.text("mask"), pictureMask);
        QFile::resize(path, 20);
        QCOMPARE(*withMaskRead(read), read);
        QVERIFY(masked(path).error().message.contains("cannot be used"));
    }
};

TEST_CLASS(MazePainterTest)

} // namespace maze_painter_test

#include "maze_painter_test.moc"
