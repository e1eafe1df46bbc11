#include "app/games/slide/crop_dialog.h"
#include "app/games/slide/gallery_dialog.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/slide_rules.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/picture_files.h"

#include <QClipboard>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QTemporaryDir>

namespace slide_module_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

/// Red on the left and blue on the right.
QImage halves() {
    QImage picture(800, 400, QImage::Format_RGB32);
    picture.fill(Qt::blue);
    QPainter(&picture).fillRect(0, 0, 400, 400, Qt::red);
    return picture;
}

template <typename Dialog>
Dialog& awaited(const OpenWindow& app) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!QTest::qWaitFor([&] { return app.window.findChild<Dialog*>() != nullptr; }) ||
        !QTest::qWaitForWindowActive(app.window.findChild<Dialog*>()))
        qFatal("The dialog did not open.");
    return *app.window.findChild<Dialog*>();
}

void press(const QDialog& dialog, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(dialog.windowHandle(), key, modifiers);
}

QString pictureOn(const OpenWindow& app) {
    return app.session().game().puzzle()["picture"].toString();
}

void drag(CropFrame& frame, QPointF from, QPointF to) {
    const auto shown = [&](QPointF point) { return frame.shown({point, point}).topLeft().toPoint(); };
    QTest::mousePress(&frame, Qt::LeftButton, {}, shown(from));
    QTest::mouseMove(&frame, shown(to));
    QTest::mouseRelease(&frame, Qt::LeftButton, {}, shown(to));
}

bool isNear(const QRectF& one, const QRectF& other) {
    return (one.topLeft() - other.topLeft()).manhattanLength() < 4 &&
           (one.bottomRight() - other.bottomRight()).manhattanLength() < 4;
}

int storedPhotos(Store& store) {
    return store.value("SELECT count(*) FROM attachments").toInt();
}

Playthrough easySlide() {
    return *begin(slide::rules(), slide::rules().level("easy")->recipe);
}

} // namespace

class SlideModuleTest : public QObject {
    Q_OBJECT

private slots:
    void theCropFrameKeepsItsShapeAndStaysOnThePhoto() {
        CropFrame frame(halves(), {3, 2});
        frame.resize(828, 428);
        QCOMPARE(frame.part(), QRectF(100, 0, 600, 400));
        drag(frame, {400, 200}, {10, 300});
        QCOMPARE(frame.part(), QRectF(0, 0, 600, 400));
        drag(frame, {0, 0}, {300, 390});
        QVERIFY(isNear(frame.part(), {300, 200, 300, 200}));
        drag(frame, {600, 200}, {900, -100});
        QVERIFY(isNear(frame.part(), QRectF(300, 66.7, 500, 333.3)));
        for (int key = 0; key < 40; ++key)
            QTest::keyClick(&frame, Qt::Key_Plus);
        QCOMPARE(frame.zoom(), CropFrame::mostZoom);
        QWheelEvent wheel({}, {}, {}, {0, -120 * 40}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&frame, &wheel);
        QCOMPARE(frame.part(), QRectF(200, 0, 600, 400));
    }

    void aDroppedPhotoIsCroppedAndOutlivesItsFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("holiday.txt");
        QVERIFY(writeFile(path, withExif(encoded(halves(), "jpeg"), "jpeg", tiffTags({}) + "Secret Lane")));
        QString picture;
        {
            OpenWindow app(folder.filePath("data"));
            app.drop(path);
            app.click("Make a sliding puzzle");
            const auto& dialog = awaited<CropDialog>(app);
            drag(*dialog.findChild<CropFrame*>(), {400, 200}, {700, 200});
            press(dialog, Qt::Key_Return);
            QTRY_VERIFY(slide::isPhoto(pictureOn(app)));
            picture = pictureOn(app);
        }
        const QImage kept = QImage::fromData(slide::jpegOf(picture));
        QCOMPARE(kept.size(), QSize(400, 400));
        QVERIFY(kept.pixelColor(20, 200).blue() > 240 && !slide::jpegOf(picture).contains("Secret"));

