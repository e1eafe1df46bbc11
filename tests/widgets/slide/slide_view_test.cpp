#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/model/picture.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/test_class.h"
#include "tests/support/picture_files.h"
#include "tests/support/shown_slide.h"
#include "widgets/slide/slide_actions.h"
#include "widgets/slide/slide_coach.h"

#include <QPainter>

namespace slide_view_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

const Board gapInMiddle({3, 3}, {1, 2, 3, 4, 0, 5, 7, 8, 6});
const Board gapInCorner({3, 3}, {0, 1, 2, 4, 5, 3, 7, 8, 6});

Board mixed(Size size) {
    Random random(1);
    return slide::shuffled(size, random);
}

void drag(const ShownSlide& shown, QPoint from, QPoint to) {
    QWindow* window = shown.view.windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to, 200);
}

QString readingOf(const ShownSlide& shown, const QString& caption) {
    const auto counter = std::ranges::find(shown.resultText().counters, caption, &Counter::caption);
    return counter == shown.resultText().counters.end() ? QString() : counter->value;
}

SlideCoach& coachOf(const ShownSlide& shown) {
    return *shown.view.findChild<SlideCoach*>();
}

} // namespace

class SlideViewTest : public QObject {
    Q_OBJECT

private slots:
    void aClickSlidesTheRunInLineWithTheGap() {
        const ShownSlide shown(gapInCorner);
        shown.click({1, 1});
        shown.click({0, 0});
        QCOMPARE(shown.steps(), 0);
        shown.click({0, 2});
        QCOMPARE(shown.tiles().tiles(), (std::vector{4, 1, 2, 7, 5, 3, 0, 8, 6}));
        QCOMPARE(shown.steps(), 2);
    }

    void theSecondClickOfADoubleClickCounts() {
        const ShownSlide shown(gapInCorner);
        const QPoint point = shown.centreOf({1, 0});
        QMouseEvent second(QEvent::MouseButtonDblClick, point, shown.board().mapToGlobal(point),
                           Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&shown.board(), &second);
        QTest::mouseRelease(&shown.board(), Qt::LeftButton, {}, point);
        QCOMPARE(shown.steps(), 1);
    }

    void aLongDragSlidesAndAShortOneSpringsBack() {
        const ShownSlide shown(gapInCorner);
        drag(shown, shown.at(2.5, 0.5), shown.at(2.3, 0.5));
        QCOMPARE(shown.steps(), 0);
        QTRY_COMPARE(shown.board().shownPlaceOf(2), QPointF(2, 0));
        drag(shown, shown.at(1.5, 0.5), shown.at(2.4, 0.5));
        QCOMPARE(shown.steps(), 0);
        drag(shown, shown.at(2.5, 0.5), shown.at(1.9, 0.6));
        QCOMPARE(shown.steps(), 2);
    }

