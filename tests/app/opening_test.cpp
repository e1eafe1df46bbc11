#include "app/files/game_files.h"
#include "app/players/records.h"
#include "app/players/schema.h"
#include "app/records/replay_page.h"
#include "app/window/application.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/maze/game/maze_game.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "widgets/mines/mines_coach.h"
#include "widgets/paint/maze/characters.h"
#include "widgets/paint/theme.h"

#include <QBuffer>
#include <QClipboard>
#include <QDialog>
#include <QJsonArray>
#include <QMimeData>
#include <QTemporaryDir>

namespace opening_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

void paste(OpenWindow& app, const QString& text, const QImage& picture = {}) {
    auto* data = new QMimeData;
    data->setText(text);
    if (!picture.isNull())
        data->setImageData(picture);
    QGuiApplication::clipboard()->setMimeData(data);
    app.press(Qt::Key_V, Qt::ControlModifier);
}

const maze::Maze& mazeIn(const Playthrough& game) {
    return game.history.game().as<maze::MazeGame>().maze();
}

/// The same pixels as a file with nothing else in it.
QByteArray pixelsOnly(const QImage& picture) {
    QBuffer file;
    picture.save(&file, "BMP");
    return file.data();
}

int pixelsOf(const QColor& colour, const QImage& picture) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x) {
            const QColor found = picture.pixelColor(x, y);
            count +=
                std::abs(found.red() - colour.red()) + std::abs(found.blue() - colour.blue()) < 40 ? 1 : 0;
        }
    return count;
}

