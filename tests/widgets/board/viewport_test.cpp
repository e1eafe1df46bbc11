#include "gamecore/base/random.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/test_class.h"
#include "widgets/board/keys.h"
#include "widgets/board/still_layer.h"
#include "widgets/board/viewport.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/counters.h"

#include <QKeyEvent>
#include <QPainter>
#include <QThread>

namespace viewport_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

Viewport viewportOf(QSizeF extent, double pixelRatio = 1) {
    Viewport viewport;
    viewport.setFrame({20, 20, 800, 600}, pixelRatio);
    viewport.setBoard(extent, {});
    return viewport;
}

bool isWhole(double number) {
    return std::abs(number - std::round(number)) < 1e-6;
}

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private slots:
    void aSmallBoardFitsAndIsCentred() {
        QCOMPARE(viewportOf({10, 10}).boardRect(), QRectF(120, 20, 600, 600));
        QCOMPARE(viewportOf({2, 2}).cellSize(), CellRange().largestFit);
    }

    void cellsAreWholeDevicePixels() {
        for (const double ratio : {1.0, 1.25, 1.5, 2.0})
            for (int side = 2; side < 60; ++side) {
                const Viewport viewport = viewportOf(QSize(side, side), ratio);
                const QRectF board = viewport.boardRect();
                QVERIFY(isWhole(viewport.cellSize() * ratio) && isWhole(board.x() * ratio) &&
                        isWhole(board.y() * ratio));
            }
    }

    void aLargeBoardFollowsAndNeverLeavesTheFrame() {
        Viewport viewport = viewportOf({1000, 1000});
        QVERIFY(viewport.cellSize() >= CellRange().readable);
        Random random(testSeed(1));
        for (int step = 0; step < 500; ++step) {
            viewport.pan(QPoint(random.below(40'000) - 20'000, random.below(40'000) - 20'000));
            QVERIFY(viewport.boardRect().contains(viewport.frame()));
            const QRectF cell(random.below(1000), random.below(1000), 1, 1);
            viewport.reveal(cell);
            QVERIFY(viewport.frame().contains(viewport.toFrame(cell)));
        }
        viewport.showWholeBoard();
        QVERIFY(viewport.overflow().isNull());
    }

    void zoomKeepsThePointUnderThePointer() {
        Viewport viewport = viewportOf({200, 200});
        viewport.reveal({100, 100, 1, 1});
        const QPointF anchor(700, 130);
        const QPointF held = viewport.toCells(anchor);
        for (const double factor : {1.2, 1.2, 2.0, 0.5, 0.7}) {
            viewport.zoom(factor, anchor);
            QVERIFY((viewport.toCells(anchor) - held).manhattanLength() < 0.1);
        }
    }

    void fingersThatMeetLeaveTheZoomAlone() {
        Viewport viewport = viewportOf({200, 200});
        const QRectF before = viewport.boardRect();
        for (const double factor : {0.0, qQNaN(), qInf()}) {
            viewport.zoom(factor, {700, 130});
            QCOMPARE(viewport.boardRect(), before);
        }
    }

    void aStillLayerEqualsDirectPainting() {
        std::atomic<int> paintedHere = 0;
        int hue = 0;
        const auto makePaint = [&]() -> StillLayer::Paint {
            return [&paintedHere, hue](QPainter& painter, const QRectF& board) {
                paintedHere += QThread::currentThread() == qApp->thread() ? 1 : 0;
                for (int stripe = 0; stripe < 30; ++stripe)
                    painter.fillRect(
                        QRectF(board.topLeft() + QPointF(stripe * board.width() / 30, stripe * 15),
                               QSizeF(10, 400)),
                        QColor::fromHsv(hue + stripe * 10, 255, 255));
            };
        };
        QWidget widget;
        widget.resize(600, 400);
        StillLayer layer(widget, makePaint);
        const auto isRight = [&](const QRectF& board) {
            QImage kept(widget.size(), QImage::Format_RGB32);
            QImage direct = kept.copy();
            QPainter painter(&kept);
            painter.setClipRect(kept.rect());
            layer.paint(painter, board);
            const int before = paintedHere;
            QPainter other(&direct);
            other.fillRect(direct.rect(), currentTheme().card);
            makePaint()(other, board);
            paintedHere = before;
            return kept == direct;
        };
        QVERIFY(isRight({40, 30, 1800, 1800}));
        testing::waitUntilIdle();
        QVERIFY(isRight({-100, -77, 1800, 1800}));
        QCOMPARE(paintedHere, 1);
        // Too far for the worker to have seen it coming.
        QVERIFY(isRight({-1000, -300, 1800, 1800}));
        testing::waitUntilIdle();

        paintedHere = 0;
        const QRectF zoomed(-200, -100, 900, 900);
        QVERIFY(!isRight(zoomed));
        testing::waitUntilIdle();
        QVERIFY(isRight(zoomed));
        hue = 50;
        layer.refresh();
        QVERIFY(!isRight(zoomed));
        testing::waitUntilIdle();
        QVERIFY(isRight(zoomed));
        QCOMPARE(paintedHere, 0);
    }

    void wasdGoesByPlaceOnOtherLayouts() {
        const auto direction = [](int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {}) {
            return directionOf(QKeyEvent(QEvent::KeyPress, key, modifiers, scanCode, 0, 0));
        };
        const std::optional up = Point{0, -1};
        QCOMPARE(direction(Qt::Key_Z, 25), up); // French
        QCOMPARE(direction(u'Ц', 25), up);      // Russian
        QCOMPARE(direction(Qt::Key_Up, 111, Qt::KeypadModifier), up);
        QVERIFY(!direction(Qt::Key_W, 25, Qt::ControlModifier));
    }

    void clockTextNeverRoundsUp() {
        QCOMPARE(clockText(59'999), "0:59");
        QCOMPARE(clockText(65'070, 1), "1:05.0");
        QCOMPARE(clockText(3'661'007, 3), "1:01:01.007");
    }
};

TEST_CLASS(ViewportTest)

} // namespace viewport_test

#include "viewport_test.moc"
