#include "app/child/album_screen.h"
#include "app/child/chooser_screen.h"
#include "app/child/play_screen.h"
#include "app/child/stickers.h"
#include "app/family/player_dialog.h"
#include "app/family/who_plays_dialog.h"
#include "app/pictures/photo.h"
#include "app/players/photos.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/slide_rules.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "widgets/child/hand.h"
#include "widgets/child/hold_button.h"
#include "widgets/maze/maze_board_view.h"
#include "widgets/paint/art.h"
#include "widgets/slide/slide_board_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QTemporaryDir>

namespace child_mode_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

/// The app as `--child` opens it, worked by mouse alone.
struct Playroom {
    explicit Playroom(const QString& folder, const QString& player = "Mia")
        : application(folder, "en", {.player = player, .forChild = true}) {
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The child's window did not open.");
    }

    void clickAt(QPointF point) const {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, point.toPoint());
    }

    void click(const QString& name) const {
        const QAbstractButton* button = buttonOn(window, name);
        if (button == nullptr)
            qFatal("There is no button “%s”.", qUtf8Printable(name));
        clickAt(button->mapTo(&window, button->rect().center()));
        std::ignore = QTest::qWaitFor([this] { return !window.isWaiting(); }, 60'000);
    }

    /// Where the hand ends up, once it has come.
    QPointF handsTarget() const {
        if (!QTest::qWaitFor([this] { return hand.isVisible(); }, 20'000))
            qFatal("No hand came.");
        return hand.fingertip();
    }

    void takeAHint() const {
        click("Hint");
        clickAt(handsTarget());
    }

    void winByHints() const {
        for (int hints = 0; hints < 60 && !window.puzzle()->isWon(); ++hints)
            takeAHint();
    }

    Session& session() const { return window.puzzle()->session(); }
    std::vector<Sticker> stickers() { return Album(application.player()).stickers(); }

    Application application;
    // Without motion the hand is at once where it ends.
    const bool isStill = (application.preferences().set(animationsSetting.key, false), true);
    ChildWindow& window = *application.childWindow();
    Hand& hand = *window.findChild<Hand*>();
};

} // namespace

class ChildModeTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->path(); }

