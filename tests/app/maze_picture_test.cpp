#include "app/files/board_picture.h"
#include "app/files/game_files.h"
#include "app/files/opening.h"
#include "app/games/catalog.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/model/maze_json.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/shared_data.h"
#include "tests/support/core/test_class.h"
#include "tests/support/maze_pictures.h"
#include "tests/support/picture_files.h"

#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>

namespace maze_picture_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

constexpr int cellPixels = 30;

QPoint middleOf(Point cell) {
    return {cellPixels * cell.x + 45, cellPixels * cell.y + 45};
}

/// Five cells by four, closed all round, with a cell's width of margin.
QImage smallMaze() {
    const QByteArrayList rows{"+-+-+-+-+-+", "|     |   |", "+-+-+ + + +", "|   |   | |", "+ + +-+-+ +",
                              "| |     | |", "+ +-+-+ + +", "|     |   |", "+-+-+-+-+-+"};
    QImage picture(7 * cellPixels, 6 * cellPixels, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setPen(QPen(Qt::black, 2));
    for (int y = 0; y < rows.size(); ++y)
        for (int x = 0; x < rows[y].size(); ++x) {
            const QPoint at = QPoint(x + 2, y + 2) * cellPixels / 2;
            const QPoint half = rows[y][x] == '-' ? QPoint(cellPixels / 2, 0) : QPoint(0, cellPixels / 2);
            if (rows[y][x] == '-' || rows[y][x] == '|')
                painter.drawLine(at - half, at + half);
        }
    painter.end();
    return picture;
}

QImage with(QImage picture, const QRect& patch, const QColor& colour) {
    QPainter(&picture).fillRect(patch, colour);
    return picture;
}

QImage dotted(const std::vector<std::pair<Point, QColor>>& dots) {
    QImage picture = smallMaze();
    for (const auto& [cell, colour] : dots)
        picture = with(picture, QRect(middleOf(cell) - QPoint(6, 6), QSize(12, 12)), colour);
    return picture;
}

/// The start, the goals and the doubts.
QString endsIn(const QImage& picture) {
    const auto document = documentIn(picture);
    if (!document)
        return document.error().message;
    const maze::Maze read = *maze::mazeFromJson(document->puzzle);
    QString ends = QString::number(read.start) + " to";
    for (const int goal : read.goals)
        ends += ' ' + QString::number(goal);
    for (const QPointF doubt : document->tracing->doubts)
        ends += QStringLiteral(", doubt at %1 %2").arg(doubt.x()).arg(doubt.y());
    return ends;
}

/// The wall under the second cell has all but faded.
QImage faded() {
    return with(dotted({{{0, 0}, Qt::blue}, {{0, 3}, Qt::red}}), {62, 58, 26, 4}, 0xD0D0D0);
}

} // namespace

