#include "app/pictures/photo.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/base/random.h"
#include "tests/support/core/test_class.h"
#include "tests/support/on_windows.h"
#include "tests/support/picture_files.h"
#include "widgets/paint/slide/look_alike.h"
#include "widgets/paint/slide/whole_picture.h"

#include <QColorSpace>
#include <QPainter>

namespace photo_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

/// The packages for Windows come without WebP and TIFF.
std::vector<const char*> shipped(std::vector<const char*> formats) {
    if (onWindows)
        std::erase_if(formats,
                      [](const QByteArray& name) { return name.contains("webp") || name.contains("tif"); });
    return formats;
}

Result<QImage> read(const QByteArray& bytes) {
    return decodePhoto(bytes);
}

QString errorOf(const QByteArray& bytes) {
    const Result<QImage> photo = read(bytes);
    return photo ? "no error" : photo.error().message;
}

bool isNear(const QColor& one, const QColor& other) {
    return std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                     std::abs(one.blue() - other.blue())}) <= 10;
}

QImage filled(const QColor& colour, QImage::Format format = QImage::Format_RGB32, QSize size = {64, 32}) {
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(colour);
    return picture.convertedTo(format);
}

/// Red and green above blue and black.
QImage quarters() {
    QImage picture = filled(Qt::black);
    QPainter painter(&picture);
    painter.fillRect(0, 0, 32, 16, Qt::red);
    painter.fillRect(32, 0, 32, 16, Qt::green);
    painter.fillRect(0, 16, 32, 16, Qt::blue);
    return picture;
}

/// The initials of the four quarters' colours, in reading order.
QString cornersOf(const Result<QImage>& photo) {
    if (!photo)
        return photo.error().message;
    QString initials;
    for (const int y : {1, 3}) {
        for (const int x : {1, 3}) {
            const QColor colour = photo->pixelColor(photo->width() * x / 4, photo->height() * y / 4);
            for (const auto& [initial, known] :
                 {std::pair{'r', Qt::red}, {'g', Qt::green}, {'b', Qt::blue}, {'k', Qt::black}})
                if (isNear(colour, known))
                    initials += initial;
        }
    }
    return initials;
}

QImage noise(int side) {
    Random random(1);
    QImage picture(side, side, QImage::Format_RGB32);
    for (int pixel = 0; pixel < side * side; ++pixel)
        picture.setPixel(pixel % side, pixel / side, static_cast<QRgb>(random.next()) | 0xFF000000U);
    return picture;
}

const char* const quartersSvg =
    "<?xml version='1.0'?><!-- a comment -->"
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'><path d='M0 0h4v2H0z'/>"
    "<path d='M0 0h2v1H0z' fill='#f00'/><path d='M2 0h2v1H2z' fill='#0f0'/><path d='M0 1h2v1H0z' "
    "fill='#00f'/></svg>";

const char* const quartersGifInHex =
    "47494638396104000400810000ff000000ff000000ff0000002c000000000400040000020a"
    "0498106042891b256e05003b";

} // namespace

class PhotoTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatIsKnownByItsContent() {
        for (const char* format : shipped({"png", "jpeg", "webp", "bmp", "tiff"}))
            QCOMPARE(cornersOf(read(encoded(quarters(), format))), "rgbk");
        QCOMPARE(cornersOf(read(QByteArray::fromHex(quartersGifInHex))), "rgbk");
        QCOMPARE(cornersOf(read(quartersSvg)), "rgbk");
        QCOMPARE(read(quartersSvg)->size(), QSize(longestPhotoSide, longestPhotoSide / 2));
    }

    void everyOrientationComesOutUpright() {
        const std::array upright{"rgbk", "grkb", "kbgr", "bkrg", "rbgk", "brkg", "kgbr", "gkrb"};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const Result<QImage> photo =
                read(withExif(encoded(quarters(), "jpeg"), "jpeg", tiffTags({{0x112, orientation}})));
            QCOMPARE(cornersOf(photo), upright[orientation - 1]);
            QCOMPARE(photo->width(), orientation <= 4 ? 64 : 32);
        }
    }

    void embeddedProfilesAreApplied() {
        // Half of the light is 188 in sRGB.
        for (const QImage::Format depth : {QImage::Format_RGB32, QImage::Format_RGBX64}) {
            QImage linear = filled({128, 128, 128}, depth);
            linear.setColorSpace(QColorSpace::SRgbLinear);
            for (const char* format : shipped({"png", "jpeg", "webp", "tiff"}))
                QVERIFY2(isNear(read(encoded(linear, format))->pixelColor(5, 5), {188, 188, 188}), format);
        }
    }

    void aProfileSurvivesScaling() {
        QImage linear = filled({128, 128, 128}, QImage::Format_RGB32, {2 * longestPhotoSide, 32});
        linear.setColorSpace(QColorSpace::SRgbLinear);
        for (const char* format : shipped({"png", "jpeg", "webp", "tiff"}))
            QVERIFY2(isNear(read(encoded(linear, format))->pixelColor(5, 5), {188, 188, 188}), format);
    }

    void inksBecomeColours() {
        if (onWindows)
            QSKIP("The sample is a TIFF, which the packages for Windows do not read.");
        QVERIFY(isNear(read(cyanTiff())->pixelColor(0, 0), Qt::cyan));
    }

    void greyKeepsItsBrightness() {
        for (const QImage::Format depth : {QImage::Format_Grayscale8, QImage::Format_Grayscale16})
            for (const char* format : shipped({"png", "jpeg", "tiff"}))
                QVERIFY(isNear(read(encoded(filled({90, 90, 90}, depth), format))->pixelColor(5, 5),
                               {90, 90, 90}));
    }

    void transparencyGetsAGroundThatShowsThePicture() {
        for (const auto& [ink, ground] : {std::pair{Qt::black, Qt::white}, {Qt::white, Qt::darkGray}}) {
            QImage logo = filled(Qt::transparent, QImage::Format_ARGB32);
            QPainter(&logo).fillRect(0, 0, 20, 20, ink);
            const QImage photo = *read(encoded(logo, "png"));
            QCOMPARE(photo.pixelColor(5, 5), QColor(ink));
            QCOMPARE(photo.pixelColor(40, 5), QColor(ground));
        }
    }

    void aFileThatIsCutShortIsCalledDamaged() {
        QList<QByteArray> files{encoded(noise(100), "jpeg").left(150)};
        // Windows has no list of file types. By Qt's own, half an SVG is only XML.
        if (!onWindows)
            files += quartersSvg;
        for (const char* format : shipped({"png", "webp", "tiff"}))
            files += encoded(noise(100), format);
        for (const QByteArray& file : files)
            for (const int percent : {50, 85})
                QVERIFY2(errorOf(file.left(file.size() * percent / 100)).contains("damaged"),
                         file.left(4).toHex());
    }

    void aJpegThatIsCutShortIsReadAsFarAsItGoes() {
        const QByteArray jpeg = encoded(quarters().scaled(640, 320), "jpeg");
        QVERIFY(cornersOf(read(jpeg.left(jpeg.size() * 60 / 100))).startsWith("rg"));
    }

    void whatCannotBeReadIsNamed() {
        QVERIFY(errorOf(number(24, 4) + "ftypheic" + number(0, 4) + "mif1heic").contains("HEIC format"));
        // Qt's own list of file types reads only the first brand.
        QVERIFY(errorOf(number(24, 4) + "ftypmif1" + number(0, 4) + "mif1avif")
                    .contains(onWindows ? "HEIF format" : "AVIF format"));
        QVERIFY(errorOf("BMX bikes are not bitmaps").contains("not a picture"));
        QVERIFY(errorOf({}).contains("not a picture"));
        QVERIFY(readPhoto("/no/such/file.png").error().message.contains("cannot be opened"));
        QVERIFY(readPhoto(".").error().message.contains("not a picture"));
    }

    void theFileDialogOffersEveryPicture() {
        for (const char* pattern :
             shipped({"*.png", "*.jpg", "*.jpeg", "*.webp", "*.tif", "*.svg", "*.heic"}))
            QVERIFY2(picturePatterns().contains(pattern), pattern);
    }

    void aHugeJpegInAPuzzleIsNotDecoded() {
        QByteArray jpeg = encoded(quarters(), "jpeg");
        QCOMPARE(cornersOf(middleOfJpeg(jpeg, {4, 2}, 20)), "rgbk");
        jpeg.replace(jpeg.indexOf("\xFF\xC0") + 5, 4, number(20000, 2) + number(20000, 2));
        QVERIFY(middleOfJpeg(jpeg, {4, 2}, 20).isNull());
        QVERIFY(middleOfJpeg(encoded(quarters(), "png"), {4, 2}, 20).isNull());
    }

    void aPicturePastTheLimitIsRefusedByItsHeader() {
        QByteArray bmp = encoded(quarters(), "bmp");
        bmp.replace(18, 8, number(9000, 4, false) + number(8000, 4, false));
        QVERIFY(errorOf(bmp).contains("9000×8000 pixels, and the limit for its format is 64 megapixels"));
        QByteArray jpeg = encoded(quarters(), "jpeg");
        jpeg.replace(jpeg.indexOf("\xFF\xC0") + 5, 4, number(20000, 2) + number(20000, 2));
        QVERIFY(errorOf(jpeg).contains("210 megapixels"));
    }

    void theKeptCopyIsSmallAndCarriesNoMetadata() {
        QImage picture = quarters().scaled(4000, 2000);
        picture.setText("Location", "Secret Street");
        for (const char* format : {"jpeg", "png"}) {
            const QByteArray file = withExif(encoded(picture, format), format, tiffTags({}) + "Secret Lane");
            QVERIFY(file.contains("Secret Street"));
            const QImage photo = *read(file);
            QCOMPARE(photo.size(), QSize(longestPhotoSide, longestPhotoSide / 2));
            const QByteArray kept = keptCopy(photo, middlePart(photo.size(), {4, 3}));
            QVERIFY(!kept.contains("Secret") && !kept.contains("Exif"));
            QCOMPARE(read(kept)->size(), QSize(1600, 1200));
            QCOMPARE(cornersOf(read(kept)), "rgbk");
        }
    }

    void aVeryThinPictureStillGivesACopy() {
        const QImage photo = *read(encoded(filled(Qt::red, QImage::Format_RGB32, {9000, 1}), "png"));
        QCOMPARE(cornersOf(read(keptCopy(photo, middlePart(photo.size(), {2, 30})))), "rrrr");
    }

    void flatOrEvenlyTexturedTilesLookAlike() {
        QVERIFY(!hasLookAlikeTiles(quarters(), {2, 2}));
        QVERIFY(hasLookAlikeTiles(quarters(), {4, 2}));
        QVERIFY(hasLookAlikeTiles(noise(600), {3, 3}));
        QImage patchwork = noise(12).scaled(600, 600);
        QVERIFY(!hasLookAlikeTiles(patchwork, {3, 3}));
        QPainter(&patchwork).fillRect(0, 400, 200, 200, QColor(250, 250, 250));
        QPainter(&patchwork).fillRect(400, 400, 200, 200, QColor(250, 250, 250));
        QVERIFY(!hasLookAlikeTiles(patchwork, {3, 3})); // One of the two is the gap.
        QPainter(&patchwork).fillRect(400, 0, 200, 200, QColor(240, 242, 245));
        QVERIFY(hasLookAlikeTiles(patchwork, {3, 3}));
    }
};

TEST_CLASS(PhotoTest)

} // namespace photo_test

#include "photo_test.moc"
