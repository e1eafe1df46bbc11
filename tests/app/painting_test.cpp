#include "tests/support/core/idle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/picture_difference.h"
#include "widgets/controls/card.h"

#include <QPainter>
#include <QTemporaryDir>

namespace painting_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

QImage canvas(QSize size, double ratio, Qt::GlobalColor colour) {
    QImage image(size * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    image.fill(colour);
    return image;
}

/// The pixels at which a widget lets what was there before show through.
int holesIn(QWidget& widget) {
    QImage onBlack = canvas(widget.size() - QSize(1, 1), widget.devicePixelRatio(), Qt::black);
    QImage onWhite = canvas(widget.size() - QSize(1, 1), widget.devicePixelRatio(), Qt::white);
    for (QImage* image : {&onBlack, &onWhite})
        widget.render(image, {}, {}, {});
    return pixelsThatDiffer(onBlack, onWhite, 0);
}

} // namespace

// Painting takes short cuts for speed. These tests hold them to the plain result.
class PaintingTest : public QObject {
    Q_OBJECT

public:
    /// A screen scaled by a fraction is where seams show.
    static void initMain() {
        if (!qEnvironmentVariableIsSet("QT_SCALE_FACTOR"))
            qputenv("QT_SCALE_FACTOR", "1.5");
    }

private slots:
    void aBoardPaintsEveryPixel() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path());
        app.window.resize(700, 520);
        for (const Rulebook* rules : allRules()) {
            app.window.workspace().open(*begin(*rules, {{}, {9, 7}}, 1));
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Up, Qt::Key_P}) {
                app.board().zoom(1.3);
                QCOMPARE(holesIn(app.board()), 0);
                waitUntilIdle();
                QCOMPARE(holesIn(app.board()), 0);
                app.press(key);
                QCOMPARE(holesIn(app.board()), 0);
            }
        }
    }

    void aCardFromPiecesLooksLikeOneDrawnWhole() {
        for (const double ratio : {1.0, 1.5, 2.0}) {
            for (const QColor& edge : {QColor(), QColor(Qt::black)}) {
                const auto card = [&](double shift) {
                    QImage image = canvas({120, 80}, ratio, Qt::gray);
                    QPainter painter(&image);
                    paintCard(painter, QRectF(5 + shift, 7, 100, 61), Qt::white, edge);
                    return image;
                };
                // A card that is off whole pixels by ever so little is drawn whole.
                QCOMPARE(pixelsThatDiffer(card(0), card(0.001), 8), 0);
            }
        }
    }
};

TEST_CLASS(PaintingTest)

} // namespace painting_test

#include "painting_test.moc"