class MazePictureTest : public QObject {
    Q_OBJECT

private slots:
    void noKindOfPictureIsMisread_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("leastExact");
        const std::array leastExact{9, 9, 9, 10, 8, 9, 8, 1, 2};
        for (int kind = 0; kind < std::ssize(pictureKindNames); ++kind)
            QTest::newRow(pictureKindNames[kind]) << kind << leastExact[kind];
    }

    void noKindOfPictureIsMisread() {
        QFETCH(int, kind);
        QFETCH(int, leastExact);
        int exact = 0;
        for (const std::uint64_t seed : testSeeds(10)) {
            Random random(16 * seed + kind);
            const MazePicture drawn = drawnMaze(static_cast<PictureKind>(kind), random);
            const Outcome outcome = outcomeOf(readAsMaze(drawn.image), drawn);
            QVERIFY2(outcome != Outcome::Wrong, qPrintable(QString::number(seed)));
            exact += outcome == Outcome::Exact ? 1 : 0;
        }
        QCOMPARE_GE(exact, leastExact);
    }

    void twoMarksOfAnyColoursAreTheEnds() {
        QCOMPARE(endsIn(dotted({{{1, 1}, Qt::red}, {{3, 2}, Qt::red}})), "6 to 13");
        QCOMPARE(endsIn(dotted({{{1, 1}, Qt::black}, {{3, 2}, Qt::black}})), "6 to 13");
        QCOMPARE(endsIn(dotted({{{1, 1}, Qt::green}, {{3, 2}, Qt::blue}})), "13 to 6");
        QCOMPARE(endsIn(dotted({{{1, 1}, Qt::red}, {{3, 2}, Qt::yellow}})), "13 to 6");
        QCOMPARE(endsIn(dotted({{{1, 1}, 0xFFD8D8}, {{3, 2}, 0xD8FFD8}})), "13 to 6");
        QCOMPARE(endsIn(dotted({{{1, 1}, Qt::red}, {{3, 2}, Qt::blue}, {{4, 0}, Qt::red}})), "13 to 4 6");
    }

    void anArrowSaysWhichGapIsTheStart() {
        QImage picture = with(with(smallMaze(), {31, 28, 28, 4}, Qt::white), {151, 148, 28, 4}, Qt::white);
        QCOMPARE(endsIn(picture), "0 to 19");
        QPainter painter(&picture);
        painter.setBrush(Qt::black);
        painter.drawPolygon(
            QPolygon({{165, 154}, {173, 166}, {166, 166}, {166, 178}, {164, 178}, {164, 166}, {157, 166}}));
        painter.end();
        QCOMPARE(endsIn(picture), "19 to 0");
        QCOMPARE(endsIn(picture.mirrored()), "4 to 15");
    }

    void blocksAreReadWhenScaledByALittle() {
        Random random(testSeed());
        MazePicture drawn = drawnMaze(PictureKind::Blocks, random);
        while (drawn.image.width() > 2 * drawn.maze.lattice.size().columns + 6)
            drawn = drawnMaze(PictureKind::Blocks, random);
        for (const double scale : {1.2, 1.5, 2.5}) {
            const QImage scaled = drawn.image.scaled(drawn.image.size() * scale);
            QCOMPARE(outcomeOf(readAsMaze(scaled), drawn), Outcome::Exact);
        }
    }

    void whatIsNotAccountedForIsInDoubt() {
        QCOMPARE(endsIn(dotted({{{1, 1}, Qt::red}, {{3, 2}, Qt::blue}, {{4, 0}, Qt::black}})),
                 "13 to 6, doubt at 4.5 0.5");
        QCOMPARE(endsIn(faded()), "0 to 15, doubt at 1.5 1");
        // A wall with its middle rubbed out.
        QCOMPARE(endsIn(with(dotted({{{0, 0}, Qt::blue}, {{4, 3}, Qt::red}}), {71, 58, 8, 4}, Qt::white)),
                 "0 to 19, doubt at 1.5 1");
    }

    void theTracingFollowsThePerspective() {
        const QImage flat = dotted({{{0, 0}, Qt::blue}, {{4, 3}, Qt::red}});
        QTransform view;
        QVERIFY(QTransform::quadToQuad(QPolygonF({{0, 0}, {210, 0}, {210, 180}, {0, 180}}),
                                       QPolygonF({{60, 20}, {340, 50}, {390, 330}, {10, 310}}), view));
        QImage photo(400, 350, QImage::Format_RGB32);
        photo.fill(Qt::white);
        QPainter painter(&photo);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(view);
        painter.drawImage(0, 0, flat);
        painter.end();
        const auto document = documentIn(photo);
        QCOMPARE(problemOf(document), "");
        QCOMPARE(document->puzzle, documentIn(flat)->puzzle);
        for (const QPointF place : {QPointF(0, 0), {5, 0}, {5, 4}, {0, 4}, {2.5, 1}})
            QCOMPARE_LT(
                QLineF(document->tracing->pixelOf(place), view.map((place + QPointF(1, 1)) * cellPixels))
                    .length(),
                3);
    }

    void aDoubtfulReadingIsNotTakenUnasked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("faded.png");
        QVERIFY(faded().save(path));
        VERIFY_SAYS(problemOf(openGame(path)), "unclear near pixel 75, 60");
        QProcess program;
        program.start(PUZZLEBOX_PROGRAM, {"solve", path});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
        QCOMPARE(program.readAllStandardOutput(), "");
    }

    void aPictureIsReadOnlyAsTheGameThatIsNamed() {
        const QByteArray file = encoded(smallMaze(), "PNG");
        QCOMPARE(problemOf(documentIn(file, {.game = "maze"})), "");
        QVERIFY(!documentIn(file, {.game = "slide"}));
    }

    void aPageOfTwoMazesIsRefused() {
        QImage page(450, 180, QImage::Format_RGB32);
        page.fill(Qt::white);
        for (const int left : {0, 230})
            QPainter(&page).drawImage(left, 0, smallMaze());
        VERIFY_SAYS(endsIn(page), "more than one");
    }

    void ourOwnShapedMazesAreReadByTheirPixels() {
        for (const auto& [mask, side] :
             {std::pair{"cat", 4}, {"cat", 5}, {"cat", 8}, {"heart", 6}, {"star", 14}}) {
            const Recipe recipe = *moduleOf(maze::rules()).prepare({{}, {side, side}, {{"mask", mask}}});
            const Playthrough game = *begin(maze::rules(), recipe, testSeed());
            const auto copy = readGame(encoded(pictureToSend(game, "rabbit"), "BMP"));
            QCOMPARE(problemOf(copy), "");
            // The blank rows and columns around a shape do not show.
            const auto factsOf = [](const Playthrough& played) {
                const maze::Maze& its = played.history.game().as<maze::MazeGame>().maze();
                std::vector<maze::Sides> open;
                std::ranges::copy_if(its.open, std::back_inserter(open),
                                     [](maze::Sides sides) { return sides != 0; });
                return std::tuple(
                    open, its.cellCount(),
                    (*played.rules->solve(played.history.game().puzzle(), {}))["steps"].toInt());
            };
            QVERIFY2(factsOf(*copy) == factsOf(game), mask);
        }
    }

    void everydayPicturesAreRead() {
        QFile table(sharedData("everyday/expected.tsv"));
        if (table.fileName().isEmpty())
            QSKIP("The shared samples are absent.");
        QVERIFY(table.open(QIODevice::ReadOnly));
        for (const QByteArray& line : table.readAll().split('\n')) {
            const QByteArrayList row = line.split('\t');
            if (!line.startsWith("pic-"))
                continue;
            const auto game = openGame(sharedData("everyday/" + row[0]));
            QCOMPARE(problemOf(game), "");
            QCOMPARE(game->history.game().size(), (Size{row[2].toInt(), row[3].toInt()}));
            QCOMPARE((*game->rules->solve(game->history.game().puzzle(), {}))["steps"].toInt(),
                     row[4].toInt());
        }
    }
};

TEST_CLASS(MazePictureTest)

} // namespace maze_picture_test

#include "maze_picture_test.moc"
