#include "app/dialogs/custom_dialog.h"
#include "app/games/maze/illustrated_rules.h"
#include "app/games/maze/kinds.h"
#include "app/games/maze/masks.h"
#include "app/games/maze/shape_dialog.h"
#include "app/games/maze/thumbnails.h"
#include "app/records/replay_page.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/play/next_recipe.h"
#include "tests/support/autoplayer.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPixmapCache>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>

namespace maze_kinds_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

const Maze& mazeOn(const Session& session) {
    return session.gameAs<MazeGame>().maze();
}

Playthrough sceneGame(const QString& scene) {
    return *begin(illustratedRules(), withMotif(firstScenes(), scene));
}

/// Does it, and waits for the board that comes of it.
void startBy(const OpenWindow& app, const std::function<void()>& act) {
    const QSignalSpy loaded(&app.session(), &Session::loaded);
    act();
    if (!QTest::qWaitFor([&] { return !loaded.isEmpty(); }, 60'000))
        qFatal("No board came. %s", qPrintable(app.notices().join(' ')));
}

void clickOn(QAbstractItemView& list, const QString& title) {
    const QModelIndex entry = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, title).value(0);
    QVERIFY2(entry.isValid(), qPrintable(title));
    list.scrollTo(entry);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(entry).center());
}

void chooseShape(OpenWindow& app, const QString& kind, const QString& motif = {}) {
    app.choose("Kind of Maze…");
    const QPointer dialog = app.window.findChild<ShapeDialog*>();
    clickOn(*dialog->findChild<QListView*>("kinds"), kind);
    if (!motif.isEmpty())
        clickOn(*dialog->findChild<QListView*>("motifs"), motif);
    startBy(app, [&] { QTest::keyClick(dialog->focusWidget(), Qt::Key_Return); });
    QTRY_VERIFY(dialog.isNull());
    app.activate();
}

/// The controls of the editor that show, by their options.
QString rowsOf(const CustomDialog& editor) {
    QStringList keys;
    for (const Option& option : rules().options())
        if (const auto* control = editor.findChild<QWidget*>(option.key);
            control != nullptr && control->isVisible())
            keys << option.key;
    return keys.join(' ');
}

} // namespace

class MazeKindsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->path(); }