    void aFingerDragsAndTaps() {
        const ShownSlide shown(gapInCorner);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&] { return QTest::touchEvent(shown.view.windowHandle(), screen.get()); };
        touch().press(0, shown.at(0.5, 2.5));
        touch().move(0, shown.at(0.5, 2.0));
        QTRY_VERIFY(std::abs(shown.board().shownPlaceOf(7).y() - 1.5) < 0.05);
        touch().release(0, shown.at(0.5, 2.0));
        QTRY_COMPARE(shown.steps(), 2);
        touch().press(0, shown.centreOf({1, 2}));
        touch().release(0, shown.centreOf({1, 2}));
        QTRY_COMPARE(shown.steps(), 3);
    }

    void keysMoveTheTileOrTheGap() {
        ShownSlide shown(gapInMiddle);
        for (const bool moveGap : {false, true}) {
            shown.preferences.set(keysMoveGapSetting.key, moveGap);
            for (const auto& [key, gap] : {std::pair{Qt::Key_Left, 5},
                                           {Qt::Key_A, 5},
                                           {Qt::Key_Right, 3},
                                           {Qt::Key_D, 3},
                                           {Qt::Key_Up, 7},
                                           {Qt::Key_W, 7},
                                           {Qt::Key_Down, 1},
                                           {Qt::Key_S, 1}}) {
                const int before = shown.steps();
                shown.press(key);
                shown.press(key); // Against the edge.
                QCOMPARE(shown.tiles().gap(), moveGap ? 8 - gap : gap);
                QCOMPARE(shown.steps(), before + 1);
                shown.session.undo();
            }
        }
    }

    void noKeyIsDroppedAndThePictureCatchesUp() {
        const ShownSlide shown(Board({3, 3}, {0, 8, 7, 6, 5, 4, 3, 2, 1}));
        for (int key = 0; key < 30; ++key) {
            shown.press(std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down}[key % 4]);
            QCOMPARE(shown.steps(), key + 1);
            QTest::qWait(key % 3 * 16);
        }
        for (int cell = 0; cell < 9; ++cell)
            if (const int tile = shown.tiles().tileAt(cell); tile != 0)
                QTRY_COMPARE(shown.board().shownPlaceOf(tile), QPointF(QPoint(cell % 3, cell / 3)));
    }

    void tilesGlideUnlessAnimationsAreOff() {
        ShownSlide shown(gapInCorner);
        shown.session.play(slide::pushOf(1));
        QCOMPARE(shown.board().shownPlaceOf(1), QPointF(1, 0));
        QTRY_COMPARE(shown.board().shownPlaceOf(1), QPointF(0, 0));
        shown.preferences.set(animationsSetting.key, false);
        shown.session.play(slide::pushOf(2));
        QCOMPARE(shown.board().shownPlaceOf(2), QPointF(1, 0));
    }

    void hoverSlidesOnlyWhereItIsOn() {
        ShownSlide shown(gapInCorner);
        const auto hover = [&](double x, double y) {
            QTest::mouseMove(shown.view.windowHandle(), shown.at(x, y));
        };
        hover(0.5, 0.5);
        hover(0.5, 1.5);
        shown.preferences.set(slideOnHoverSetting.key, true);
        hover(0.6, 1.6);
        QCOMPARE(shown.steps(), 0);
        hover(0.8, 0.5);
        hover(1.9, 1.2); // Cuts the corner, through the cell to the right.
        QCOMPARE(shown.tiles().tiles(), (std::vector{1, 5, 2, 4, 0, 3, 7, 8, 6}));
    }

    void hoverArmsAtTheGap() {
        ShownSlide shown(gapInCorner);
        shown.preferences.set(slideOnHoverSetting.key, true);
        const auto hover = [&](std::initializer_list<QPointF> points) {
            for (const QPointF point : points)
                QTest::mouseMove(shown.view.windowHandle(), shown.at(point.x(), point.y()));
        };
        hover({{2.5, 2.5}, {2.5, 0.5}, {0.5, 0.5}});
        QVERIFY(shown.steps() == 0 && !shown.session.isClockRunning());
        hover({{-0.05, 0.5}, {-0.05, 1.5}, {0.5, 1.5}}); // Over the edge, and back beside the gap.
        QCOMPARE(shown.steps(), 1);
        hover({{-0.05, 1.5}, {-0.05, 3.05}, {3.05, 3.05}, {3.05, 1.5}, {1.5, 1.5}}); // From the far side.
        QCOMPARE(shown.steps(), 1);
        hover({{0.5, 1.5}});
        shown.session.undo();
        hover({{0.5, 1.6}, {0.5, 2.5}});
        QCOMPARE(shown.tiles(), gapInCorner);
    }

    void theClockShowsTenths() {
        QCOMPARE(ShownSlide(gapInCorner).view.counters(12'399).front().value, "0:12.3");
    }

    void plainNumbersShowNoPicture() {
        QVERIFY(ShownSlide(gapInCorner).clickButton("Choose a picture…"));
        QVERIFY(!ShownSlide(gapInCorner, "numbers").clickButton("Choose a picture…"));
    }

    void theCoachsSolveEarnsNothing() {
        ShownSlide shown(gapInCorner);
        shown.press(Qt::Key_H, Qt::ShiftModifier);
        for (int showing = 0; showing < 2; ++showing) {
            QTRY_VERIFY(shown.says("Solved with help"));
            QTRY_COMPARE(readingOf(shown, "Fewest"), "4");
            QVERIFY(shown.resultText().art.isEmpty() && !shown.resultText().stars);
            QCOMPARE(readingOf(shown, "Pushes"), "2");
            shown.session.load(shown.session.snapshot());
        }
    }

    void checkCountsAndMarksUntilTheNextMove() {
        const ShownSlide shown(gapInMiddle);
        const QImage home = shown.look({0, 0});
        const QImage stray = shown.look({2, 2});
        shown.press(Qt::Key_C);
        QVERIFY(shown.says("6 of 8 tiles are home"));
        QVERIFY(shown.look({0, 0}) == home && shown.look({2, 2}) != stray);
        QVERIFY(shown.steps() == 0 && !shown.session.history().isAssisted());
        shown.press(Qt::Key_Right);
        QVERIFY(!shown.says("tiles are home") && shown.look({2, 2}) == stray);
    }

    void checkLeavesALessonGoing() {
        const ShownSlide shown(gapInMiddle);
        shown.press(Qt::Key_T);
        QTRY_VERIFY(shown.says("Slide "));
        shown.press(Qt::Key_C);
        QVERIFY(shown.says("tiles are home") && shown.says("Slide "));
    }

    void theLastMoveFillsTheGapAndLocksTheBoard() {
        const ShownSlide shown(gapInMiddle);
        const QImage gap = shown.look({1, 1});
        shown.press(Qt::Key_Left);
        QVERIFY(!shown.says("Solved!"));
        shown.press(Qt::Key_Up);
        QVERIFY(shown.says("Solved!"));
        shown.press(Qt::Key_Down);
        shown.click({0, 2});
        QCOMPARE(shown.steps(), 2);
        QTRY_COMPARE(readingOf(shown, "Fewest"), "2");
        QCOMPARE(shown.resultText().stars, 3);
        QTRY_COMPARE(shown.board().shownPlaceOf(6), QPointF(2, 1));
        QVERIFY(shown.look({2, 2}).pixel(40, 40) != gap.pixel(40, 40));
    }

    void tilesAreCutFromTheSolvedPictureUnstretched() {
        // Of a photo twice too wide only the middle shows, where the red rises by 40 from tile to tile.
        QImage photo(600, 200, QImage::Format_RGB32);
        for (int cell = 0; cell < 12; ++cell)
            QPainter(&photo).fillRect(cell % 6 * 100 - 50, cell / 6 * 100, 100, 100,
                                      QColor(cell % 6 * 40, cell / 6 * 200, 0));
        const ShownSlide shown(Board({3, 2}, {4, 1, 2, 5, 0, 3}),
                               slide::photoPicture(encoded(photo, "jpeg")));
        for (const int cell : {0, 1, 2, 3, 5}) {
            const QImage face = shown.look({cell % 3, cell / 3});
            const int home = shown.tiles().tileAt(cell) - 1;
            for (const int tenth : {1, 9}) {
                const QColor colour = face.pixelColor(face.width() * tenth / 10, face.height() / 2);
                QCOMPARE(QPoint(qRound(colour.red() / 40.0), qRound(colour.green() / 200.0)),
                         QPoint(home % 3 + 2, home / 3));
            }
        }
    }

    void numbersGoOffUnlessTilesLookAlike() {
        QImage wall(90, 90, QImage::Format_RGB32);
        wall.fill(Qt::white);
        for (const QString& picture : {QString("farm"), slide::photoPicture(encoded(wall, "jpeg"))}) {
            ShownSlide shown(gapInMiddle, picture);
            const QImage numbered = shown.look({0, 0});
            shown.preferences.set(tileNumbersSetting.key, false);
            QCOMPARE(shown.look({0, 0}) == numbered, slide::isPhoto(picture));
            QCOMPARE(shown.says("look alike"), slide::isPhoto(picture));
        }
    }

    void everyBuiltInPictureCanBePlayedWithoutNumbers() {
        for (const Choice& picture : slide::builtInPictures())
            for (const int side : {3, 4, 5})
                QVERIFY2(!cutTiles({picture.key, {side, side}, 64, false}).numbersForced,
                         qPrintable(picture.key));
    }

    void aPhotoThatCannotBeDecodedBecomesNumbers() {
        QCOMPARE(cutTiles({slide::photoPicture("\xFF\xD8\xFF\xD9"), {3, 3}, 50, false}).tiles,
                 cutTiles({"numbers", {3, 3}, 50}).tiles);
    }

    void tilesAreColouredByRowOrByFringe() {
        ShownSlide shown(gapInMiddle, "numbers");
        const auto sameColour = [&](Point one, Point other) {
            return shown.look(one).pixel(20, 20) == shown.look(other).pixel(20, 20);
        };
        QVERIFY(sameColour({0, 0}, {2, 1}));
        shown.preferences.set(tileColoursSetting.key, "rows");
        QVERIFY(sameColour({0, 0}, {2, 0}) && sameColour({0, 1}, {2, 2}) && !sameColour({0, 0}, {0, 1}));
        shown.preferences.set(tileColoursSetting.key, "fringe");
        QVERIFY(sameColour({2, 0}, {0, 2}) && sameColour({1, 2}, {2, 2}) && !sameColour({0, 1}, {2, 1}));
    }

    void aHintMarksATileAndCostsTheRecord() {
        const ShownSlide shown(gapInMiddle);
        const QImage plain = shown.look({2, 1});
        shown.press(Qt::Key_H);
        QTRY_VERIFY(shown.says("Slide 5 left."));
        QVERIFY(shown.look({2, 1}) != plain);
        QVERIFY(shown.steps() == 0 && shown.session.history().isAssisted());
        shown.press(Qt::Key_Right);
        QVERIFY(!shown.says("Slide 5") && shown.look({2, 1}) == plain);
    }

    void followingHintsFinishesAfterStraying() {
        const ShownSlide shown(mixed({3, 6}));
        for (int round = 0; round < 400 && !shown.tiles().isSolved(); ++round) {
            if (round == 5 || round == 20)
                shown.click(shown.tiles().size().pointOf((shown.tiles().gap() + 9) % 18));
            shown.press(Qt::Key_H);
            QVERIFY(QTest::qWaitFor([&] { return coachOf(shown).advice() || shown.tiles().isSolved(); }));
        }
        waitUntilIdle();
        const int best = readingOf(shown, "Best known").toInt();
        QVERIFY(best > 0 && best <= shown.steps());
        QVERIFY(shown.says("Solved with help"));
    }

    void aLessonLightsTheTileAndItsHomeAndEndsWithTheGame() {
        ShownSlide shown(Board({3, 3}, {8, 2, 3, 4, 0, 6, 7, 5, 1}));
        const std::array plain{shown.look({0, 0}), shown.look({2, 2}), shown.look({2, 0})};
        shown.press(Qt::Key_T);
        QTRY_VERIFY(shown.says("Tile 1 is next"));
        QVERIFY(shown.look({0, 0}) != plain[0] && shown.look({2, 2}) != plain[1] &&
                shown.look({2, 0}) == plain[2]);
        shown.press(Qt::Key_Down);
        QTRY_VERIFY(coachOf(shown).advice() && shown.says("Tile 1 is next"));
        shown.session.load(shown.session.playthrough().restarted());
        QVERIFY(!shown.says("Tile 1") && !shown.session.history().isAssisted());
    }

    void solvingStopsAtAKeyAClickAButtonOrAPause() {
        ShownSlide shown(mixed({3, 3}));
        const std::vector<std::function<void()>> stops{
            [&] { shown.press(Qt::Key_Left); }, [&] { shown.click({1, 1}); },
            [&] { shown.clickButton("Stop solving"); }, [&] { shown.session.setShown(false); },
            [&] { shown.session.setPaused(true); }};
        for (const auto& stop : stops) {
            const int before = shown.steps();
            shown.session.setShown(true);
            shown.press(Qt::Key_H, Qt::ShiftModifier);
            QTRY_VERIFY(shown.steps() > before);
            const int reached = shown.steps();
            QVERIFY(hasRunningTimer(coachOf(shown)));
            stop();
            waitUntilIdle();
            QVERIFY(!hasRunningTimer(coachOf(shown)));
            QCOMPARE(shown.steps(), reached);
        }
    }

    void solvingGoesOnToTheEnd() {
        const ShownSlide shown(gapInCorner);
        shown.press(Qt::Key_H);
        QVERIFY(shown.clickButton("Solve it for me"));
        QTRY_VERIFY(shown.says("Solved with help"));
        QVERIFY(shown.steps() == 4 && shown.session.score().assisted);
    }
};

TEST_CLASS(SlideViewTest)

} // namespace slide_view_test

#include "slide_view_test.moc"
