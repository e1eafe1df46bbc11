#include "app/book/page_painter.h"
#include "app/book/printout.h"
#include "app/games/maze/fitting.h"
#include "app/games/maze/masks.h"
#include "app/games/maze/maze_pages.h"
#include "app/games/mines/mines_pages.h"
#include "app/games/slide/slide_pages.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/solver/difficulty.h"
#include "tests/support/core/test_class.h"
#include "tests/support/pdf_reader.h"
#include "widgets/controls/appearance.h"

#include <QPainter>
#include <QTemporaryDir>
#include <set>

namespace book_pages_test {

using namespace puzzlebox;
using namespace puzzlebox::book;
using namespace puzzlebox::testing;

namespace {

constexpr int dotsPerInch = 127;
constexpr double pixelsInMm = dotsPerInch / 25.4;

/// A crayon's walk over the white pixels of a printed maze. It knows where cells are, but not their walls.
struct Walk {
    Walk(const QImage& page, const maze::Maze& maze, const maze::Frame& frame) {
        const auto cellUnder = [&](QPoint pixel) {
            const auto cell =
                cellAt(maze.lattice, frame.unmap((QPointF(pixel) + QPointF(0.5, 0.5)) / pixelsInMm));
            return cell && maze.has(*cell) ? *cell : -1;
        };
        std::map<int, int> cameFrom{{maze.start, -1}};
        QImage unvisited = page;
        std::vector<QPoint> queue{(frame.map(centreOf(maze.lattice, maze.start)) * pixelsInMm).toPoint()};
        for (size_t head = 0; head < queue.size(); ++head)
            for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                const QPoint next = queue[head] + step;
                if (std::exchange(unvisited.scanLine(next.y())[next.x()], 0) < 200)
                    continue;
                if (const int cell = cellUnder(next); cell < 0) {
                    waysOut.insert(cellUnder(queue[head]));
                } else {
                    cameFrom.try_emplace(cell, cellUnder(queue[head]));
                    queue.push_back(next);
                }
            }
        for (int cell = maze.goals.front(); cameFrom.contains(cell); cell = cameFrom[cell])
            way.push_back(cell);
    }

    std::vector<int> way; ///< From the goal back to the start. Empty if there is none.
    std::set<int> waysOut;
};

int greyAt(const QImage& page, QPointF mm) {
    return qGray(page.pixel((mm * pixelsInMm).toPoint()));
}

QImage painted(const Book& book, int page) {
    QImage image((book.format.pageSize() * 2).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(2, 2);
    paintPage(painter, book, page);
    return image;
}

BookSpec mazes(int count, Levels levels = {0, 3}) {
    return {.parts = {{&maze::pageMaker()}}, .levels = levels, .count = count, .seed = 5};
}

BookSpec everyGame(int count) {
    BookSpec spec = mazes(count, {0, 4});
    spec.parts = {{&maze::pageMaker()}, {&mines::pageMaker()}, {&slide::pageMaker()}};
    return spec;
}

QString problemOf(const BookSpec& spec) {
    const auto book = makeBook(spec);
    return book ? QString() : book.error().message;
}

} // namespace

class BookPagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(Book book) const {
        QString path = folder_.filePath("book.pdf");
        if (!savePdf(*printoutOf(std::make_shared<const Book>(std::move(book))), path))
            qFatal("The book could not be saved.");
        return path;
    }

private slots:
    void initTestCase() { useAppFont(); }

