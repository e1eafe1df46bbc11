#include "app/records/replay_page.h"
#include "app/records/timeline.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/open_window.h"
#include "widgets/board/result_card.h"
#include "widgets/mines/mines_coach.h"

#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

namespace review_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

bool clickButton(const QWidget& parent, const QString& text) {
    for (auto* button : parent.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text() == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    return false;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void everyResultHasAReviewWhichCostsNothing() {
        for (const Rulebook* rules : allRules()) {
            const QTemporaryDir folder;
            OpenWindow app(folder.path(),
                           rules->key() == "slide" ? nearlySolvedSlide() : *begin(*rules, {{}, {5, 5}}, 1));
            app.win();
            const Score won = app.session().score();
            QVERIFY(clickButton(*app.page().findChild<ResultCard*>(), "Review"));
            QVERIFY(app.window.workspace().reviewed() != nullptr);
            app.press(Qt::Key_Escape);
            QVERIFY(app.window.workspace().showsGame());
            QCOMPARE(app.session().score(), won);
        }
    }

    void aMarkOpensThePositionWithItsProof() {
        using mines::Action;
        const QTemporaryDir folder;
        OpenWindow app(folder.path());
        // Under the top row stand 1 2 1 2 1 1.
        Playthrough game = freshFrom(R"({"game":"mines","layout":["*.*.*.","......","......"]})");
        game.history.append({Event::Kind::Move, 0, moveOf(Action::Open, 12)});
        game.history.append({Event::Kind::Move, 5000, moveOf(Action::Open, 1)});
        game.history.append({Event::Kind::Move, 5100, moveOf(Action::Open, 3)});
        game.history.append({Event::Kind::Move, 5200, moveOf(Action::Flag, 0)});
        for (const auto action : {Pointer::Action::LeftDown, Pointer::Action::LeftUp})
            game.history.append({Event::Kind::Pointer, 5250, {}, {action, {50, 50}}});
        game.history.append({Event::Kind::Move, 5300, moveOf(Action::Open, 4)});
        app.window.workspace().watch(std::move(game));
        auto& page = *app.window.findChild<ReplayPage*>();
        const auto& coach = *page.findChild<mines::MinesCoach*>();

        QTRY_VERIFY(clickButton(page, "1 mistake") || clickButton(page, "1 mistakes"));
        QTRY_VERIFY(wordsOn(page).contains("A mine that could have been seen") && coach.reading() != nullptr);
        QCOMPARE(page.replay().position(), 4);
        QCOMPARE(coach.reading()->walkthrough.pages.back().mined, (std::vector{2, 4}));

        app.press(Qt::Key_N);
        QTRY_VERIFY(coach.reading() != nullptr && coach.reading()->walkthrough.title.contains("5.0 seconds"));
        QCOMPARE(page.replay().position(), 1);
        QCOMPARE(std::ranges::count(coach.reading()->walkthrough.pages.back().safe, 1), 1);
        const std::vector<Counter> live = page.findChild<GameView*>()->counters(5000);
        QVERIFY(live[2].value == "1/4" && live[3].value == "0.200" && live[4].value == "100.0%");

        auto& timeline = *page.findChild<Timeline*>();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.placeOf(1).toPoint());
        QTRY_VERIFY(coach.reading() != nullptr && coach.lit().sentence.contains("had a flag"));
        app.press(Qt::Key_Left);
        QVERIFY(coach.reading() == nullptr);
    }

    void reviewingAnUnfinishedGameCountsAsHelp_data() {
        QTest::addColumn<QList<Qt::Key>>("keys");
        QTest::newRow("from its board") << QList{Qt::Key_F3};
        QTest::newRow("from the list") << QList{Qt::Key_F4};
        QTest::newRow("once it was left") << QList{Qt::Key_F2, Qt::Key_F4};
    }

    void reviewingAnUnfinishedGameCountsAsHelp() {
        QFETCH(QList<Qt::Key>, keys);
        const QTemporaryDir folder;
        OpenWindow app(folder.path(), nearlySolvedSlide());
        app.session().play({0, 7});
        const GameId game = app.gameId();
        for (const Qt::Key key : keys) {
            app.press(key);
            QTRY_VERIFY(key != Qt::Key_F2 || app.gameId() != game);
        }
        if (keys.contains(Qt::Key_F4)) {
            app.choose("Games");
            auto* list = app.window.findChild<QTreeView*>();
            QTRY_COMPARE(list->model()->rowCount(), 1);
            list->setCurrentIndex(list->model()->index(0, 0));
            emit list->activated(list->currentIndex());
        }
        QTRY_VERIFY(app.window.workspace().reviewed() != nullptr);
        app.press(Qt::Key_Escape);
        QCOMPARE(recordsIn(folder.path(), 5, 5), QStringList{"1"});
        Playthrough stored = app.player.loaderOf(game)({})->playthrough.copy();
        stored.history.append({Event::Kind::Move, stored.ms, {0, 8}});
        QVERIFY(stored.history.game().status() == Status::Won && !stored.canSetRecord());
    }
};

TEST_CLASS(ReviewTest)

} // namespace review_test

#include "review_test.moc"
