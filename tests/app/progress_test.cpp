#include "app/players/roster.h"
#include "app/records/drill_page.h"
#include "app/records/parts_card.h"
#include "app/records/progress_page.h"
#include "app/records/trends_card.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/solver/odds.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/mines_learner.h"
#include "tests/support/core/test_class.h"
#include "tests/support/job_watch.h"
#include "tests/support/on_windows.h"
#include "tests/support/open_window.h"
#include "widgets/mines/mines_coach.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTreeView>

namespace progress_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

class ProgressTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString dir() const { return folder_->filePath("data"); }
    QString replays() const { return folder_->filePath("replays"); }

    void put(const QString& name, const QByteArray& bytes) const {
        QVERIFY(QFileInfo(replays() + '/' + name).dir().mkpath(".") &&
                writeFile(replays() + '/' + name, bytes));
    }

    static void store(Player& player, const Playthrough& game) {
        GameEntry entry{.started = 1'700'000'000'000, .figures = game.rules->measure(game.history)};
        QVERIFY(player.save("mines", game, game.ms, entry, true));
        player.leave(entry.id);
    }

    static ImportReport import(Player& player, const QStringList& paths) {
        Importer importer(player);
        ImportReport report;
        connect(&importer, &Importer::finished, &importer, [&](const ImportReport& done) { report = done; });
        importer.start(paths);
        waitUntilIdle();
        return report;
    }

    static ProgressPage& showProgress(const OpenWindow& app, const char* level = "intermediate") {
        app.press(Qt::Key_F4);
        auto& page = *app.window.findChild<ProgressPage*>();
        page.showLevel(mines::rules(), mines::rules().category(mines::rules().level(level)->recipe));
        waitUntilIdle();
        return page;
    }

    static bool click(const QWidget& within, const QString& text) {
        for (QAbstractButton* button : within.findChildren<QAbstractButton*>())
            if (button->isVisible() && button->text().remove('&').startsWith(text)) {
                QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
                waitUntilIdle();
                return true;
            }
        return false;
    }

    static QMap<QString, QString> countersOn(const QWidget& page) {
        QMap<QString, QString> shown;
        for (const QWidget* widget : page.findChild<TrendsCard*>()->findChildren<QWidget*>())
            if (const auto* counters = dynamic_cast<const Counters*>(widget))
                for (const Counter& counter : counters->counters())
                    shown[counter.caption] = counter.value;
        return shown;
    }

