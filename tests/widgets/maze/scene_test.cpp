#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/maze/generate/site/depths.h"
#include "gamecore/maze/model/maze_json.h"
#include "gamecore/maze/solver/difficulty.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/core/test_class.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/paper/winding_sheet.h"
#include "widgets/paint/maze/winding/picture_painter.h"
#include "widgets/paint/maze/winding/scenery.h"

#include <QDir>
#include <QPainter>

namespace scene_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Maze inScene(const QString& scene, Layout layout, int level, std::uint64_t seed, int bridges = 0) {
    Spec spec = windingSpec(level);
    spec.site = siteOf(scene, layout);
    spec.bridges = bridges;
    return built(spec, seed);
}

QImage blank(QSizeF size) {
    QImage image(size.toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

QImage pictureOf(const Maze& maze, double scale, const PictureStyle& style) {
    QImage image = blank(extentOf(maze.lattice) * scale);
    QPainter painter(&image);
    paintPicture(painter, maze, {{}, scale}, style);
    return image;
}

/// Gives `mark` to the unmarked pixels that are joined to `first` through those that pass `isOpen`.
template <typename IsOpen>
void floodFrom(int first, int mark, Size size, std::vector<int>& marks, IsOpen isOpen) {
    marks[first] = mark;
    for (std::vector<int> todo{first}; !todo.empty();) {
        const int pixel = todo.back();
        todo.pop_back();
        size.forEachAround(pixel, [&](int next) {
            if (marks[next] == 0 && isOpen(next)) {
                marks[next] = mark;
                todo.push_back(next);
            }
        });
    }
}

/// A tree's paths, cut where they go under bridges, are one area more than there are bridges. Paths that
/// touched would make fewer or enclose an island, and a break in one would make more.
void comparePixelsWithGraph(const Maze& maze, Inking inking) {
    constexpr double scale = 50; // The thinnest edge must be two pixels wide to hold a flood.
    const QImage image = pictureOf(maze, scale, {inking});
    const Size size{image.width(), image.height()};
    const auto* const pixels = reinterpret_cast<const QRgb*>(image.constBits());
    std::vector<int> marks(size.cells());
    const auto pixelOf = [&](int cell) {
        const QPoint point = (centreOf(maze.lattice, cell) * scale).toPoint();
        return size.cellAt({point.x(), point.y()});
    };
    int areas = 0;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        if (marks[pixelOf(cell)] == 0)
            floodFrom(pixelOf(cell), ++areas, size, marks,
                      [&](int pixel) { return qGray(pixels[pixel]) > 105; });
    const Network& network = maze.lattice.network();
    QCOMPARE(areas, std::ssize(network.bridges) + 1);
    for (const Link link : network.links)
        QCOMPARE(marks[pixelOf(link.a)] != marks[pixelOf(link.b)],
                 std::ranges::any_of(network.bridges, [&](const Bridge& bridge) {
                     return bridge.under.joins(link.a, link.b);
                 }));
    QCOMPARE(marks.front(), 0);
    floodFrom(0, -1, size, marks, [](int) { return true; });
    QCOMPARE(std::ranges::count(marks, 0), 0);
}

/// How many pixels are not white in both.
int overlapOf(const QImage& one, const QImage& other) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += qGray(one.pixel(x, y)) < 128 && qGray(other.pixel(x, y)) < 128 ? 1 : 0;
    return count;
}

void addScenes() {
    QTest::addColumn<QString>("scene");
    QTest::addColumn<bool>("isTall");
    for (const Choice& scene : allScenes())
        for (const bool isTall : {false, true})
            QTest::addRow("%s %s", qPrintable(scene.key), isTall ? "tall" : "wide") << scene.key << isTall;
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void everyDrawingIsListedAndWhole() {
        QStringList files;
        for (const Choice& scene : allScenes()) {
            files << scene.key + ".svg";
            const SceneDrawing& drawing = *SceneDrawing::of(scene.key);
            QVERIFY2(drawing.props().size() >= 6, qPrintable(scene.key));
            QVERIFY2(qGray(QColor(drawing.setting("path")).rgb()) > 190, qPrintable(scene.key));
            for (const char* role : {"traveller", "goal"})
                QVERIFY2(!artSource(drawing.character(role)).isEmpty(), qPrintable(scene.key));
        }
        QVERIFY(files.size() >= 24);
        files.sort();
        QCOMPARE(QDir(":/art/scenes").entryList(), files);
    }

    void paintedPathsJoinExactlyAsTheGraphDoes() {
        const std::vector<Choice> scenes = allScenes();
        for (const std::uint64_t seed : testSeeds(12)) {
            const int level = static_cast<int>(seed % 4);
            Spec plain = windingSpec(level);
            plain.bridges = level;
            comparePixelsWithGraph(built(plain, seed), Inking::LineArt);
            const QString scene = scenes[(seed * 5) % scenes.size()].key;
            comparePixelsWithGraph(inScene(scene, Layout::Tall, level, seed, level / 2),
                                   seed % 3 == 0 ? Inking::LineArt : Inking::Colour);
        }
    }

    void itWorksFromFirstToHard_data() { addScenes(); }
    void itWorksFromFirstToHard() {
        QFETCH(QString, scene);
        QFETCH(bool, isTall);
        for (int level = 0; level < 4; ++level) {
            const Maze maze = inScene(scene, isTall ? Layout::Tall : Layout::Wide, level, testSeed());
            QVERIFY(isPerfect(maze));
            QCOMPARE(nearestLevel(difficultyOf(maze).score), level);
            QCOMPARE(giveawayOf(maze, shortestRoute(maze), levelSpecs[level].grade.demand), 0);
            QCOMPARE(mazeFromJson(toJson(maze))->scene(), scene);
        }
    }

    void nothingIsDrawnWherePathsMayLie_data() { addScenes(); }
    void nothingIsDrawnWherePathsMayLie() {
        QFETCH(QString, scene);
        QFETCH(bool, isTall);
        const Layout layout = isTall ? Layout::Tall : Layout::Wide;
        const QImage lines = SceneDrawing::of(scene, Inking::LineArt)->areaOf(layout, "back", 1.5);
        const Depths region(siteOf(scene, layout).ground);
        int inside = 0;
        for (int y = 0; y < lines.height(); ++y)
            for (int x = 0; x < lines.width(); ++x)
                inside += region.at(Point{x, y}) > 3 && qGray(lines.pixel(x, y)) < 128 ? 1 : 0;
        QCOMPARE(inside, 0);
    }

    void sceneryIsFreshAndClearOfThePaths_data() { addScenes(); }
    void sceneryIsFreshAndClearOfThePaths() {
        QFETCH(QString, scene);
        QFETCH(bool, isTall);
        const Layout layout = isTall ? Layout::Tall : Layout::Wide;
        const auto propsOf = [&](const Maze& maze) {
            QImage image = blank(canvasOf(layout) * 2);
            QPainter painter(&image);
            for (const auto& [prop, toCanvas] : sceneryOf(maze)) {
                painter.setTransform(toCanvas * QTransform::fromScale(2, 2));
                SceneDrawing::of(scene)->paint(painter, prop);
            }
            return image;
        };
        const Maze maze = inScene(scene, layout, 1, testSeed());
        const QImage props = propsOf(maze);
        QImage paths = blank(props.size());
        QPainter painter(&paths);
        painter.scale(paths.width() / extentOf(maze.lattice).width(),
                      paths.height() / extentOf(maze.lattice).height());
        painter.setPen(roundPen(1));
        for (const auto [a, b] : maze.lattice.network().links)
            for (int piece = 0; piece < 8; ++piece)
                painter.drawLine(pointAlong(maze.lattice, a, b, piece / 8.0),
                                 pointAlong(maze.lattice, a, b, (piece + 1) / 8.0));
        painter.end();
        QVERIFY(overlapOf(props, props) > 100);
        QCOMPARE(overlapOf(props, paths), 0);
        QCOMPARE(propsOf(*mazeFromJson(toJson(maze))), props);
        QVERIFY(propsOf(inScene(scene, layout, 1, testSeed() + 1)) != props);
    }

    void lineArtHasNoColourAndIsMostlyWhite() {
        for (const Choice& scene : allScenes()) {
            QImage page = blank({400, 480});
            QPainter painter(&page);
            paintWindingSheet(painter, inScene(scene.key, Layout::Tall, 0, 1, 1), page.rect(), {}, false);
            painter.end();
            QVERIFY2(page.allGray() && overlapOf(page, page) < 400 * 480 / 5, qPrintable(scene.key));
        }
    }

    void aSceneThatThisVersionLacksStillShowsItsPaths() {
        QJsonObject json = toJson(inScene("whale", Layout::Wide, 1, 1));
        json["scene"] = "../characters/cat";
        comparePixelsWithGraph(*mazeFromJson(json), Inking::Colour);
    }
};

TEST_CLASS(SceneTest)

} // namespace scene_test

#include "scene_test.moc"
