#include "tests/stress/monkey.h"
#include "tests/stress/whereabouts.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/platform_remarks.h"
#include "tests/support/private_home.h"
#include "tests/support/stored_games.h"

namespace monkey_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomUseBreaksNoRule() {
        dropPlatformRemarks();
        const PrivateHome home;
        constexpr int shortRun = 15'000;
        const int events = qEnvironmentVariable("PUZZLEBOX_EVENTS", QString::number(shortRun)).toInt();
        Random seeds(testSeed());
        std::map<QString, int> counts;
        QString fault;
        // An empty folder, and then the two that the first release left.
        for (const QString fixture : {"", "v1", "v1/family"}) {
            const QTemporaryDir folder(home.filePath("monkey"));
            if (!fixture.isEmpty())
                copyFixture(fixture, folder.filePath("data"));
            if (fault.isEmpty())
                fault = runMonkey(folder.path(), seeds.next(), events / 3, counts);
        }
        for (const auto& [what, count] : counts)
            qInfo("%8d %s", count, qPrintable(what));
        QCOMPARE(fault, QString());

        QStringList wanted{"events with a migrated folder"};
        for (const Rulebook* rules : allRules())
            for (const char* what : {": moves", ": undos and redos", ": wins"})
                wanted << rules->key() + what;
        if (events >= 2 * shortRun) {
            for (const char* part : {area::child, area::editor, area::drills, area::imports, area::progress,
                                     area::reviews, area::players, area::backups})
                wanted << QString("events in ") + part;
            wanted += {"changes of player", "players added", "players removed", "stickers earned",
                       "stickers placed",   "edits",         "drills answered", "replays imported",
                       "backups",           "restores",      "sounds"};
        }
        wanted.removeIf([&](const QString& what) { return counts[what] > 0; });
        QVERIFY2(wanted.isEmpty(), qPrintable("There were no " + wanted.join(", no ")));
    }
};

TEST_CLASS(MonkeyTest)

} // namespace monkey_test

#include "monkey_test.moc"
