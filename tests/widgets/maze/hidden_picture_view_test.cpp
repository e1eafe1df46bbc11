#include "app/games/maze/block_letters.h"
#include "app/games/maze/masks.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/support/core/test_class.h"
#include "tests/support/shown_maze.h"
#include "widgets/paint/maze/maze_painter.h"
#include "widgets/paint/maze/paper/maze_sheet.h"

#include <QBackingStore>
#include <QPainter>
#include <QTemporaryDir>

namespace hidden_picture_view_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

Recipe firstHiding(const QString& mask) {
    return *withMaskRead({"first", {5, 4}, {{revealOption, mask}}});
}

Maze hiding(const QString& mask) {
    return built(specOf(firstHiding(mask)), testSeed());
}

/// The cells that are strongly coloured or dark, a little off their middle, where a solution's line runs.
QBitArray filledCells(const QImage& image, const Maze& maze, const Frame& frame) {
    return Stencil::of(maze.lattice.size(),
                       [&](int x, int y) {
                           return image.pixelColor(frame.map(QPointF(x + 0.78, y + 0.78)).toPoint()).blue() <
                                  170;
                       })
        .dark;
}

/// Without the start and the goal, which have figures on them.
QBitArray betweenEnds(QBitArray cells, const Maze& maze) {
    cells.clearBit(maze.start);
    cells.clearBit(maze.goals.front());
    return cells;
}

} // namespace

class HiddenPictureViewTest : public QObject {
    Q_OBJECT

private slots:
    void walkingColoursItInAndTheGoalShowsItWhole() {
        const Maze maze = hiding("text:H");
        ShownMaze shown(maze);
        const auto filled = [&] {
            // What is on the screen holds whatever a too small repaint left behind.
            const QImage screen =
                static_cast<QImage*>(shown.view.window()->backingStore()->paintDevice())->copy();
            Frame frame = shown.board()->frame();
            frame.origin += shown.board()->mapTo(shown.view.window(), QPoint());
            return betweenEnds(filledCells(screen, maze, frame), maze);
        };
        QTRY_COMPARE(filled().count(true), 0);
        const Route route = shortestRoute(maze);
        for (size_t step = 1; step < route.size(); ++step) {
            constexpr std::array keys{Qt::Key_Right, Qt::Key_Left, Qt::Key_Down, Qt::Key_Up};
            shown.press({keys.at(*maze.passageTo(route[step - 1], route[step]))});
            if (step == 30) {
                QTRY_VERIFY(filled().testBit(route[1]) && filled().testBit(route[28]));
                QVERIFY(filled().count(true) <= 30);
            }
        }
        QTRY_COMPARE(filled(), maze.picture);
    }

    void onlyASolvedExportOrAnAnswerShowsIt() {
        const Maze maze = hiding("heart");
        const QRectF area(0, 0, 600, 600);
        const auto filledBy = [&](const Frame& frame, const auto& paint) {
            QImage image(area.size().toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paint(painter);
            return betweenEnds(filledCells(image, maze, frame), maze);
        };
        for (const bool withSolution : {false, true})
            QCOMPARE(filledBy(Frame::fitting(maze.lattice, area),
                              [&](QPainter& painter) {
                                  paintMazePuzzle(painter, gameOn(maze), area, Theme::light(), withSolution);
                              }),
                     withSolution ? maze.picture : QBitArray(maze.lattice.cells()));
        const MazeSheet sheet(maze);
        QCOMPARE(
            filledBy(sheet.answerFrameIn(area), [&](QPainter& painter) { sheet.paintAnswer(painter, area); }),
            maze.picture);
    }

    void everyCapitalAndDigitFitsASmallMazeAsItWasDrawn() {
        QSet<QString> drawings;
        for (const QChar letter : QStringLiteral("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?")) {
            const Maze maze = hiding(textPrefix + letter);
            QVERIFY(maze.lattice.cells() <= 18 * 18);
            QCOMPARE(maze.picture.count(true), 4 * blockLetter(letter)->dark.count(true));
            drawings << blockLetter(letter)->toText();
        }
        QCOMPARE(drawings.size(), 38);
    }

    void aComplexCharacterGetsALargerMaze() {
        QVERIFY(hiding("text:曦").lattice.cells() > 4 * hiding("text:中").lattice.cells());
    }

    void aFileIsReadOnceAndItsPathIsNotKept() {
        const QTemporaryDir folder;
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(Qt::black);
        QVERIFY(image.save(folder.filePath("mine.png")));
        const Recipe read = firstHiding(folder.filePath("mine.png"));
        QCOMPARE(read.text(revealOption), pictureMask);
        QVERIFY(rules().validate(read));
        QCOMPARE(*withMaskRead(read), read);
    }
};

TEST_CLASS(HiddenPictureViewTest)

} // namespace hidden_picture_view_test

#include "hidden_picture_view_test.moc"