private slots:
    void init() { folder_.emplace(); }

    void theHandLeadsThroughEachGameToASticker_data() {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("sticker");
        QTest::newRow("maze") << "Maze: Apple" << "characters/caterpillar";
        QTest::newRow("mines") << "Minesweeper: Ducklings" << "characters/duckling";
        QTest::newRow("slide") << "Sliding puzzle: Reef" << "characters/fish";
    }

    void theHandLeadsThroughEachGameToASticker() {
        QFETCH(const QString, picture);
        QFETCH(const QString, sticker);
        {
            Playroom room(dir());
            room.click(picture);
            room.winByHints();
            QVERIFY(room.window.puzzle()->isWon());
            QCOMPARE(wordsOn(room.window), "");
            // From here on it comes unasked: to the sticker, on to the page, and to the next puzzle.
            room.clickAt(room.handsTarget());
            QVERIFY(room.window.findChild<AlbumScreen*>()->isVisible());
            room.clickAt(room.handsTarget());
            room.clickAt(room.handsTarget());
            QTRY_VERIFY_WITH_TIMEOUT(!room.window.puzzle()->isWon(), 60'000);
            QCOMPARE(room.session().rules().key(), QTest::currentDataTag());
        }
        Playroom again(dir());
        QCOMPARE(again.stickers().size(), 1U);
        QCOMPARE(again.stickers().front().art, sticker);
        QCOMPARE(again.stickers().front().page, "garden");
        const QStringList records = recordsIn(dir());
        QCOMPARE(records.size(), 1);
        QVERIFY(records.front().contains(QTest::currentDataTag()) && records.front().contains("won"));
    }

    void hideAndSeekResumesAndAWonGameEarnsOnlyOnce() {
        QJsonObject puzzle;
        {
            Playroom room(dir());
            room.application.preferences().set("child/mines/rung", 9);
            room.click("Minesweeper: Rabbits");
            room.takeAHint();
            puzzle = room.session().game().puzzle();
        }
        for (int launch = 0; launch < 2; ++launch) {
            Playroom room(dir());
            QCOMPARE(room.session().game().puzzle(), puzzle);
            QVERIFY(room.session().history().steps() >= 1);
            room.winByHints();
            QCOMPARE(room.stickers().size(), 1U);
            QCOMPARE(room.application.preferences().value("child/mines/rung").toInt(), 6);
        }
    }

    void aCleanWinBringsAHarderBoardAndOnlyToThatChild() {
        {
            Playroom room(dir());
            room.application.preferences().set("child/knows/slide", true);
            room.click("Sliding puzzle: Harbour");
            const auto& board = *room.window.findChild<slide::SlideBoardView*>();
            room.clickAt(board.mapTo(&room.window, board.viewport().toFrame({1, 1, 1, 1}).center()));
            room.click("Next puzzle");
            QCOMPARE(room.session().recipe().number("gentle"), 2);
            QCOMPARE(room.session().recipe().text("picture"), "reef");
        }
        Playroom other(dir(), "Leo");
        QVERIFY(other.window.puzzle() == nullptr && other.stickers().empty());
        other.click("Sliding puzzle: Harbour");
        QCOMPARE(other.session().recipe().number("gentle"), 1);
    }

    void aHintShowsOnlyAFewStepsAndThePauseBringsOne() {
        Playroom room(dir());
        room.click("Maze: Balloon");
        room.takeAHint();
        QVERIFY(!room.hand.isVisible());
        QVERIFY(room.session().history().steps() >= 1 && room.session().history().steps() <= 5);
        auto* pause = room.window.findChild<Guide*>()->findChild<QTimer*>();
        QCOMPARE(pause->interval(), Guide::longPauseMs);
        pause->start(0);
        QTRY_VERIFY(room.hand.isVisible());
        QVERIFY(!pause->isActive());
        QCOMPARE(room.window.puzzle()->hints(), 2);
    }

    void goingHomeLosesNothing() {
        Playroom room(dir());
        room.click("Minesweeper: Rabbits");
        const GameId game = room.window.puzzle()->gameId();
        room.click("Choose a puzzle");
        room.click("More: Minesweeper");
        QVERIFY(buttonOn(room.window, "Minesweeper: Hedgehogs") &&
                !buttonOn(room.window, "Minesweeper: Rabbits"));
        room.click("Play on");
        QVERIFY(room.window.puzzle()->isVisible() && room.window.puzzle()->gameId() == game);
        room.click("Another puzzle");
        QCOMPARE(room.session().recipe().text("hider"), "duckling");
    }

    void theHomeKeyLeavesAMazeToo() {
        Playroom room(dir());
        room.click("Maze: Apple");
        QTest::keyClick(room.window.windowHandle(), Qt::Key_Home);
        QTRY_VERIFY(buttonOn(room.window, "Play on"));
    }

    void aFamilyPhotoHasNumbersOnlyWhereTilesLookAlike() {
        QImage plain(400, 400, QImage::Format_RGB32);
        plain.fill(Qt::darkCyan);
        const QImage lively = renderArt("pictures/farm", plain.size());
        {
            OpenStore home(dir());
            Photos(home.store).add(keptCopy(plain, plain.rect()), {});
            Photos(home.store).add(keptCopy(lively, lively.rect()), lively.rect());
        }
        const Playroom room(dir());
        for (const bool looksAlike : {true, false}) {
            room.click(looksAlike ? "Sliding puzzle: Photo 1" : "Sliding puzzle: Photo 2");
            const auto& board = *room.window.findChild<slide::SlideBoardView*>();
            QVERIFY(slide::isPhoto(board.game().picture()));
            QTRY_VERIFY(board.hasSharpTiles());
            QCOMPARE(board.forcesNumbers(), looksAlike);
            room.click("Choose a puzzle");
        }
    }

    void stickersMoveBetweenPagesAndArePrinted() {
        {
            OpenStore home(dir());
            Album album(home.player);
            album.keep({1, "characters/cat", "garden", {0.5, 0.5}});
            album.keep({2, "characters/bee", "garden", {0.2, 0.5}});
        }
        Playroom room(dir(), {});
        room.click("Sticker album");
        const QRectF page = room.window.findChild<AlbumScreen*>()->pageRect();
        QTest::mousePress(room.window.windowHandle(), Qt::LeftButton, {}, page.center().toPoint());
        QTest::mouseRelease(room.window.windowHandle(), Qt::LeftButton, {},
                            ChildLayout(room.window.size()).picture.center());
        room.click("Page after");
        room.clickAt(page.topLeft() + QPointF(page.width() / 4, page.height() * 3 / 4));
        const Sticker cat = room.stickers().back();
        QCOMPARE(cat.art + cat.page, "characters/catbeach");
        QVERIFY(QLineF(cat.place, {0.25, 0.75}).length() < 0.01);

        const book::Printout printout = printoutOfAlbum(room.stickers(), "<b>乐乐");
        QCOMPARE(printout.imposition.wanted.size(), 2U);
        const auto printed = [&](const book::Printout& pages) {
            QImage sheet(pages.pageSize.toSize(), QImage::Format_RGB32);
            sheet.fill(Qt::white);
            QPainter painter(&sheet);
            pages.paint(painter, 0);
            return sheet;
        };
        QVERIFY(printed(printout) != printed(printoutOfAlbum({}, "<b>乐乐")));
        QVERIFY(book::savePdf(printout, folder_->filePath("album.pdf")));
    }

    void theFirstVersionsMazeStillOpens() {
        copyFixture("v1/family", dir());
        const Playroom room(dir(), {});
        QCOMPARE(room.session().history().steps(), 3);
        room.winByHints();
        QVERIFY(buttonOn(room.window, "Your sticker"));
    }

    void aGrownUpSaysWhoOnceAndCanGetOut() {
        Application application(dir(), "en");
        const auto enter = [&] {
            OpenWindow::find(application.window().menuBar()->actions(), "Child Mode")->trigger();
        };
        const PlayerId parent = application.player().id();
        for (const bool isFirstTime : {true, false}) {
            enter();
            auto* who = application.window().findChild<WhoPlaysDialog*>();
            QTRY_VERIFY(buttonOn(*who, "New player"));
            buttonOn(*who, isFirstTime ? "New player" : "Mia")->click();
            if (isFirstTime) {
                auto* dialog = who->findChild<PlayerDialog*>();
                dialog->findChild<QLineEdit*>()->setText("Mia");
                dialog->findChild<QComboBox*>()->setCurrentText("8");
                dialog->accept();
            }
            QTRY_VERIFY(application.childWindow());
            ChildWindow& child = *application.childWindow();
            QVERIFY(child.isFullScreen() && QTest::qWaitForWindowActive(&child));
            QCOMPARE(application.player().profile().name, "Mia");
            child.showGame(moduleOf(slide::rules()));
            QTRY_VERIFY(child.puzzle());
            QCOMPARE(child.puzzle()->session().game().size(), (Size{3, 3}));

            QTest::keyClick(child.windowHandle(), Qt::Key_Q, Qt::ControlModifier);
            QTest::keyClick(child.windowHandle(), Qt::Key_Escape);
            auto* filling = buttonOn(child, "To leave, hold this or Esc for two seconds")
                                ->findChild<QVariantAnimation*>();
            QTRY_COMPARE(filling->state(), QAbstractAnimation::Stopped);
            QVERIFY(application.childWindow());
            QTest::keyPress(child.windowHandle(), Qt::Key_Escape);
            filling->setCurrentTime(HoldButton::holdMs);
            QTRY_VERIFY(!application.childWindow());
            QCOMPARE(application.player().id(), parent);
            QVERIFY(application.window().isVisible());
        }
    }

    void aToddlerBreaksNothing() {
        Playroom room(dir());
        Random random(testSeed());
        const std::array keys{Qt::Key_Left,  Qt::Key_Down, Qt::Key_Return,
                              Qt::Key_Space, Qt::Key_Tab,  Qt::Key_H};
        for (int press = 0; press < 800; ++press) {
            const QPoint point(random.below(room.window.width()),
                               random.below(ChildLayout(room.window.size()).mute.top()));
            if (press % 4 == 0)
                QTest::keyClick(room.window.windowHandle(), keys[random.below(keys.size())]);
            else
                QTest::mouseClick(room.window.windowHandle(),
                                  press % 7 == 0 ? Qt::RightButton : Qt::LeftButton, {}, point);
            while (room.window.isWaiting())
                QTest::qWait(1);
            QVERIFY(room.window.puzzle() == nullptr || room.session().game().status() != Status::Lost);
        }
        QVERIFY(!room.stickers().empty());
        QCOMPARE(std::ssize(room.stickers()), recordsIn(dir()).filter("won").size());
    }

    void soundIsOnUntilItIsMuted() {
        Playroom room(dir());
        QVERIFY(buttonOn(room.window, "Sound")->isChecked());
        room.click("Sound");
        QCOMPARE(room.application.preferences().value("sound/on"), false);
    }

    void aWinWithNoStarShowsNone() {
        QWidget parent;
        ResultCard card(&parent);
        const auto drawingsFor = [&](std::optional<int> stars) {
            card.setText({.title = "Done", .stars = stars});
            return std::ranges::count_if(card.findChildren<QWidget*>(),
                                         [&](QWidget* part) { return part->isVisibleTo(&card); });
        };
        QCOMPARE(drawingsFor(0), drawingsFor({}));
        QCOMPARE(drawingsFor(1), drawingsFor({}) + 3);
    }

    void beingCaughtIsShownUntilTheNextMove() {
        Preferences preferences(QVariantMap{{animationsSetting.key, false}});
        Session session(*begin(catalog().front()->rules(), {{}, {9, 7}, {{"enemies", 3}}}, 1));
        maze::MazeBoardView board({session, preferences});
        const auto& game = session.gameAs<maze::MazeGame>();
        Random random(1);
        for (int tries = 0; tries < 1'000'000 && !game.wasCaught(); ++tries)
            session.play(Move{maze::MazeGame::Step, random.below(62)});
        QVERIFY(game.wasCaught());
        QCOMPARE(board.moment().caughtAt, session.history().standing().back().cell);
        const auto painted = [&](const maze::Moment& moment) {
            QImage image(450, 350, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            maze::paintPlay(painter, game, moment, image.rect(), Theme::light());
            return image;
        };
        maze::Moment unmarked = board.moment();
        unmarked.caughtAt.reset();
        QVERIFY(painted(board.moment()) != painted(unmarked));
        board.wait();
        QVERIFY(!board.moment().caughtAt);
    }
};

TEST_CLASS(ChildModeTest)

} // namespace child_mode_test

#include "child_mode_test.moc"