    void thePrintedWayThroughIsTheAnswer_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("mask");
        for (const char* shape : {"square", "hex", "triangle", "circle"})
            for (const char* mask : {"", "heart"})
                QTest::addRow("%s %s", shape, mask) << shape << mask;
    }

    void thePrintedWayThroughIsTheAnswer() {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        QFETCH(QString, shape);
        QFETCH(QString, mask);
        Random random(testSeed(3));
        const auto recipe = maze::withMaskRead({{}, {13, 9}, {{"shape", shape}, {"mask", mask}}});
        const maze::MazeSheet sheet(*build(maze::specOf(*recipe), random));
        const maze::Maze& maze = sheet.maze();
        Book book = *makeBook(mazes(1));
        book.pages.back() = answerPages(book.format, 1, false).front();
        book.puzzles[0].question = [&](QPainter& painter, QRectF room) {
            sheet.paint(painter, room, maze::paperCharacters(0));
        };
        book.puzzles[0].answer = [&](QPainter& painter, QRectF room) { sheet.paintAnswer(painter, room); };
        const QRectF room = puzzlePanels(book.format.pageSize(), 1).front().room;
        const maze::Frame frame = sheet.frameIn(room);
        const maze::Frame answerFrame =
            sheet.answerFrameIn(answerPanels(book.format.pageSize(), 6).front().room);
        const QString pdf = saved(book);

        const QImage page = pixelsOf(pdf, 2, dotsPerInch);
        const Walk walk(page, maze, frame);
        QVERIFY(walk.way.size() > 3);
        const bool endsInTheMiddle = shape == "circle" && mask.isEmpty();
        QCOMPARE(walk.waysOut, (std::set{maze.start, endsInTheMiddle ? maze.start : maze.goals.front()}));

        const QImage answer = pixelsOf(pdf, 3, dotsPerInch);
        const auto isInked = [&](QPointF point) { return greyAt(answer, answerFrame.map(point)) < 200; };
        for (size_t step = 0; step + 1 < walk.way.size(); ++step)
            QVERIFY(isInked(pointAlong(maze.lattice, walk.way, step, 0.5)) &&
                    isInked(pointAlong(maze.lattice, walk.way, step, 1)));
        for (int cell = 0; cell < maze.lattice.cells(); ++cell)
            if (maze.has(cell) && std::ranges::count(walk.way, cell) == 0)
                QVERIFY(!isInked(centreOf(maze.lattice, cell)));

        // A crayon as wide as the stated corridor passes every gap.
        const double radius = sheet.corridorIn(room.size()) / 2 - 2 / pixelsInMm;
        for (size_t step = 2; step < walk.way.size(); ++step)
            for (int degrees = 0; degrees < 360; degrees += 10) {
                const QPointF gap =
                    frame.map(pointAlong(maze.lattice, std::span(walk.way).subspan(step - 1, 2), 0, 0.5));
                QVERIFY(greyAt(page, gap + QLineF::fromPolar(radius, degrees).p2()) > 200);
            }
    }

    void aDoorSpansItsPathAndAKeyFillsItsCell() {
        using enum maze::Shape;
        const QRectF room(5, 5, 130, 160);
        const auto printed = [&](const maze::MazeSheet& sheet, bool inColour = false) {
            QImage image(700, 850, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.scale(pixelsInMm, pixelsInMm);
            sheet.paint(painter, room, maze::paperCharacters(0), inColour);
            return image;
        };
        Random random(testSeed(8));
        for (const maze::Shape shape : {Square, Hex, Hex, Hex, Triangle, Circle, Circle}) {
            const auto made = maze::build(
                maze::specOf(
                    {{}, {11, 7}, {{"shape", maze::shapeKeys[static_cast<size_t>(shape)]}, {"keys", 1}}}),
                random);
            QVERIFY(made);
            const maze::MazeSheet sheet(*made);
            const maze::Frame frame = sheet.frameIn(room);
            maze::Maze bare = *made;
            bare.locks.clear();
            const QImage page = printed(sheet);
            const auto wayOn = [&](const QImage& image) {
                return Walk(image.convertToFormat(QImage::Format_Grayscale8), bare, frame).way;
            };
            QVERIFY(!wayOn(printed(maze::MazeSheet(bare))).empty() && wayOn(page).empty());
            for (int degrees = 0; degrees < 360; degrees += 30)
                QVERIFY(greyAt(page, frame.map(centreOf(bare.lattice, made->locks[0].key) +
                                               QLineF::fromPolar(0.3, degrees).p2())) < 200);
            QVERIFY(page.allGray() && !printed(sheet, true).allGray());
        }
    }

    void easyMazesTakeACrayonAndKeepTheirGrade() {
        Random random(testSeed(11));
        for (const Format format : {Format{}, Format{Paper::Letter, 6}, Format{Paper::A4, 1, true, true}})
            for (const int level : {0, 1, 2}) {
                const maze::LevelSpec& plan = maze::levelSpecs[level];
                const QSizeF room = puzzlePanels(format.pageSize(), format.perPage).front().room.size();
                const auto sheet = maze::fitToRoom(maze::specOf({plan.key, plan.size}), true,
                                                   {{level}, room, level < 2 ? 8.0 : 2.0}, random, {});
                QVERIFY(sheet);
                QVERIFY(sheet->corridorIn(room) >= (level < 2 ? 8 : 2));
                const double score = difficultyOf(sheet->maze()).score;
                QVERIFY(score >= plan.grade.least && score < plan.grade.below);
            }
    }

    void whatDoesNotFitSuggestsWhatDoes() {
        BookSpec spec = mazes(1);
        spec.levels.reset();
        for (const char* shape : {"square", "hex", "triangle", "circle"}) {
            spec.parts[0].recipe = {{}, {200, 200}, {{"shape", shape}}};
            const auto largest = QRegularExpression(R"(fits is (\d+)×(\d+))").match(problemOf(spec));
            QVERIFY(largest.hasMatch());
            spec.parts[0].recipe.size = {largest.captured(1).toInt(), largest.captured(2).toInt()};
            QCOMPARE(problemOf(spec), "");
        }
        spec = mazes(1, {4, 4});
        spec.format.perPage = 6;
        const auto fewer = QRegularExpression(R"(fits with (\d) to a page)").match(problemOf(spec));
        QVERIFY(fewer.hasMatch());
        spec.format.perPage = fewer.captured(1).toInt();
        QCOMPARE(problemOf(spec), "");
    }

    void puzzlesGetHarderAndNeverRepeat() {
        const auto book = makeBook(everyGame(90));
        QVERIFY(book);
        std::set<QByteArray> seen;
        for (int index = 0; index < 90; ++index) {
            QCOMPARE(book->puzzles[index].stars, 1 + index / 18);
            QVERIFY(seen.insert(book->puzzles[index].identity).second);
        }
        // Four cells have four mazes.
        BookSpec tiny{.parts = {{&maze::pageMaker(), {{}, {2, 2}}}}, .count = 4};
        QCOMPARE(problemOf(tiny), "");
        tiny.count = 5;
        QVERIFY(problemOf(tiny).contains("number 5 would repeat"));
    }

    void theSeedDecidesEveryPageAndNoInkLeavesTheMargins() {
        for (const Format format : {Format{}, Format{Paper::Letter, 4}, Format{Paper::A4, 1, true, true}}) {
            BookSpec spec = everyGame(21);
            spec.name = "Maximiliane Sophie";
            spec.levels = {0, 3};
            spec.format = format;
            const Book book = *makeBook(spec);
            const Book again = *makeBook(spec);
            ++spec.seed;
            const int first = book.pages[1].kind == book::Page::Kind::Example ? 2 : 1;
            QVERIFY(painted(book, first) != painted(*makeBook(spec), first));
            for (int page = 0; page < std::ssize(book.pages); ++page) {
                QImage image = painted(book, page);
                QCOMPARE(image, painted(again, page));
                QPainter(&image).fillRect(image.rect().adjusted(19, 19, -19, -19), Qt::white);
                QImage blank = image;
                blank.fill(Qt::white);
                QVERIFY2(image == blank, qPrintable(QString::number(page + 1)));
            }
        }
    }

    void titlesStayText_data() {
        QTest::addColumn<QString>("title");
        QTest::newRow("Chinese") << "小明的迷宫书";
        QTest::newRow("markup") << "<b>Zoë</b> & 100%1 (A-Z) ->";
        QTest::newRow("long") << QString("A very long title ").repeated(11);
        QTest::newRow("one word") << QString("W").repeated(longestTitle);
    }

    void titlesStayText() {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        QFETCH(QString, title);
        BookSpec spec = everyGame(3);
        spec.title = title;
        const QString pdf = saved(*makeBook(spec));
        const QStringList pages = textOf(pdf);
        QVERIFY2(pages[0].contains(title.remove(' ')), qPrintable(pages[0]));
        QVERIFY(pages[3].contains("Anumbercountstheminesaroundit"));
        QVERIFY(pages[6].contains("Answers"));
        QCOMPARE(outputOf("pdfimages", {"-list", pdf}).count('\n'), 2);
    }

    void limitsAndMissingCharactersAreRefused() {
        QVERIFY(problemOf(mazes(mostPuzzles + 1)).contains("1000"));
        BookSpec spec = mazes(1);
        spec.title = QString("A") + QChar(0x0378);
        QVERIFY(problemOf(spec).contains("U+0378"));
    }

    void cancellingLeavesTheEarlierFile() {
        const auto book = std::make_shared<const Book>(*makeBook(mazes(6)));
        QFile earlier(saved(*makeBook(mazes(1))));
        const qint64 size = earlier.size();
        std::stop_source stop;
        const Job job{stop.get_token(), [&](double) { stop.request_stop(); }};
        QCOMPARE(savePdf(*printoutOf(book), earlier.fileName(), job).error().message, "Cancelled.");
        QCOMPARE(earlier.size(), size);
        QCOMPARE(makeBook(mazes(6), job).error().message, "Cancelled.");
    }
};

TEST_CLASS(BookPagesTest)

} // namespace book_pages_test

#include "book_pages_test.moc"
