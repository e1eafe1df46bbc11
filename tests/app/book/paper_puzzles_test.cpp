#include "app/book/page_painter.h"
#include "app/book/printout.h"
#include "app/games/maze/maze_pages.h"
#include "app/games/mines/mines_pages.h"
#include "app/games/slide/slide_pages.h"
#include "gamecore/slide/model/picture.h"
#include "tests/support/core/test_class.h"
#include "tests/support/pdf_reader.h"
#include "tests/support/picture_files.h"
#include "widgets/controls/appearance.h"
#include "widgets/paint/art.h"
#include "widgets/paint/slide/paper_picture.h"

#include <QPainter>
#include <QTemporaryDir>

namespace paper_puzzles_test {

using namespace puzzlebox;
using namespace puzzlebox::book;
using namespace puzzlebox::testing;

namespace {

QImage imageOf(const Painting& painting, QSize millimetres) {
    QImage image(millimetres, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painting(painter, image.rect());
    return image;
}

QColor averageOf(const QImage& image) {
    return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

BookSpec cutOuts(int count, const Recipe& recipe) {
    return {.parts = {{&slide::pageMaker(), recipe}}, .count = count, .seed = testSeed(5)};
}

BookSpec mixed(int count) {
    return {.parts = {{&maze::pageMaker()}, {&mines::pageMaker()}, {&slide::pageMaker()}},
            .levels = Levels{0, 1},
            .count = count};
}

QString samplePhoto() {
    QImage photo(300, 200, QImage::Format_RGB32);
    photo.fill(Qt::red);
    QPainter(&photo).fillRect(0, 0, 150, 100, Qt::blue);
    return slide::photoPicture(encoded(photo, "jpeg"));
}

} // namespace

/// The pages of Minesweeper and the sliding puzzle.
class PaperPuzzlesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const BookSpec& spec, bool twoSided = false) const {
        QString path = folder_.filePath("book.pdf");
        Printout printout = *printoutOf(std::make_shared<const Book>(*makeBook(spec)));
        printout.imposition.twoSided |= twoSided;
        if (!savePdf(printout, path))
            qFatal("The book could not be saved.");
        return path;
    }

private slots:
    void initTestCase() {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        useAppFont();
    }

    void aCutOutHasABlankBack() {
        for (const bool booklet : {false, true}) {
            BookSpec spec = mixed(7);
            spec.format.booklet = booklet;
            const QString pdf = saved(spec);
            const int halves = booklet ? 2 : 1;
            const auto wordsOf = [&](int side, int half) {
                const QString number = QString::number(side + 1);
                const int width = booklet ? 421 : 595;
                return outputOf("pdftotext", {"-f", number, "-l", number, "-x", QString::number(half * width),
                                              "-y", "0", "-W", QString::number(width), "-H", "900", pdf, "-"})
                    .trimmed();
            };
            int found = 0;
            for (int side = 0, sides = static_cast<int>(textOf(pdf).size()); side < sides; ++side)
                for (int half = 0; half < halves; ++half)
                    if (wordsOf(side, half).contains("Cut out the tiles")) {
                        ++found;
                        QCOMPARE(wordsOf(side ^ 1, halves - 1 - half), "");
                    }
            QCOMPARE(found, 2);
        }
    }

    void onBothSidesNoTwoChildrenShareASheet() {
        BookSpec spec{
            .parts = {{&maze::pageMaker()}}, .levels = Levels{0, 0}, .count = 1, .names = {"Ava", "Bo"}};
        QCOMPARE(textOf(saved(spec)).size(), 3);
        const QStringList sides = textOf(saved(spec, true));
        QCOMPARE(sides.size(), 5);
        QVERIFY(sides[0].contains("Ava") && sides[1].isEmpty() && sides[2].contains("Bo") &&
                sides[3].isEmpty());
    }

