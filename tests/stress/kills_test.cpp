#include "app/players/roster.h"
#include "app/records/importer.h"
#include "tests/stress/other_window.h"
#include "tests/stress/puppet.h"
#include "tests/stress/whereabouts.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/test_class.h"
#include "tests/support/lost_games.h"

#include <QThread>

namespace kills_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

class KillsTest : public QObject {
    Q_OBJECT

    const int kills_ = std::max(24, qEnvironmentVariableIntValue("PUZZLEBOX_KILLS"));
    const int fewerKills_ = kills_ / 6;
    Random random_{1};
    std::optional<QTemporaryDir> folder_;
    std::vector<Frame> frames_; ///< Of the last window.
    std::map<QString, int> counts_;

    QString dir() const { return folder_->filePath("data"); }
    static QString gameFor(int kill) { return catalog()[kill % catalog().size()]->rules().key(); }

    /// Every other window stands still until it is killed, and the rest play on for a moment.
    void killIn(const QString& area, int kill, const QString& subject, const QString& player = {}) {
        const int lines = 1 + random_.below(area == area::players || area == area::drills ? 8 : 30);
        OtherWindow window(dir(), player, kill);
        if (kill % 2 == 0)
            window.order({"stop at", area, QString::number(lines)});
        window.order({area, "1000000", subject});
        const bool gotThere = window.waitFor(area, lines);
        QThread::usleep(kill % 2 * random_.below(20'000));
        window.kill();
        QVERIFY(gotThere);
        frames_ = window.frames();
        OpenStore home(dir());
        QCOMPARE(firstLoss(home, frames_), QString());
        ++counts_["kills in " + frames_.back().area];
        for (const Frame& frame : frames_) {
            counts_["frames"] += frame.isShown ? 1 : 0;
            for (const QString& key : frame.counts.keys())
                ++counts_["frames with " + key.section(' ', 0, 0)];
        }
    }

private slots:
    void initTestCase() { becomePuppetIfAsked(); }
    void init() { folder_.emplace(); }

    void cleanup() {
        for (const auto& [what, count] : std::exchange(counts_, {}))
            qInfo("%8d %s", count, qPrintable(what));
    }

    void noShownMoveIsLost() {
        for (int kill = 0; kill < kills_ && !QTest::currentTestFailed(); ++kill) {
            // Some more kills come during start-up, the first of them while there is no store yet.
            if (kill % 4 == 0) {
                OtherWindow window(dir(), {}, kill);
                QThread::usleep(random_.below(120'000));
                window.kill();
                ++counts_["kills in start-up"];
            }
            killIn(area::games, kill, gameFor(kill));
            OpenStore home(dir());
            const auto rowOf = [&](GameId game) {
                return home.store
                    .value("SELECT id FROM games WHERE uid = ? AND game = ?", {game, gameFor(kill)})
                    .toInt();
            };
            // A kill between two games leaves none to resume.
            const auto resumed = home.player.holdLastShown(gameFor(kill));
            for (const Frame& frame : frames_)
                if (const int row = rowOf(frame.game); row > 0)
                    QVERIFY(resumed ? rowOf(*resumed) >= row
                                    : home.load(frame.game)->history.game().status() != Status::Playing);
        }
    }

    // New children keep coming, since the first boards are soonest won.
    void noStickerOrRungIsLost() {
        for (int kill = 0; kill < fewerKills_ && !QTest::currentTestFailed(); ++kill)
            killIn(area::child, kill, gameFor(kill), "Child " + QString::number(kill / 9));
        QVERIFY(counts_["frames with sticker"] > 0 && counts_["frames with placed"] > 0);
    }

    void noEditIsLost() {
        for (int kill = 0; kill < fewerKills_ && !QTest::currentTestFailed(); ++kill)
            killIn(area::editor, kill, gameFor(kill));
    }

    void noAnswerToADrillIsLost() {
        giveDrills(std::make_unique<OpenStore>(dir())->player, 12, random_);
        for (int kill = 0; kill < fewerKills_ && !QTest::currentTestFailed(); ++kill) {
            OpenStore(dir()).store.keep(
                [](Database& database) { database.run("UPDATE drills SET due = 0"); });
            killIn(area::drills, kill, {});
        }
    }

    void anImportKeepsWhatItShowedAndCanBeFinished() {
        constexpr int count = 30;
        const QString replays = folder_->filePath("replays");
        writeLostReplays(replays, count, random_);
        for (int kill = 0; kill < fewerKills_ && !QTest::currentTestFailed(); ++kill) {
            killIn(area::imports, kill, replays);
            OpenStore home(dir());
            Player player(home.store, Roster(home.store).last());
            Importer importer(player);
            importer.start({replays});
            waitUntilIdle();
            QCOMPARE(Roster(home.store).gamesOf(player.id()), count);
        }
        QVERIFY(counts_["frames with imports"] > 0);
    }

    void aChangeOfPlayerLosesAndMixesNothing() {
        for (const char* name : {"Ann", "Ben"})
            QVERIFY(Roster(std::make_unique<OpenStore>(dir())->store).add({.name = name}));
        for (int kill = 0; kill < fewerKills_ && !QTest::currentTestFailed(); ++kill)
            killIn(area::players, kill, gameFor(kill));
    }
};

TEST_CLASS(KillsTest)

} // namespace kills_test

#include "kills_test.moc"
