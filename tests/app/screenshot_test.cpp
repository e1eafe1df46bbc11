#include "app/files/board_picture.h"
#include "app/files/opening.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/solver/likely_count.h"
#include "gamecore/mines/solver/odds.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/picture_files.h"
#include "tests/support/screenshots.h"
#include "widgets/paint/theme.h"

#include <QJsonArray>
#include <QPainter>

namespace screenshot_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

/// Every number, flags, a question mark, and openings at the edge.
const QStringList everyNumber{"0001221000", "0002FH2111", "0003H7H21H", "0003FHF532",
                              "1113H8HH?2", "1F23HHF6H2", "HHHHHH4HHH", "HHHHHHHHHH"};

QString complaintOf(const QImage& picture) {
    const Finding found = findingIn(picture);
    return found && !*found ? found->error().message : QString();
}

/// Ruled squares with a word in each.
QImage table(int side, const std::function<QString(int x, int y)>& wordAt) {
    constexpr int cell = 30;
    QImage image(side * cell + 20, side * cell + 20, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setFont(QFont("Sans Serif", 13));
    for (int index = 0; index < side * side; ++index) {
        const QRect square(10 + index % side * cell, 10 + index / side * cell, cell, cell);
        painter.drawRect(square);
        painter.drawText(square, Qt::AlignCenter, wordAt(index % side, index / side));
    }
    return image;
}

} // namespace

class ScreenshotTest : public QObject {
    Q_OBJECT

private slots:
    void everySkinReadsExactly_data() {
        QTest::addColumn<QString>("skin");
        for (const QString& skin : drawnSkins)
            QTest::newRow(qPrintable(skin)) << skin;
    }

    void everySkinReadsExactly() {
        QFETCH(QString, skin);
        Random random(1);
        const Screenshot shot = drawnScreenshot(skin, everyNumber, 24);
        for (const auto& [name, image] : variantsOf(shot, random))
            QVERIFY2(accuracyOf(findingIn(image), shot.rows) == Accuracy::Exact, qPrintable(name));
    }

    void anyGameIsReadOrDoubted() {
        for (const std::uint64_t seed : testSeeds(12)) {
            Random random(seed);
            const Size size{7 + random.below(6), 7 + random.below(4)};
            const QStringList rows = playedRows(size, size.cells() / 5, random, seed % 4 == 0);
            const Screenshot shot =
                drawnScreenshot(drawnSkins[seed % drawnSkins.size()], rows, 16 + random.below(20));
            const auto [name, image] = variantsOf(shot, random)[random.below(6)];
            QVERIFY2(accuracyOf(findingIn(image), shot.rows) <= Accuracy::Doubted,
                     qPrintable(rows.join('/')));
        }
    }

    void aThinFontReadsToo() {
        const Screenshot shot = drawnScreenshot("lawn", everyNumber, 32, QFont("Serif", -1, QFont::Light));
        QCOMPARE(accuracyOf(findingIn(shot.image), shot.rows), Accuracy::Exact);
    }

    void countersAndMarginsAreNoCells() {
        const QStringList rows{"000000000", "011100000", "01H101110", "121101H21", "FHH212HHH", "HHHHHHHHH"};
        for (const char* skin : {"light", "dark"})
            QCOMPARE(accuracyOf(findingIn(drawnScreenshot(skin, rows, 48).image), rows), Accuracy::Exact);
        const Screenshot shot = drawnScreenshot("light", rows, 30);
        QImage window(shot.board.size() + QSize(150, 150), QImage::Format_RGB32);
        window.fill(Theme::light().opened);
        QPainter(&window).drawImage(69, 69, shot.image.copy(shot.board.adjusted(-6, -6, 6, 6)));
        QCOMPARE(accuracyOf(findingIn(window), rows), Accuracy::Exact);
    }

    void theTracingLiesOnTheBoard() {
        const Screenshot shot = drawnScreenshot("classic", everyNumber, 16);
        const Tracing tracing = *(*findingIn(shot.image))->tracing;
        QVERIFY(QLineF(tracing.corners[0], QRectF(shot.board).topLeft()).length() < 1.5);
        QVERIFY(QLineF(tracing.corners[2], QRectF(shot.board).bottomRight()).length() < 1.5);
    }

    void aLostGameIsThePositionBeforeTheLoss() {
        const Screenshot shot =
            drawnScreenshot("classic", {"01*1000", "0122100", "001F211", "112H2*H", "H*HHHHH"}, 16);
        QCOMPARE((*findingIn(shot.image))->puzzle["position"].toArray(),
                 (QJsonArray{"01H1000", "0122100", "001F211", "112H2HH", "HHHHHHH"}));
    }

    void aNumberThatBreaksTheRulesIsDoubted() {
        QStringList rows = everyNumber;
        rows[0][3] = u'3';
        const Finding found = findingIn(drawnScreenshot("light", rows, 24).image);
        QCOMPARE(accuracyOf(found, drawnScreenshot("light", everyNumber, 24).rows), Accuracy::Doubted);
    }

