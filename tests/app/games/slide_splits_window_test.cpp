#include "app/players/records.h"
#include "app/players/training.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/slide_rules.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "widgets/slide/slide_actions.h"
#include "widgets/slide/small_board.h"
#include "widgets/slide/splits_table.h"
#include "widgets/slide/stages_card.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace slide_splits_window_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

Playthrough threeFromSolved() {
    return freshFrom(R"({"game":"slide","tiles":[[1,0,2],[4,5,3],[7,8,6]],"picture":"numbers"})");
}

void winWithADetour(OpenWindow& app) {
    app.activate();
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Left, Qt::Key_Up})
        app.press(key);
    QCOMPARE(app.session().game().status(), Status::Won);
}

} // namespace

class SlideSplitsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void splitsAreOneClickAwayAndStayOpen() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), threeFromSolved());
        winWithADetour(app);
        QVERIFY(!wordsOn(app.window).contains("Row 1"));
        app.click("Details");
        QTRY_VERIFY(wordsOn(app.window).contains("Row 1"));
        QVERIFY(!wordsOn(app.window).contains("usual"));

        const Records records(app.player, slide::rules(), "easy");
        QTRY_COMPARE(records.usualParts(0).size(), 2U);
        QVERIFY(records.usualParts(app.gameId()).empty());
        app.session().load(threeFromSolved());
        // Leaving a game writes it once more, which must not lose its par.
        const QJsonObject figures = records.games({.winsOnly = true}, 0, 1).at(0).figures;
        QCOMPARE(figures["par"].toInt(), 3);
        winWithADetour(app);
        QTRY_VERIFY(wordsOn(app.window).contains("± usual"));
    }

    void manyStagesShareRowsThatStillAddUp() {
        std::vector<slide::Split> splits;
        std::map<QString, std::int64_t> usual;
        for (const slide::NamedStage& stage : slide::stagesOf({4, 13}, slide::Method::Rows)) {
            splits.push_back({stage, slide::Board({4, 13}), 0, {}, 1000, 10});
            usual[stage.name.key] = 1250;
        }
        const std::vector<QStringList> rows = slide::SplitsTable::ofResult(splits, usual);
        QCOMPARE(rows.size(), 7U);
        QCOMPARE(rows[1], (QStringList{"Up to Row 2", "2.00", "20", "−0.50"}));
    }

    void theReplayHasTheBestWayBesideIt() {
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), threeFromSolved());
        winWithADetour(app);
        app.click("Review");
        QTRY_VERIFY(wordsOn(app.window).contains("Fewest"));
        for (int step = 0; step < 5; ++step)
            app.press(Qt::Key_Left);
        QTRY_VERIFY(wordsOn(app.window).contains("Shortest way: step 0 of 2"));
        for (int step = 0; step < 3; ++step)
            app.press(Qt::Key_Right);
        QTRY_VERIFY(wordsOn(app.window).contains("Shortest way: step 1 of 1"));
        app.click("Whole game");
        QTRY_VERIFY(wordsOn(app.window).contains("Shortest way: step 3 of 3"));
        const auto children = app.window.findChild<slide::StagesCard*>()->findChildren<QWidget*>();
        QVERIFY(std::ranges::any_of(children, [](const QWidget* child) {
            const auto* second = dynamic_cast<const slide::SmallBoard*>(child);
            return second != nullptr && second->board()->isSolved();
        }));
    }

    void oneSettingChoosesTheMethodThatIsTaught() {
        const QTemporaryDir folder;
        OpenWindow app(
            folder.path(),
            freshFrom(R"({"game":"slide","tiles":[[1,2,3,4],[6,5,7,8],[10,9,11,12],[13,14,15,0]]})"));
        app.activate();
        app.press(Qt::Key_T);
        QTRY_VERIFY(wordsOn(app.window).contains("Tile 5 is next"));
        app.preferences.set(slide::methodSetting.key, "fringe");
        QTRY_VERIFY(wordsOn(app.window).contains("work down its left column"));
    }
};

TEST_CLASS(SlideSplitsWindowTest)

} // namespace slide_splits_window_test

#include "slide_splits_window_test.moc"