    void aPictureIsAtFullStrengthInColourAndOtherwiseGrey() {
        constexpr QSize size(60, 60);
        const auto pictureOf = [&](const QString& picture, bool inColour) {
            return imageOf(
                std::bind_front(&slide::PaperPicture::paint, slide::PaperPicture(picture, {3, 3}, inColour)),
                size);
        };
        QStringList pictures{samplePhoto()};
        for (const Choice& picture : slide::builtInPictures()) {
            pictures << picture.key;
            const QColor printed = averageOf(pictureOf(picture.key, true));
            const QColor shown = averageOf(renderArt("pictures/" + picture.key, size));
            QVERIFY(std::abs(printed.lightness() - shown.lightness()) < 4 &&
                    std::abs(printed.saturation() - shown.saturation()) < 4);
        }
        for (const QString& picture : pictures)
            for (const bool inColour : {false, true}) {
                BookSpec spec = cutOuts(1, {{}, {3, 3}, {{"picture", picture}}});
                spec.inColour = inColour;
                const Book book = *makeBook(spec);
                for (const int page : {0, 1})
                    QCOMPARE(imageOf([&](QPainter& painter, QRectF) { paintPage(painter, book, page); },
                                     {210, 297})
                                 .allGray(),
                             !inColour);
            }
    }

    void aPhotoIsEmbeddedOnce() {
        BookSpec graded = cutOuts(5, {{}, {}, {{"picture", samplePhoto()}}});
        graded.levels = {0, 4};
        for (const BookSpec& spec : {graded, cutOuts(3, {{}, {4, 3}, {{"picture", samplePhoto()}}})}) {
            QFile pdf(saved(spec));
            QVERIFY(pdf.open(QIODevice::ReadOnly));
            QCOMPARE(pdf.readAll().count("/Subtype /Image"), 1);
            QVERIFY(outputOf("pdfimages", {"-list", pdf.fileName()}).count('\n') > 2 + spec.count);
        }
    }

    void noOrderRepeatsWhileAnotherIsLeft_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("gentle");
        QTest::addColumn<int>("orders");
        // Half of all arrangements less the solved one, and the published counts by distance.
        QTest::newRow("2x2") << 2 << 0 << 11;
        QTest::newRow("3x3, 3 steps") << 3 << 3 << 8;
        QTest::newRow("3x3, 5 steps") << 3 << 5 << 20;
    }

    void noOrderRepeatsWhileAnotherIsLeft() {
        QFETCH(int, side);
        QFETCH(int, gentle);
        QFETCH(int, orders);
        BookSpec spec = cutOuts(2 * orders, {{}, {side, side}, {{"gentle", gentle}}});
        const Book book = *makeBook(spec);
        // An answer shows the order alone, and a question its picture too.
        std::vector<QImage> answers;
        std::vector<QImage> questions;
        for (const PaperPuzzle& puzzle : book.puzzles) {
            const QImage answer = imageOf(puzzle.answer, {120, 160});
            QCOMPARE(std::ranges::count(answers, answer), std::ssize(answers) / orders);
            answers.push_back(answer);
            questions.push_back(imageOf(puzzle.question, {60, 120}));
            QCOMPARE(std::ranges::count(questions, questions.back()), 1);
        }
        spec.count = orders * static_cast<int>(slide::builtInPictures().size());
        QVERIFY(makeBook(spec));
        ++spec.count;
        QVERIFY(makeBook(spec).error().message.contains("would repeat"));
    }

    void anExampleComesBeforeEachChildsFirstMinesweeper() {
        const auto outline = [&](const BookSpec& spec) {
            QString pages;
            for (const QString& page : textOf(saved(spec)))
                pages += page.contains("Startatthe0") ? "E" : (page.contains("Anumbercounts") ? "M" : ".");
            return pages;
        };
        BookSpec spec = mixed(4);
        spec.parts.pop_back();
        spec.format.answers = false;
        QCOMPARE(outline(spec), "..EM.M");
        spec.format.perPage = 2;
        QCOMPARE(outline(spec), ".EMM");
        spec.names = {"Ava", "Bo"};
        QCOMPARE(outline(spec), "EMMEMM");
        QVERIFY(textOf(saved(spec))[3].contains("Bo"));
    }
};

TEST_CLASS(PaperPuzzlesTest)

} // namespace paper_puzzles_test

#include "paper_puzzles_test.moc"