/// Lists the windows in the order that they are shown.
struct ShownWindows : QObject {
    ShownWindows() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (const auto* widget = qobject_cast<QWidget*>(watched);
            event->type() == QEvent::Show && widget != nullptr && widget->isWindow())
            all << widget;
        return false;
    }

    QList<const QWidget*> all;
};

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aQuestionAboutTheFirstFileComesAfterItsWindow() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("grid"), "0 1 0\n0 0 0\n1 1 0\n"));
        ShownWindows shown;
        const Application application(folder.path(), "en", {.file = folder.filePath("grid")});
        QTRY_COMPARE(shown.all.size(), 2);
        QVERIFY(shown.all.front() == &application.window());
    }

    void aReplayPlaysWithItsPointerAndStaysOutOfTheRecords() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path());
        app.drop(samplePath("avf/small.avf"));
        QTRY_VERIFY(qobject_cast<ReplayPage*>(app.window.workspace().page()) != nullptr);
        auto* page = qobject_cast<ReplayPage*>(app.window.workspace().page());
        auto* board = page->findChild<BoardView*>();
        app.press(Qt::Key_Space);
        page->replay().seek(0);
        const int before = pixelsOf(currentTheme().amber, board->grab().toImage());
        page->replay().playUntil(450);
        QVERIFY(pixelsOf(currentTheme().amber, board->grab().toImage()) > before + 50);
        app.press(Qt::Key_Escape);
        QVERIFY(app.window.workspace().showsGame());
        QCOMPARE(recordsIn(app.store.folder().path()), QStringList());
    }

    void aReplayLeavesTheGameInPlayAndItsLevelAlone() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), *begin(mines::rules(), mines::rules().level("intermediate")->recipe));
        app.session().play({0, 0});
        QTRY_VERIFY(app.session().history().hasStarted());
        const GameId inPlay = app.gameId();
        // The second is opened from the review of the first.
        for (const char* name : {"avf/small.avf", "evf/version-4.evf"}) {
            const Playthrough* before = app.window.workspace().reviewed();
            app.drop(samplePath(name));
            QTRY_VERIFY(app.window.workspace().reviewed() != before);
        }
        app.press(Qt::Key_Escape);
        QCOMPARE(app.gameId(), inPlay);
        QCOMPARE(recordsIn(folder.path(), 1, 2), QStringList{"intermediate,playing"});
        QVERIFY(app.session().playthrough().isUnaidedSoFar());
        app.press(Qt::Key_F2);
        QTRY_VERIFY(app.gameId() != inPlay);
        QCOMPARE(app.session().recipe().level, "intermediate");
    }

    void aPositionOpensWithItsOddsAndAReason() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path());
        paste(app, sample("position/small.mine"));
        QTRY_COMPARE(app.session().rules().key(), "mines");
        const auto* coach = app.page().findChild<mines::MinesCoach*>();
        QTRY_VERIFY(coach->odds() != nullptr && coach->hint());
        QVERIFY(coach->reading() != nullptr);
        paste(app, "6x2x5\n14HH1H\nHHHHHH\n");
        QTRY_VERIFY(app.notices().join(' ').contains("the 1 at [0, 0], the 4 at [1, 0]"));
        QCOMPARE(app.session().game().size(), (Size{5, 3}));
        paste(app, sample("grid/small.txt"));
        QTRY_VERIFY(app.notices().isEmpty());
    }

    void aMazeWithNoRouteOpensAndSaysSo() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path());
        paste(app, "+-+-+\n|S| |\n+-+ +\n|  G|\n+-+-+\n");
        QTRY_COMPARE(app.notices(), QStringList{"There is no way through this maze."});
        QCOMPARE(app.session().game().size(), (Size{2, 2}));
    }

    void aPictureIsAMazeOrElseASlidingPuzzle() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path());
        QImage photo(200, 200, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 200 * 200; ++pixel)
            photo.setPixel(pixel % 200, pixel / 200, qRgb(pixel % 200, pixel / 200, 90));
        // A spreadsheet copies its cells as text and as a picture.
        paste(app, "1\t2\n\t3\n", photo);
        QTRY_COMPARE(app.session().game().puzzle()["tiles"].toArray(),
                     (QJsonArray{QJsonArray{1, 2}, QJsonArray{0, 3}}));

        const Playthrough drawn = *begin(maze::rules(), {{}, {7, 5}, {}}, 1);
        QVERIFY(exportGame(drawn, folder.filePath("maze.png"), false));
        paste(app, {}, QImage::fromData(pixelsOnly(QImage(folder.filePath("maze.png")))));
        QTRY_VERIFY(app.window.workspace().editor() != nullptr);
        app.choose("Accept the Reading");
        app.choose("Play This Board");
        QVERIFY(mazeIn(app.session().playthrough()).open == mazeIn(drawn).open);

        QVERIFY(photo.save(folder.filePath("photo.png")));
        VERIFY_SAYS(problemOf(openGame(folder.filePath("photo.png"))), "No maze or board");
        app.drop(folder.filePath("photo.png"));
        QTRY_COMPARE(app.notices().size(), 1);
        QVERIFY(problemOf(openGame(folder.filePath("photo.png"))).endsWith(app.notices().front()));
        QCOMPARE(app.session().rules().key(), "maze");
        app.click("Make a sliding puzzle");
        QTRY_VERIFY(app.window.findChild<QDialog*>() != nullptr);
        QCOMPARE(app.session().rules().key(), "slide");
    }

    void ourOwnPicturesAreTheSameMaze_data() {
        QTest::addColumn<int>("columns");
        QTest::addColumn<QString>("shape");
        QTest::addColumn<bool>("readByPixels");
        for (const int columns : {2, 3, 10, 83, 130, 190, 250})
            QTest::addRow("%d", columns) << columns << "square" << true;
        for (const int columns : {280, 300, 330, 500, 1000})
            QTest::addRow("%d", columns) << columns << "square" << false;
        for (const char* shape : {"hex", "triangle", "circle"})
            QTest::newRow(shape) << 8 << shape << false;
    }

    void ourOwnPicturesAreTheSameMaze() {
        QFETCH(int, columns);
        QFETCH(QString, shape);
        QFETCH(bool, readByPixels);
        const QTemporaryDir folder;
        const QString path = folder.filePath("maze.png");
        const Playthrough game =
            *begin(maze::rules(), {{}, {columns, std::min(columns, 12)}, {{"shape", shape}}}, 7);
        for (int turn = 0; turn < (readByPixels ? 2 * std::ssize(maze::allCharacters()) : 2); ++turn) {
            QVERIFY(exportGame(game, path, turn % 2 == 1, maze::allCharacters()[turn / 2].key));
            QCOMPARE(openGame(path)->history.game().puzzle(), game.history.game().puzzle());
            // By its pixels alone it may be refused, but it is never another maze.
            const auto copy = readGame(pixelsOnly(QImage(path)));
            QVERIFY2(copy || !readByPixels, qPrintable(problemOf(copy)));
            QVERIFY(!copy || mazeIn(*copy).open == mazeIn(game).open);
            QVERIFY(!copy ||
                    (mazeIn(*copy).start == mazeIn(game).start && mazeIn(*copy).goals == mazeIn(game).goals));
        }
    }

    void aPictureTooLargeIsRefusedByItsHeader() {
        VERIFY_SAYS(problemOf(readGame("P4\n30000 30000\n" + QByteArray(9, 0))), "64 megapixels");
    }
};

TEST_CLASS(OpeningTest)

} // namespace opening_test

#include "opening_test.moc"
