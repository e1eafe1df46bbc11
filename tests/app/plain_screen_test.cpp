#include "app/dialogs/book/book_form.h"
#include "app/games/catalog.h"
#include "app/players/roster.h"
#include "gamecore/mines/game/mines_game.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"

#include <QMenuBar>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

namespace plain_screen_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

bool showsFigures(const OpenWindow& app) {
    const auto children = app.page().findChild<ResultCard*>()->findChildren<QWidget*>();
    return std::ranges::any_of(children, [](QWidget* child) {
        return dynamic_cast<Counters*>(child) != nullptr && child->isVisible();
    });
}

} // namespace

class PlainScreenTest : public QObject {
    Q_OBJECT

private slots:
    void figuresAreOneClickAwayAndStayOpenInEveryGame() {
        const QTemporaryDir folder;
        const auto win = [](const OpenWindow& app, const Rulebook& rules) {
            app.window.workspace().open(*begin(rules, rules.levels().front().recipe, 1));
            app.win();
        };
        {
            const OpenWindow app(folder.path());
            for (const Rulebook* rules : allRules()) {
                win(app, *rules);
                const QString words = wordsOn(*app.page().findChild<ResultCard*>());
                QVERIFY2(words.contains(QRegularExpression(R"(^[\w !]+ \d+:\d\d(\.\d\d)? · \d+ steps?$)")),
                         qPrintable(words));
                QVERIFY(!showsFigures(app));
                const QRectF board = app.board().viewport().boardRect();
                app.click("Details");
                QVERIFY(showsFigures(app));
                QCOMPARE(app.board().viewport().boardRect(), board);
                if (rules != allRules().back())
                    app.click("Details");
            }
        }
        const OpenWindow app(folder.path());
        win(app, *allRules().front());
        QVERIFY(showsFigures(app));
    }

    void noMenuIsLongAndNoSettingIsInOne() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path());
        for (const GameModule* module : catalog()) {
            app.window.workspace().showGame(*module);
            const QList<QAction*> menus = app.window.menuBar()->actions();
            for (const QAction* menu : menus)
                QVERIFY2(std::ranges::count_if(menu->menu()->actions(),
                                               [](const QAction* row) {
                                                   return row->isVisible() && !row->isSeparator();
                                               }) <= 10,
                         qPrintable(menu->text()));
            for (const QAction* setting : app.page().view().commands().settings)
                QVERIFY2(!OpenWindow::find(menus, setting->text()), qPrintable(setting->text()));
        }
    }

    void aQuickerWinIsANewBest() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path());
        for (const int ms : {9000, 4000, 6000}) {
            Playthrough game = nearlySolvedSlide();
            game.history.append({Event::Kind::Move, 0, {0, 7}});
            game.ms = ms;
            app.window.workspace().open(std::move(game));
            app.session().play({0, 8});
            QCOMPARE(wordsOn(app.page()).contains("A new best time!"), ms == 4000);
        }
    }

    void afterADrawnBoardComesTheLevelThatWasChosen() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), *begin(maze::rules(), maze::rules().level("easy")->recipe));
        Playthrough drawn = *begin(maze::rules(), {{}, {3, 2}});
        drawn.origin = Origin::File;
        app.window.workspace().open(std::move(drawn));
        app.press(Qt::Key_F2);
        QTRY_COMPARE(app.session().recipe().level, "easy");
    }

    void progressOpensOnALevelThatHasGames() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path(), *begin(maze::rules(), maze::rules().level("easy")->recipe));
        app.win();
        app.choose("Medium");
        QTRY_COMPARE(app.session().recipe().level, "medium");
        app.press(Qt::Key_F4);
        QCOMPARE(app.window.findChild<QTreeView*>()->model()->rowCount(), 1);
    }

    void theBookIsForTheChildWhoIsPlaying() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path());
        QVERIFY(Roster(app.store).change({app.player.id(), "Mia", playerPictures().front(), 4}));
        app.choose("Make a Book…");
        const auto spec = app.window.findChild<BookForm*>()->spec();
        QVERIFY(spec && spec->name == "Mia" && spec->age == 4);
    }

    void aLearnerIsLedToTheLessonsAndBackFromAVerdict() {
        const QTemporaryDir folder;
        const OpenWindow app(folder.path());
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.click("Learn to play");
        const auto game = [&]() -> const auto& { return app.session().gameAs<mines::MinesGame>(); };
        QTRY_VERIFY(game().lesson());
        int mine = 0;
        game().size().forEachAround(game().lessonNumbers().front(), [&](int cell) {
            mine = game().field().layout().isMine(cell) ? cell : mine;
        });
        app.session().play(moveOf(mines::Action::Open, mine));
        app.click("Show me why");
        const auto* result = app.page().findChild<ResultCard*>();
        QVERIFY(!result->isVisible());
        app.press(Qt::Key_Escape);
        QVERIFY(result->isVisible());
    }
};

TEST_CLASS(PlainScreenTest)

} // namespace plain_screen_test

#include "plain_screen_test.moc"
