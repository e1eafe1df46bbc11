#include "app/family/picture_button.h"
#include "app/family/player_dialog.h"
#include "app/family/players_dialogs.h"
#include "app/family/who_plays_dialog.h"
#include "app/players/play_settings.h"
#include "gamecore/files/safe_write.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/on_windows.h"
#include "tests/support/open_window.h"
#include "widgets/maze/maze_actions.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTemporaryDir>

namespace players_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

/// The whole app, whose window and player come and go.
struct Family {
    explicit Family(const QString& folder, const QString& name = {}, std::optional<Playthrough> game = {})
        : application(folder, "en", openingFor(name, std::move(game)), {.retryMs = 20}) {}

    static Opening openingFor(const QString& name, std::optional<Playthrough> game) {
        Opening opening = openingWith(std::move(game));
        opening.player = name;
        return opening;
    }

    QString playing() { return application.player().profile().title(); }
    Roster roster() { return Roster(application.player().store()); }

    Session& session() const {
        const Workspace& workspace = application.window().workspace();
        if (!QTest::qWaitFor([&] { return workspace.showsGame(); }, 60'000))
            qFatal("The game did not arrive.");
        return workspace.game().session();
    }

    void choose(const QString& title) const {
        QAction* action = OpenWindow::find(application.window().menuBar()->actions(), title);
        QVERIFY2(action != nullptr && action->isVisible(), qPrintable(title));
        action->trigger();
    }

    Application application;
};

void clickOn(const QWidget& widget, const QString& name, const QString& description = {}) {
    QTRY_VERIFY2(buttonOn(widget, name, description), qPrintable(name));
    QTest::mouseClick(buttonOn(widget, name, description), Qt::LeftButton);
}

template <typename Dialog>
Dialog& opened() {
    if (!QTest::qWaitFor([] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()) != nullptr; },
                         20'000))
        qFatal("No %s was opened.", Dialog::staticMetaObject.className());
    return *qobject_cast<Dialog*>(QApplication::activeModalWidget());
}

void enterName(const QString& name) {
    auto* edit = opened<PlayerDialog>().findChild<QLineEdit*>();
    edit->setText(name);
    QTest::keyClick(edit, Qt::Key_Return);
}

void enterPath(const QString& path) {
    auto& dialog = opened<QFileDialog>();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

bool isSaid(const QString& words) {
    return std::ranges::any_of(QApplication::topLevelWidgets(),
                               [&](const QWidget* window) { return wordsOn(*window).contains(words); });
}

} // namespace

class PlayersTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir(const QString& name = "home") const { return folder_->filePath(name); }

private slots:
    void init() { folder_.emplace(); }

    void aSecondPlayerBringsThePictureThatSwitchesInTwoClicks() {
        const QString odd = "<b>R&D's 乐乐";
        Family home(dir(), {}, nearlySolvedSlide());
        Preferences& preferences = home.application.preferences();
        home.session().play({0, 7});
        preferences.set(maze::characterSetting.key, "rocket");
        preferences.set(themeSetting.key, "dark");
        QVERIFY(!buttonOn(home.application.window(), "Player 1"));

        home.choose("New Player…");
        enterName(" ");
        QVERIFY(isSaid("needs a name"));
        enterName("player 1");
        QVERIFY(isSaid("already a player"));
        clickOn(opened<PlayerDialog>(), "Panda");
        enterName(odd);
        QTRY_COMPARE(home.playing(), odd);
        QCOMPARE(home.application.player().profile().picture, "characters/panda");
        QCOMPARE(home.session().rules().key(), "maze");
        QCOMPARE(preferences.picked(maze::characterSetting), "rabbit");
        QCOMPARE(preferences.picked(themeSetting), "dark");

        clickOn(home.application.window(), odd);
        clickOn(opened<WhoPlaysDialog>(), "Player 1");
        QTRY_COMPARE(home.playing(), "Player 1");
        QCOMPARE(home.session().history().steps(), 1);
        QCOMPARE(preferences.picked(maze::characterSetting), "rocket");
    }

    void theWindowOpensAsTheLastPlayer() {
        Family(dir(), "Ann").application.preferences().set(maze::characterSetting.key, "bee");
        QCOMPARE(Family(dir(), "Ben").roster().all().size(), 2U);
        QCOMPARE(Family(dir()).playing(), "Ben");
        QCOMPARE(Family(dir(), " ANN ").playing(), "Ann");
        QCOMPARE(Family(dir()).application.preferences().picked(maze::characterSetting), "bee");
        QCOMPARE(readLastSettings(DataFolder(dir()))[maze::characterSetting.key], "bee");
    }

    void twoWindowsOnTwoPlayersDoNotMix() {
        Family ann(dir(), "Ann", nearlySolvedSlide());
        Family ben(dir(), "Ben", nearlySolvedSlide());
        ann.session().play({0, 7});
        ben.session().play({0, 7});
        ben.session().helped(Help::Solution);
        ben.application.preferences().set(maze::characterSetting.key, "bee");
        ben.application.player().winJourneyLevel(1, 3);
        ann.session().play({0, 8});
        QCOMPARE(recordsIn(dir(), 5, 5), (QStringList{"0", "1"}));
        const QStringList rows = recordsIn(dir(), 2, 99);
        QVERIFY(rows[0].startsWith("won") && rows[0].endsWith("Ann") && rows[1].endsWith("Ben"));
        Player stored(ann.application.player().store(), ann.application.player().id());
        QVERIFY(stored.journey().empty() && !stored.settings().contains(maze::characterSetting.key));
        QVERIFY(ann.roster()
                    .remove(ben.application.player().id())
                    .error()
                    .message.contains("another Puzzlebox window"));
    }

    void windowsThatOpenTogetherGetTheirOwnPlayers() {
        OpenStore one(dir());
        OpenStore other(dir());
        const PlayerId ann = Roster(one.store).chosen("Ann").id;
        const PlayerId ben = Roster(other.store).chosen("Ben").id;
        QVERIFY(ann != ben);
        QCOMPARE(Roster(one.store).chosen("ben").id, ben);
    }

    void aWindowWithNoGameStillHasItsPlayer() {
        const Application child(dir(), "en", {.forChild = true});
        Family ben(dir(), "Ben");
        QVERIFY(ben.application.player().id() != firstPlayer);
        QVERIFY(problemOf(ben.roster().remove(firstPlayer)).contains("another Puzzlebox window"));
    }

    void aPlayerWhomAnotherWindowRemovedStaysGone() {
        Family home(dir(), "Ann");
        const PlayerId ann = home.application.player().id();
        const PlayerId mia = *home.roster().add({.name = "Mia"});
        emit home.application.window().childModeRequested(mia);
        QTRY_VERIFY(home.application.childWindow());
        QVERIFY(Family(dir(), "Mia").roster().remove(ann));
        emit home.application.childWindow()->left();
        QTRY_VERIFY(!home.application.childWindow());
        QCOMPARE(home.playing(), "Mia");
        // As from a list of players that was opened before.
        home.application.switchTo(ann);
        emit home.application.window().childModeRequested(ann);
        QTRY_VERIFY(home.application.childWindow());
        QCOMPARE(home.roster().all().size(), 1U);
    }

    void playersAreRenamedAndRemovedAfterAsking() {
        for (const char* name : {"Ann", "Ben", "Cy"})
            Family(dir(), name, nearlySolvedSlide()).session().play({0, 7});
        Family home(dir(), "Ann");
        home.choose("Edit Players…");
        clickOn(opened<RosterDialog>(), "Edit…", "Ben");
        enterName("Benjamin");
        for (const char* answer : {"Cancel", "Remove"}) {
            QCOMPARE(recordsIn(dir()).size(), 3);
            clickOn(opened<RosterDialog>(), "Remove…", "Cy");
            clickOn(opened<QMessageBox>(), answer);
        }
        QCOMPARE(recordsIn(dir()).size(), 2);
        QCoreApplication::processEvents();
        clickOn(opened<RosterDialog>(), "Remove…", "Ann");
        clickOn(opened<QMessageBox>(), "Remove");
        QTRY_COMPARE(home.playing(), "Benjamin");
        QCOMPARE(home.session().history().steps(), 1);
        QCOMPARE(recordsIn(dir()).size(), 1);
        QCOMPARE(home.roster().all().size(), 1U);
        QVERIFY(!buttonOn(home.application.window(), "Benjamin"));
        QVERIFY(home.roster().remove(home.application.player().id()).error().message.contains("only player"));
    }

    void aPlayerOutlivesTheFolder() {
        if (onWindows)
            QSKIP("Windows lets nobody remove a store that is open.");
        QCOMPARE(Family(dir(), "Ann").playing(), "Ann");
        Family home(dir(), "Ben", nearlySolvedSlide());
        home.application.preferences().set(maze::characterSetting.key, "bee");
        home.session().play({0, 7});
        QVERIFY(QDir(dir()).removeRecursively());
        home.session().play({0, 8});
        QTRY_VERIFY(recordsIn(dir(), 2, 99).value(0).contains(QRegularExpression("^won.*Ben$")));
        QCOMPARE(readLastSettings(DataFolder(dir()))[maze::characterSetting.key], "bee");
    }

    void version1sPlaySettingsGoToTheFirstPlayerAlone() {
        copyFixture("v1/family", dir());
        QVERIFY(DataFolder(dir()).writeSettings(
            {{"maze/character", "bee"}, {"maze/keysRun", true}, {"view/theme", "dark"}}));
        for (const bool isFirst : {false, true}) {
            Family home(dir(), isFirst ? "Player 1" : "Ben");
            const Preferences& preferences = home.application.preferences();
            QCOMPARE(preferences.picked(maze::characterSetting), isFirst ? "bee" : "rabbit");
            QCOMPARE(preferences.isOn(maze::keysRunSetting), isFirst);
            QCOMPARE(home.application.player().journey().empty(), !isFirst);
            QCOMPARE(preferences.picked(themeSetting), "dark");
        }
    }

    void aBackupGoesToAnotherComputerThroughTheMenus() {
        const QString path = dir("family") + backupSuffix;
        {
            Family home(dir(), "Ann", nearlySolvedSlide());
            home.session().play({0, 7});
            home.choose("Back Up…");
            enterPath(dir("family"));
            QTRY_VERIFY(isSaid("Backed up"));
        }
        Family away(dir("away"));
        QVERIFY(writeFile(dir("notes.txt"), "milk"));
        away.choose("Restore…");
        enterPath(dir("notes.txt"));
        QTRY_VERIFY(isSaid("“notes.txt” is not a Puzzlebox backup."));
        away.choose("Restore…");
        enterPath(path);
        QVERIFY(wordsOn(opened<RestoreDialog>())
                    .contains(QRegularExpression("Ann 1 games? · New on this computer")));
        clickOn(opened<RestoreDialog>(), "Restore");
        QTRY_VERIFY(isSaid(" restored."));
        QCOMPARE(away.playing(), "Ann");
        away.application.window().workspace().showGame(moduleOf(slide::rules()));
        QCOMPARE(away.session().history().steps(), 1);

        const DraggedFile dropped(path);
        dropped.enter(&away.application.window());
        dropped.drop(&away.application.window());
        clickOn(opened<RestoreDialog>(), "Restore");
        QTRY_VERIFY(isSaid("here already"));
    }
};

TEST_CLASS(PlayersTest)

} // namespace players_test

#include "players_test.moc"
