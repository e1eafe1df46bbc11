#include "app/dialogs/board_preview.h"
#include "app/dialogs/export_dialog.h"
#include "gamecore/files/read_file.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/pdf_reader.h"

#include <QClipboard>
#include <QPointer>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace board_picture_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

bool shows(const QImage& picture, QColor colour) {
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.pixel(x, y) == colour.rgb())
                return true;
    return false;
}

constexpr QColor carrotOrange(0xF2, 0x8C, 0x38);

QImage copiedFrom(const OpenWindow& app) {
    QGuiApplication::clipboard()->clear();
    app.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    if (!QTest::qWaitFor([] { return !QGuiApplication::clipboard()->image().isNull(); }, 60'000))
        qFatal("No picture was copied.");
    return QGuiApplication::clipboard()->image();
}

} // namespace

class BoardPictureTest : public QObject {
    Q_OBJECT

private slots:
    void everyPictureShowsTheChosenCharacter_data() {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("errand");
        QTest::newRow("rabbit") << "Rabbit and Carrot"
                                << "find the carrot";
        QTest::newRow("mouse") << "Mouse and Cheese"
                               << "find the cheese";
        QTest::newRow("plain") << "Plain Blue and Red"
                               << "to the flag";
    }

    void everyPictureShowsTheChosenCharacter() {
        QFETCH(QString, entry);
        QFETCH(QString, errand);
        const bool hasCarrot = errand.contains("carrot");
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), seeded(maze::rules(), 1));
        app.choose(entry);
        QCOMPARE(shows(copiedFrom(app), carrotOrange), hasCarrot);

        for (const char* name : {"maze.png", "maze.svg", "maze.pdf"}) {
            app.choose("Save As…");
            const QPointer dialog = app.window.findChild<ExportDialog*>();
            dialog->exportTo(folder.filePath(name));
            QTRY_VERIFY(dialog.isNull());
        }
        QCOMPARE(shows(QImage(folder.filePath("maze.png")), carrotOrange), hasCarrot);
        QCOMPARE(readFile(folder.filePath("maze.svg"))->contains(carrotOrange.name().toLatin1()), hasCarrot);
        QVERIFY(!hasPoppler() ||
                textOf(folder.filePath("maze.pdf")).front().contains(errand.remove(QChar::Space)));

        app.choose("Custom…");
        const auto* preview = app.window.findChild<BoardPreview*>();
        QTRY_VERIFY(!preview->image().isNull());
        QCOMPARE(shows(preview->image(), carrotOrange), hasCarrot);

        app.choose("How to Play");
        const auto* tabs = app.window.findChild<QTabWidget*>();
        const QTextDocument* help = static_cast<QTextBrowser*>(tabs->currentWidget())->document();
        const auto sample = help->resource(QTextDocument::ImageResource, QUrl("puzzle")).value<QImage>();
        QVERIFY(!sample.isNull());
        QCOMPARE(shows(sample, carrotOrange), hasCarrot);
    }

    void aCopiedPictureSuitsAPhone() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path());
        app.preferences.set(themeSetting.key, "dark");
        for (const Rulebook* rules : allRules()) {
            app.window.workspace().open(seeded(*rules, 1));
            const QImage picture = copiedFrom(app);
            const int side = std::max(picture.width(), picture.height());
            QVERIFY2(side >= 1200 && side <= 1700, qPrintable(rules->key()));
            QCOMPARE(picture.pixelColor(0, 0), Theme::light().card);
        }
    }

    void aCopiedMazeGivesNothingAwayAndPastesBack() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), seeded(maze::rules(), 1));
        const QJsonObject puzzle = app.session().game().puzzle();
        const QImage untouched = copiedFrom(app);
        app.win();
        app.choose("Show the Solution");
        QCOMPARE(copiedFrom(app), untouched);
        app.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(!app.session().history().hasStarted());
        QCOMPARE(app.session().game().puzzle(), puzzle);
    }
};

TEST_CLASS(BoardPictureTest)

} // namespace board_picture_test

#include "board_picture_test.moc"
