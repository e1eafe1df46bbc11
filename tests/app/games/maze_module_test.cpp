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
};

TEST_CLASS(MazeModuleTest)

} // namespace maze_module_test

#include "maze_module_test.moc"