    void conflictsDoNotTurnSoundNumbersIntoMarks() {
        QStringList rows = everyNumber;
        rows[0][4] = rows[4][0] = rows[1][9] = u'3';
        const Finding found = findingIn(drawnScreenshot("classic", rows, 16).image);
        QVERIFY(accuracyOf(found, drawnScreenshot("classic", rows, 16).rows) == Accuracy::Doubted);
    }

    void cellsUnderAMessageAreDoubted() {
        Random random(3);
        Screenshot shot = drawnScreenshot("classic", playedRows({14, 12}, 28, random), 24);
        QPainter painter(&shot.image);
        const QRect message(shot.board.topLeft() + QPoint(40, 100), QSize(100, 40));
        painter.setBrush(Qt::white);
        painter.drawRect(message);
        painter.drawText(message, Qt::AlignCenter, "Game over");
        QCOMPARE(accuracyOf(findingIn(shot.image), shot.rows), Accuracy::Doubted);
    }

    void aRefusalSaysWhy() {
        const Screenshot shot = drawnScreenshot("classic", everyNumber, 32);
        QVERIFY(complaintOf(shot.image.copy(shot.board.adjusted(0, 0, -14, 0))).contains("cuts off"));
        QVERIFY(complaintOf(scaledBy(drawnScreenshot("light", everyNumber, 30).image, 0.345))
                    .contains("too small"));
        QVERIFY(complaintOf(drawnScreenshot("classic", QStringList(9, "HHHHHHHHH"), 16).image)
                    .contains("no number"));
        QVERIFY(complaintOf(drawnScreenshot("classic", QStringList(9, "123123H12"), 16).image)
                    .contains("break the rules"));
        QVERIFY(
            complaintOf(drawnScreenshot("classic", QStringList(4, QString("H2HHH").repeated(21)), 16).image)
                .contains("at most 100"));
    }

    void otherPicturesAreNotClaimed() {
        const auto sudoku = [](int x, int y) {
            return (x * 5 + y * 7) % 3 == 0 ? QString::number((x + y * 3 + y / 3) % 9 + 1) : "";
        };
        QVERIFY(!findingIn(table(9, sudoku)));
        QVERIFY(!findingIn(table(6, [](int x, int y) { return QString::number(1 + x + 6 * y); })));
        QVERIFY(
            !findingIn(table(10, [](int x, int y) { return QString(QChar('A' + (x * 7 + y * 3) % 26)); })));
        QVERIFY(!findingIn(table(9, [](int, int) { return QString(); })));
        for (const Rulebook* rules : allRules())
            if (rules != &mines::rules())
                QVERIFY(!findingIn(previewOf(seeded(*rules, 1), {400, 400}, {})));
        Random random(testSeed());
        QImage blotches(24, 18, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 24 * 18; ++pixel)
            blotches.setPixel(pixel % 24, pixel / 24, random.next() | 0xFF000000);
        QVERIFY(!findingIn(scaledBy(blotches, 16)));
        QVERIFY(!findingIn(blotches.scaled(blotches.size() * 16)));
        QVERIFY(!findingIn(QImage()));
    }

    void aFileNeedsItsCountOfMines() {
        const Screenshot shot = drawnScreenshot("classic", everyNumber, 16);
        const QByteArray file = encoded(shot.image, "png");
        const auto countless = documentIn(file);
        QVERIFY(countless && countless->checkCertain().error().message.contains("--mines"));
        const auto counted = documentIn(file, {.mines = 25});
        QVERIFY(counted && counted->checkCertain());
        QCOMPARE(counted->puzzle,
                 (QJsonObject{
                     {"game", "mines"}, {"mines", 25}, {"position", QJsonArray::fromStringList(shot.rows)}}));
    }

    void theCountOnOfferFits() {
        for (const std::uint64_t seed : testSeeds(60)) {
            Random random(seed);
            const bool isStandard = seed % 3 == 0;
            const Size size = isStandard ? Size{16, 16} : Size{9, 8 + random.below(2)};
            const QStringList rows =
                playedRows(size, isStandard ? 40 : 5 + random.below(25), random).replaceInStrings("?", "H");
            const int count = mines::likelyMineCount(*mines::positionFromRows(rows, 0));
            QVERIFY(mines::oddsOf(*mines::positionFromRows(rows, count)));
            QVERIFY(!isStandard || count == 40);
        }
    }

    void anExportedPictureKeepsItsMinesSecret() {
        const Playthrough game = seeded(mines::rules(), 1);
        QVERIFY(QImage::fromData(*pngOf(game, {})).textKeys().isEmpty());
        QVERIFY(!svgOf(game, {}).contains("layout"));
    }
};

TEST_CLASS(ScreenshotTest)

} // namespace screenshot_test

#include "screenshot_test.moc"
