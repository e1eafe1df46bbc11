#include "app/games/maze/child_buttons.h"
#include "app/games/maze/child_window.h"
#include "app/games/maze/journey_map.h"
#include "app/games/maze/masks.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "tests/support/shown_maze.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace maze_module_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

/// A maze with one star off the way, as that level of the Journey.
Playthrough cornerAt(int level) {
    return playthroughOf(drawnMaze({"#####", "#S  #", "# # #", "#*#G#", "#####"}),
                         journeyRecipe(level, true, true));
}

QAbstractButton* buttonNamed(const QWidget& parent, const QString& start) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>())
        if (button->accessibleName().startsWith(start))
            return button;
    return nullptr;
}

} // namespace

class MazeModuleTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->path(); }

private slots:
    void init() { folder_.emplace(); }

    void theJourneyKeepsTheBestStarsAndMovesOn() {
        const OpenWindow app(dir(), cornerAt(1));
        const auto press = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                app.press(key);
        };
        press({Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QTRY_COMPARE(journeyLevelOf(app.session().recipe()), 2);
        app.session().load(cornerAt(1));
        press({Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(app.window.findChild<ResultCard*>()->resultText().stars, 0);
        app.session().load(cornerAt(9));
        press({Qt::Key_Right, Qt::Key_Down});

        QCOMPARE(OpenStore(dir()).player.journey(), (std::map<int, int>{{1, 1}}));
        app.choose("Journey Map…");
        const auto* map = app.window.findChild<JourneyMap*>();
        QVERIFY(buttonNamed(*map, "Level 2,")->isEnabled() && !buttonNamed(*map, "Level 3,")->isEnabled());
        QTest::mouseClick(buttonNamed(*map, "Level 1,"), Qt::LeftButton);
        QTRY_COMPARE(journeyLevelOf(app.session().recipe()), 1);
    }

    void aTextMaskIgnoresTheDesktopsFont() {
        const Recipe named{{}, {60, 20}, {{"mask", "text:Mia 乐"}}};
        const QFont usual = QApplication::font();
        const Recipe read = *withMaskRead(named);
        QFont desktop("DejaVu Serif", 23, QFont::Light, true);
        desktop.setStretch(QFont::Condensed);
        desktop.setHintingPreference(QFont::PreferFullHinting);
        QApplication::setFont(desktop);
        const Recipe again = *withMaskRead(named);
        QApplication::setFont(usual);
        QVERIFY(again == read);
    }

    void aChildFindsTheMazeAsItWasLeft() {
        OpenStore home(dir());
        Preferences preferences;
        const Recipe easy = rules().level("easy")->recipe;
        QJsonObject puzzle;
        {
            ChildWindow child(easy, home.player, preferences);
            child.show();
            auto* board = child.findChild<MazeBoardView*>();
            const Maze maze = child.session().gameAs<MazeGame>().maze();
            QTest::mouseClick(
                board, Qt::LeftButton, {},
                board->frame().map(maze::centreOf(maze.lattice, shortestRoute(maze)[1])).toPoint());
            puzzle = child.session().game().puzzle();
            // Already stored while the window is open, as a kill would find it, and in no record.
            const QVariant kept =
                home.store.value("SELECT uid FROM games JOIN shown ON game_id = id WHERE board = 'child'");
            QCOMPARE(home.load(kept.toLongLong())->history.steps(), 1);
            QCOMPARE(recordsIn(dir()), QStringList());
            QTest::mouseClick(buttonNamed(child, "Another character"), Qt::LeftButton);
            QCOMPARE(board->moment().pair.key, "rocket");
        }
        {
            const ChildWindow again(easy, home.player, preferences);
            QCOMPARE(again.session().game().puzzle(), puzzle);
            QCOMPARE(again.session().history().steps(), 1);
        }
        QCOMPARE(
            ChildWindow(rules().level("first")->recipe, home.player, preferences).session().recipe().level,
            "first");
    }

    void childModeHasOneWayOnAndOneWayOut() {
        const OpenWindow app(dir(), cornerAt(1));
        app.choose("Child Mode");
        QTRY_VERIFY(qobject_cast<ChildWindow*>(QApplication::activeWindow()));
        auto* child = static_cast<ChildWindow*>(QApplication::activeWindow());
        QVERIFY(child->isFullScreen() && !app.window.isVisible());
        auto* board = child->findChild<MazeBoardView*>();
        QAbstractButton* next = buttonNamed(*child, "Next maze");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F2, Qt::Key_P, Qt::Key_Return})
            QTest::keyClick(board, key);
        QVERIFY(child->isVisible() && !next->isVisible());
        const QRectF unzoomed = board->viewport().boardRect();
        board->zoom(0.5);
        board->zoom(3);
        QCOMPARE(board->viewport().boardRect(), unzoomed);

        const Maze maze = child->session().gameAs<MazeGame>().maze();
        for (const int cell : shortestRoute(maze))
            QTest::mouseClick(board, Qt::LeftButton, {},
                              board->frame().map(maze::centreOf(maze.lattice, cell)).toPoint());
        QVERIFY(next->isVisible());
        QTest::mouseClick(next, Qt::LeftButton);
        QCOMPARE(journeyLevelOf(child->session().recipe()), 2);
        QVERIFY(app.session().history().events().empty());

        QTest::keyPress(board, Qt::Key_Escape);
        auto* filling = child->findChild<HoldButton*>()->findChild<QVariantAnimation*>();
        filling->setCurrentTime(HoldButton::holdMs / 2);
        QCOMPARE(filling->state(), QAbstractAnimation::Running);
        QVERIFY(!app.window.isVisible());
        const QSignalSpy asked(&app.page().view(), &GameView::recipeRequested);
        QTRY_VERIFY(app.window.isVisible());
        QCOMPARE(journeyLevelOf(asked.at(0).at(0).value<Recipe>()), 2);
    }
};

TEST_CLASS(MazeModuleTest)

} // namespace maze_module_test

#include "maze_module_test.moc"