        QVERIFY(QFile::remove(path));
        OpenWindow app(folder.filePath("data"));
        QCOMPARE(pictureOn(app), picture);
        app.choose("Medium 4×4");
        QTRY_COMPARE(app.session().game().size(), (Size{4, 4}));
        QCOMPARE(pictureOn(app), picture);
    }

    void aPastedPhotoJoinsTheGalleryUntilItIsRemoved() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), easySlide());
        QGuiApplication::clipboard()->setImage(halves());
        app.press(Qt::Key_V, Qt::ControlModifier);
        press(awaited<CropDialog>(app), Qt::Key_Return);
        QTRY_VERIFY(slide::isPhoto(pictureOn(app)));

        const auto openGalleryAt = [&](Qt::Key key) -> GalleryDialog& {
            app.choose("Choose a Picture…");
            auto& gallery = awaited<GalleryDialog>(app);
            press(gallery, key);
            return gallery;
        };
        const auto& first = openGalleryAt(Qt::Key_Home);
        press(first, Qt::Key_Right);
        press(first, Qt::Key_Return);
        QTRY_COMPARE(pictureOn(app), "numbers");
        press(openGalleryAt(Qt::Key_End), Qt::Key_Return);
        QTRY_VERIFY(slide::isPhoto(pictureOn(app)));

        const auto& last = openGalleryAt(Qt::Key_End);
        QCOMPARE(Photos(app.store).all().size(), 1U);
        press(last, Qt::Key_M, Qt::AltModifier);
        QTRY_VERIFY(Photos(app.store).all().empty());
        QVERIFY(slide::isPictureName(last.selected()) && slide::isPhoto(pictureOn(app)));
    }

    void aBadPhotoIsExplainedAndTheGameGoesOn() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), easySlide());
        const QJsonObject puzzle = app.session().game().puzzle();
        for (const auto& [content, cause] : {std::pair{number(24, 4) + "ftypheic", "HEIC"},
                                             {encoded(halves(), "jpeg").left(100), "damaged"},
                                             {"words", "not a picture"}}) {
            waitUntilIdle(); // Windows replaces no file that is still being read.
            QVERIFY(writeFile(folder.filePath("photo.jpg"), content));
            app.drop(folder.filePath("photo.jpg"));
            const QString expected = cause;
            QTRY_VERIFY(app.notices().join(' ').contains(expected));
        }
        QCOMPARE(app.session().game().puzzle(), puzzle);
    }

    void aPhotoPlaysAtOnceAndJoinsTheGalleryWhenItCan() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("data"), "in the way"));
        OpenWindow app(folder.filePath("data"), easySlide());
        QGuiApplication::clipboard()->setImage(halves());
        app.choose("Paste");
        press(awaited<CropDialog>(app), Qt::Key_Return);
        QTRY_VERIFY(slide::isPhoto(pictureOn(app)));
        QVERIFY(app.notices().join(' ').contains("not being saved"));
        QVERIFY(QFile::remove(folder.filePath("data")));
        QTRY_COMPARE(Photos(app.store).all().size(), 1U);
    }

    void gamesShareOneCopyOfAPhotoWhichGoesWithTheLast() {
        const QTemporaryDir folder;
        const Recipe recipe{{}, {3, 3}, {{"picture", slide::photoPicture(encoded(halves(), "jpeg"))}}};
        OpenWindow app(folder.path(), easySlide());
        std::vector<GameId> games;
        for (int game = 0; game < 2; ++game) {
            app.session().load(*begin(slide::rules(), recipe));
            app.press(Qt::Key_Left);
            app.press(Qt::Key_Right);
            games.push_back(app.gameId());
        }
        app.session().load(easySlide());
        QCOMPARE(storedPhotos(app.store), 1);
        QVERIFY(app.player.remove(games[0]));
        QVERIFY(app.player.loaderOf(games[1])({})->playthrough.recipe == recipe);
        QVERIFY(app.player.remove(games[1]));
        QCOMPARE(storedPhotos(app.store), 0);
    }
};

TEST_CLASS(SlideModuleTest)

} // namespace slide_module_test

#include "slide_module_test.moc"