private slots:
    void init() { folder_.emplace(); }

    void bestsAndTrendsAreThoseOfTheGames() {
        const OpenWindow app(dir());
        Random random(testSeed());
        std::vector<double> times;
        qint64 flagless = INT64_MAX;
        double speed = 0;
        for (int round = 0; round < 12; ++round) {
            const Learner learner{.weak = mines::Pattern::Single,
                                  .gambles = round % 4 == 3,
                                  .flags = round > 1,
                                  .plainMs = 900 - 50 * round,
                                  .weakMs = 900 - 50 * round};
            const Playthrough game = learner.play("intermediate", random);
            store(app.player, game);
            if (learner.gambles)
                continue;
            times.push_back(static_cast<double>(game.ms));
            flagless = learner.flags ? flagless : std::min<qint64>(flagless, game.ms);
            speed = std::max(speed, game.rules->measure(game.history)["bbbv_per_second"].toDouble());
        }
        const ProgressPage& page = showProgress(app);
        const auto shown = countersOn(page);
        QCOMPARE(shown["Best time"], clockText(static_cast<qint64>(std::ranges::min(times)), 3));
        QCOMPARE(shown["Flagless"], clockText(flagless, 3));
        QCOMPARE(shown["Best 3BV/s"], QString::number(speed, 'f', 3));
        QCOMPARE(shown["Win rate"], "75%");
        QVERIFY(!shown.contains("Fewest steps") && !click(page, "Steps"));
        const Progress progress =
            readProgress(app.store.folder(), {firstPlayer, &mines::rules(), "intermediate"});
        std::sort(times.end() - 5, times.end());
        QCOMPARE(progress.time.runningMeans().back(),
                 std::accumulate(times.end() - 4, times.end() - 1, 0.0) / 3);
        QVERIFY(click(page, "Win rate"));
        VERIFY_SAYS(wordsOn(page), "Your last 5 games average 60%; the 5 before, 80%");

        QVERIFY(click(page, "Games"));
        const QAbstractItemModel& list = *page.findChild<QTreeView*>()->model();
        QCOMPARE(list.rowCount(), 12);
        QVERIFY(click(page, "Wins only"));
        QCOMPARE(list.rowCount(), 9);
        for (int column = 0; column < list.columnCount(); ++column)
            QVERIFY(list.headerData(column, Qt::Horizontal) != "Steps");
    }

    void anImportTakesEachGameOnceAndRanksItApart() {
        Random random(testSeed());
        OpenStore home(dir());
        Playthrough own = Learner().play("beginner", random);
        store(home.player, own);
        put("own.rawvf", *writeForeign(own, "rawvf"));
        const Playthrough other = Learner{.plainMs = 10}.play("beginner", random);
        put("2020/other.EVF", *writeForeign(other, "evf"));
        put("2020/other.rawvf", *writeForeign(other, "rawvf"));
        put("small.avf", sample("avf/small.avf"));
        put("cut.rmv", sample("rmv/version-1.rmv").left(40));
        put("notes.txt", "Not a replay.");

        const ImportReport first = import(home.player, {replays(), replays() + "/notes.txt"});
        QCOMPARE((std::array{first.added, first.known}), (std::array{2, 2}));
        QCOMPARE(first.refusals.size(), 2);
        VERIFY_SAYS(first.refusals[0], "cut.rmv");
        QCOMPARE(import(home.player, {replays()}).added, 0);
        QCOMPARE(recordsIn(dir(), 6, 6), (QStringList{"imported", "imported", "fresh"}));
        QCOMPARE(QDateTime::fromString(recordsIn(dir(), 7, 7).front(), Qt::ISODate),
                 QDateTime(QDate(2020, 1, 1), QTime(10, 0)));
        QCOMPARE(Records(home.player, mines::rules(), "beginner/classic", Source::Imported).bests().ms,
                 other.ms);
        const Records played(home.player, mines::rules(), "beginner/classic");
        QVERIFY(played.isEmpty() && !played.bests().ms && played.totals().played == 0);

        Player ann(home.store, *Roster(home.store).add({.name = " Ann "}));
        QCOMPARE(Roster(home.store).chosen("ANN").id, ann.id());
        QCOMPARE(import(ann, {replays()}).added, 3);
        QCOMPARE(recordsCsv(home.store.folder(), allRules(), "ann")->count(",Ann\r\n"), 3);
        VERIFY_SAYS(problemOf(recordsCsv(home.store.folder(), allRules(), "Ben")), "no player called “Ben”");
    }

    void theWindowImportsAFolderAndCanCancel() {
        put("a.avf", sample("avf/small.avf"));
        put(allowedName("<b>.rmv"), "*rmv");
        const OpenWindow app(dir());
        ProgressPage& page = showProgress(app);
        {
            JobWatch watch("import");
            page.import(replays());
            VERIFY_SAYS(wordsOn(page), "Importing");
            OpenWindow::find(page.findChildren<QAction*>(), "Cancel")->trigger();
            watch.letBegin();
            watch.letEnd();
            waitUntilIdle();
        }
        QCOMPARE(recordsIn(dir()).size(), 0);
        delete page.findChild<QMessageBox*>();
        page.import(replays());
        waitUntilIdle();
        VERIFY_SAYS(page.findChild<QMessageBox*>()->text(), allowedName("<b>.rmv"));
        QCOMPARE(countersOn(page)["Played"], "1");
    }

    void aGameIsSummarisedAfterItsLastFrame() {
        const OpenWindow app(dir(), smallMinefield());
        app.session().play({0, 0});
        app.session().play({0, 2});
        QVERIFY(Training(app.player).lacksSummary(app.gameId()));
        QTRY_VERIFY(!Training(app.player).lacksSummary(app.gameId()));
    }

    void olderGamesAreCaughtUpAndTheirWeaknessCanBePractised() {
        const OpenWindow app(dir());
        Random random(testSeed());
        for (int round = 0; round < 8; ++round)
            store(app.player, Learner{.weak = mines::Pattern::OneOne}.play("intermediate", random));
        const ProgressPage& page = showProgress(app);
        QTRY_VERIFY(wordsOn(page).contains("last 8 games"));
        VERIFY_SAYS(wordsOn(page), "“1-1” costs you most");
        QVERIFY(click(page, "Practise it"));
        QCOMPARE(app.session().recipe().text("lesson"), "1-1");
    }

    void drillsAreOfferedJudgedAndReachNoRecord() {
        const OpenWindow app(dir(), smallMinefield());
        app.session().play({0, 0});
        Random random(testSeed());
        const auto due = [&](int days) {
            return Training(app.player)
                .dueDrills(mines::rules(), QDateTime::currentDateTime().addDays(days).toMSecsSinceEpoch())
                .size();
        };
        QVERIFY(!click(showProgress(app), "Drills"));
        for (int lost = 0; lost < 3;)
            if (const Playthrough game =
                    Learner{.weak = mines::Pattern::OneOne, .gambles = true, .weakMs = 300}.play(
                        "intermediate", random);
                game.history.game().status() == Status::Lost) {
                store(app.player, game);
                ++lost;
            }
        const QStringList records = recordsIn(dir());
        const ProgressPage& page = showProgress(app);
        QTRY_COMPARE(due(0), 3);
        QVERIFY(QTest::qWaitFor([&] { return click(page, "Drills (3)"); }));
        auto& drills = *app.window.findChild<DrillPage*>();
        const auto game = [&]() -> auto& { return drills.session().gameAs<mines::MinesGame>(); };
        const auto& coach = *drills.findChild<mines::MinesCoach*>();
        QVERIFY(!coach.hint() && coach.odds() == nullptr && !wordsOn(drills).contains("The file"));

        drills.session().play({0, mines::oddsOf(game().position())->safe.front()});
        waitUntilIdle();
        VERIFY_SAYS(wordsOn(drills), "comes back in 2 days");
        app.press(Qt::Key_Return);
        for (int cell = 0; game().status() == Status::Playing; ++cell)
            if (game().field().layout().isMine(cell))
                drills.session().play({0, cell});
        waitUntilIdle();
        VERIFY_SAYS(wordsOn(drills), "That was wrong");
        QVERIFY(game().status() == Status::Playing && coach.hint());
        QVERIFY(click(drills, "Next") && click(drills, "Skip"));
        QCOMPARE(app.window.workspace().page(), &page);
        QCOMPARE((std::array{due(0), due(1), due(2)}), (std::array<size_t, 3>{1, 2, 3}));
        QCOMPARE(recordsIn(dir()), records);
        StoredDrill learnt = Training(app.player).dueDrills(mines::rules(), 1).front();
        learnt.schedule.due.reset();
        Training(app.player).keep(learnt);
        QCOMPARE(due(1000), 2U);
        QVERIFY(app.player.remove({}));
        QCOMPARE(due(2), 0U);
    }
};

TEST_CLASS(ProgressTest)

} // namespace progress_test

#include "progress_test.moc"