private slots:
    void init() { folder_.emplace(); }

    void aNewGameIsNeverTheSameSurprise() {
        OpenWindow app(dir());
        for (int game = 0; game < 3; ++game) {
            const QString before = mazeOn(app.session()).scene();
            startBy(app, [&] { app.press(Qt::Key_F2); });
            QVERIFY(!mazeOn(app.session()).scene().isEmpty() && mazeOn(app.session()).scene() != before);
        }
        chooseShape(app, "Hidden picture");
        for (int game = 0; game < 3; ++game) {
            const QString before = app.session().recipe().text(stencilOption);
            startBy(app, [&] {
                app.press(game == 1 ? Qt::Key_2 : Qt::Key_N,
                          game == 1 ? Qt::AltModifier : Qt::ControlModifier);
            });
            QVERIFY(kindOf(app.session().recipe()) == hiddenKind &&
                    app.session().recipe().text(stencilOption) != before);
        }
    }

    void everyKindGoesWithWhateverCameBefore() {
        const QJsonObject laden{{"algorithm", "eller"}, {"mask", "heart"}, {"loops", 20}, {"stars", 2}};
        for (const Choice& first : allKinds())
            for (const Choice& second : allKinds()) {
                const Recipe recipe = withKind(withKind({{}, {24, 24}, laden}, first.key), second.key);
                QCOMPARE(kindOf(recipe), second.key);
                QCOMPARE(recipe.number("stars"), 2);
                QCOMPARE(problemOf(rules().validate(recipe)), "");
                for (const Level& level : rules().levels()) {
                    const Recipe moved = atLevel(rules(), recipe, level);
                    QVERIFY(kindOf(moved) == second.key && motifOf(moved) == motifOf(recipe));
                    QCOMPARE(problemOf(rules().validate(moved)), "");
                }
            }
    }

    void aChoiceByPictureOutlastsTheLevel() {
        OpenWindow app(dir());
        chooseShape(app, "Scenes", "Whale");
        startBy(app, [&] { app.press(Qt::Key_2, Qt::AltModifier); });
        QVERIFY(mazeOn(app.session()).scene() == "whale" && app.session().recipe().level == "easy");
        chooseShape(app, "Bridges");
        QVERIFY(mazeOn(app.session()).scene().isEmpty() && app.session().recipe().level == "easy");
        QCOMPARE(mazeOn(app.session()).lattice.network().bridges.size(), 2U);
        startBy(app, [&] { app.press(Qt::Key_1, Qt::AltModifier); });
        QCOMPARE(mazeOn(app.session()).lattice.network().bridges.size(), 1U);
        chooseShape(app, "Winding", "Heart");
        QVERIFY(mazeOn(app.session()).lattice.network().bridges.empty());
        chooseShape(app, "Hexagons");
        startBy(app, [&] { app.press(Qt::Key_3, Qt::AltModifier); });
        QVERIFY(mazeOn(app.session()).lattice.shape() == Shape::Hex);
        QCOMPARE(app.session().recipe().text("mask"), "heart");
        chooseShape(app, "Squares", "No outline");
        QCOMPARE(rules().category(app.session().recipe()).key, "medium");
    }

    void theShapesWorkByKeyboardAndAreNamed() {
        const OpenWindow app(dir(), *begin(rules(), journeyRecipe(5, true, true)));
        app.choose("Kind of Maze…");
        auto* dialog = app.window.findChild<ShapeDialog*>();
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        const auto heard = [] {
            const auto* list = qobject_cast<QListView*>(QApplication::focusWidget());
            return QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                ->child(list->currentIndex().row());
        };
        QCOMPARE(heard()->text(QAccessible::Name), "Hexagons");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Tab, Qt::Key_Right})
            QTest::keyClick(dialog->windowHandle(), key);
        const Choice scene = allScenes().front();
        QCOMPARE(heard()->text(QAccessible::Name), scene.title);
        QCOMPARE(heard()->text(QAccessible::Description), scene.description);
        startBy(app, [&] { QTest::keyClick(dialog->windowHandle(), Qt::Key_Return); });
        QVERIFY(mazeOn(app.session()).scene() == scene.key && journeyLevelOf(app.session().recipe()) == 0);
    }

    void aMazeTooLargeForAKindGivesWayToALevel() {
        OpenWindow app(dir(), *begin(rules(), {{}, {400, 4}}));
        chooseShape(app, "Scenes");
        QVERIFY(!mazeOn(app.session()).scene().isEmpty() && app.session().recipe().level == "hard");
    }

    void aLongNameDoesNotBarTheFirstLevel() {
        const OpenWindow app(dir(),
                             *begin(rules(), *withMaskRead({{}, {90, 20}, {{"mask", "text:Alexandria"}}})));
        startBy(app, [&] { app.press(Qt::Key_1, Qt::AltModifier); });
        QCOMPARE(rules().category(app.session().recipe()).key, "first");
    }

    void everySampleIsAMaze() {
        for (const Choice& kind : allKinds()) {
            std::vector<Sample> samples = motifSamples(kind.key);
            if (kind.key != sceneKind)
                samples.push_back(ownMotifSamples(kind.key).front());
            for (const Sample& sample : samples)
                QVERIFY2(begin(illustratedRules(), *withMaskRead(sample.mazes.front()), 1),
                         qPrintable(kind.key + ' ' + sample.choice.key));
        }
    }

    void onlyThePicturesAskedForArePainted() {
        QPixmapCache::clear();
        Thumbnails thumbnails("rabbit", nullptr);
        thumbnails.setSamples(motifSamples(sceneKind));
        const QSignalSpy painted(&thumbnails, &QAbstractItemModel::dataChanged);
        const auto picture = [&] {
            return thumbnails.index(3).data(Qt::DecorationRole).value<QIcon>().pixmap(64).toImage();
        };
        const QImage blank = picture();
        QTRY_COMPARE(painted.size(), 1);
        QVERIFY(picture() != blank);
        waitUntilIdle();
        QCOMPARE(painted.size(), 1);
    }

    void theEditorShowsOnlyWhatApplies() {
        const OpenWindow app(dir());
        app.choose("Custom…");
        auto* editor = app.window.findChild<CustomDialog*>();
        auto* kinds = editor->findChild<QComboBox*>("shape");
        QCOMPARE(rowsOf(*editor), "shape scene bridges loops stars keys enemies fog");
        QTest::keyClick(kinds, Qt::Key_Down);
        QCOMPARE(rowsOf(*editor), "shape mask bridges loops stars keys enemies fog");
        QTest::keyClick(kinds, Qt::Key_Down);
        QCOMPARE(editor->findChild<QSpinBox*>("bridges")->value(), 3);
        QTest::keyClick(kinds, Qt::Key_Down);
        QCOMPARE(rowsOf(*editor), "shape reveal stars keys enemies fog");
        QTest::keyClick(kinds, Qt::Key_Down);
        QCOMPARE(rowsOf(*editor), "shape mask algorithm loops stars keys enemies fog");
        waitUntilIdle();
        QCOMPARE(editor->findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);

        auto* outlines = editor->findChild<QComboBox*>("mask");
        QTest::keyClick(outlines, Qt::Key_Down);
        QCOMPARE(editor->recipe().text("mask"), "heart");
        QTest::keyClick(outlines, Qt::Key_End);
        QVERIFY(wordsOn(*editor).contains("Choose a picture"));
        QTest::keyClick(outlines, Qt::Key_Up);
        auto* text = outlines->parentWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(text, "Mia");
        startBy(app, [&] { QTest::keyClick(text, Qt::Key_Return); });
        QCOMPARE(app.session().recipe().text("mask"), "text:Mia");
    }

    void aSceneHasItsStoryAndItsTraveller() {
        const OpenWindow app(dir(), sceneGame("whale"));
        const auto offers = [&](const char* title) {
            return OpenWindow::find(app.window.menuBar()->actions(), title)->isEnabled();
        };
        QVERIFY(wordsOn(app.page()).contains(storyOf("whale")));
        QVERIFY(!offers("Character"));
        app.win();
        QCOMPARE(app.page().findChild<ResultCard*>()->resultText().art, "characters/fish");
        app.press(Qt::Key_F3);
        QVERIFY(wordsOn(*app.window.findChild<ReplayPage*>()).contains(storyOf("whale")));
        app.window.workspace().open(seeded(rules(), 1));
        QVERIFY(offers("Character") && !wordsOn(app.page()).contains(storyOf("whale")));
    }

    void aSceneResumesExportsAndIsRecorded() {
        QJsonObject puzzle;
        {
            const OpenWindow app(dir());
            QVERIFY(Autoplayer(1).play(app.board()));
            puzzle = app.session().game().puzzle();
        }
        OpenWindow app(dir());
        QVERIFY(app.session().game().puzzle() == puzzle && app.session().history().hasStarted());
        QCOMPARE(recordsIn(dir(), 1, 1), QStringList{"first scene"});
        for (const char* name : {"a.png", "a.puzzlebox"}) {
            QVERIFY(exportGame(app.session().playthrough(), folder_->filePath(name), false));
            QCOMPARE(openGame(folder_->filePath(name))->history.game().puzzle(), puzzle);
        }
        QVERIFY(problemOf(exportGame(app.session().playthrough(), folder_->filePath("a.txt"), false))
                    .contains("square cells"));
    }
};

TEST_CLASS(MazeKindsTest)

} // namespace maze_kinds_test

#include "maze_kinds_test.moc"
