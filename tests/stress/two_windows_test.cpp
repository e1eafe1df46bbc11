#include "app/players/records.h"
#include "app/players/roster.h"
#include "tests/stress/other_window.h"
#include "tests/stress/puppet.h"
#include "tests/stress/whereabouts.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "widgets/maze/maze_actions.h"

namespace two_windows_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

// Two processes that start together on one empty folder.
class TwoWindowsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::optional<OtherWindow> ann_;
    std::optional<OtherWindow> ben_;

    QString dir() const { return folder_->filePath("data"); }

    void orderBoth(const QStringList& words) {
        ann_->order(words);
        ben_->order(words);
    }

    QString finishBoth() { return ann_->finish() + ben_->finish(); }

    /// The player has all that the window showed, and no game, sticker or level besides.
    void expectOnlyItsOwn(const OtherWindow& window, const QString& name) const {
        OpenStore home(dir());
        const auto profile = findNamed(Roster(home.store).all(), name);
        QVERIFY2(profile, qPrintable(name));
        std::vector<Frame> frames = window.frames();
        QSet<QString> shown;
        for (Frame& frame : frames) {
            QCOMPARE(frame.player, profile->id);
            frame.values.remove("last player");
            if (frame.game != 0)
                shown << "game " + QString::number(frame.game);
            for (const QString& key : frame.counts.keys())
                shown << key;
        }
        QCOMPARE(firstLoss(home, frames), QString());
        QSet<QString> stored;
        for (const QString rows :
             {"'game ' || uid FROM games WHERE sequence AND", "'sticker ' || uid FROM stickers WHERE",
              "'placed ' || uid FROM stickers WHERE page IS NOT NULL AND",
              "'journey ' || level FROM journey WHERE"})
            home.store.forEachRow("SELECT " + rows + " player_id = ?", {profile->id},
                                  [&](const QSqlQuery& row) { stored << row.value(0).toString(); });
        QCOMPARE(stored, shown);
        QCOMPARE(recordsCsv(DataFolder(dir()), allRules(), name)->count('\n') - 1,
                 QStringList(shown.values()).filter("game").size());
    }

private slots:
    void initTestCase() { becomePuppetIfAsked(); }

    void init() {
        const int seed = static_cast<int>(testSeed());
        folder_.emplace();
        ann_.emplace(dir(), "Ann", seed);
        ben_.emplace(dir(), "Ben", seed); // The same boards, which are the likeliest to be mixed up.
    }

    void cleanup() {
        for (std::optional<OtherWindow>* window : {&ann_, &ben_})
            (*window)->kill();
    }

    void playAtOnceDoesNotMix() {
        ann_->order({"set", themeSetting.key, "dark"});
        ben_->order({"set", animationsSetting.key, "false"});
        for (const Rulebook* rules : allRules()) {
            ann_->order({"set", maze::characterSetting.key, rules->key() == "mines" ? "cat" : "bee"});
            ben_->order({"set", maze::characterSetting.key, rules->key() == "mines" ? "bee" : "rocket"});
            orderBoth({area::games, "25", rules->key()});
        }
        orderBoth({"journey", "1"});
        ann_->order({"journey", "2"});
        ann_->order({area::child, "25", "slide"});
        ben_->order({area::child, "25", "mines"});
        orderBoth({area::editor, "10", "maze"});
        QCOMPARE(finishBoth(), QString());
        QVERIFY(ann_->quit() && ben_->quit());

        expectOnlyItsOwn(*ann_, "Ann");
        expectOnlyItsOwn(*ben_, "Ben");
        OpenStore home(dir());
        QCOMPARE(home.store.value("SELECT count(DISTINCT player_id) FROM stickers"), 2);
        QCOMPARE(home.store.value("SELECT count(*) FROM journey"), 3);
        const Preferences computer(DataFolder(dir()).readSettings());
        QVERIFY(computer.picked(themeSetting) == "dark" && !computer.isOn(animationsSetting));
    }

    void theOthersPlayerCanBeRenamedButNotRemoved() {
        orderBoth({area::games, "5", "slide"});
        QCOMPARE(finishBoth(), QString());
        ben_->order({area::games, "20", "slide"});
        ann_->order({"rename", "Ben", "Benjamin"});
        ann_->order({"remove", "Benjamin"});
        QVERIFY(finishBoth().contains("Benjamin"));
        // A child who has yet to choose a puzzle has no game on any board.
        ben_->order({area::child, "1", "maze"});
        QCOMPARE(ben_->finish(), QString());
        ann_->order({"remove", "Benjamin"});
        QVERIFY(ann_->finish().contains("Benjamin"));
        ben_->order({area::games, "5", "slide"});
        QCOMPARE(ben_->finish(), QString());
        ben_->kill();
        expectOnlyItsOwn(*ben_, "Benjamin");

        ann_->order({"remove", "Benjamin"});
        QCOMPARE(ann_->finish(), QString());
        QVERIFY(ann_->quit());
        expectOnlyItsOwn(*ann_, "Ann");
        QCOMPARE(recordsIn(dir()).size(), recordsCsv(DataFolder(dir()), allRules(), "Ann")->count('\n') - 1);
    }

    void aRestoreLeavesTheOthersPlayAlone() {
        const QString backup = folder_->filePath("backup");
        orderBoth({"journey", "1"});
        QCOMPARE(finishBoth(), QString());
        OtherWindow cy(dir(), "Cy", 0);
        cy.order({area::child, "12", "slide"});
        QVERIFY(cy.finish().isEmpty() && cy.quit());

        ben_->order({area::games, "100", "mines"});
        QVERIFY(ben_->waitFor(area::games, static_cast<int>(std::ssize(ben_->frames()))));
        ann_->order({"back up", backup});
        ann_->order({"remove", "Cy"});
        ann_->order({area::games, "5", "mines"});
        ann_->order({"restore", backup});
        QCOMPARE(ann_->finish(), QString());
        orderBoth({area::games, "10", "mines"});
        QCOMPARE(finishBoth(), QString());
        QVERIFY(ann_->quit() && ben_->quit());

        expectOnlyItsOwn(*ann_, "Ann");
        expectOnlyItsOwn(*ben_, "Ben");
        OpenStore home(dir());
        QCOMPARE(home.store.value("SELECT DISTINCT name FROM stickers JOIN players ON id = player_id"), "Cy");
    }
};

TEST_CLASS(TwoWindowsTest)

} // namespace two_windows_test

#include "two_windows_test.moc"
