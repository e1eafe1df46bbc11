#include "tests/stress/monkey.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"
#include "tests/support/platform_remarks.h"
#include "tests/support/private_home.h"

namespace monkey_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomUseBreaksNoRule() {
        dropPlatformRemarks();
        const PrivateHome home;
        const int events = qEnvironmentVariable("PUZZLEBOX_EVENTS", "15000").toInt();
        auto [sent, fault, counts] = runMonkey(home.path(), testSeed(), events);

        for (const auto& [what, count] : counts)
            qInfo("%8d %s", count, qPrintable(what));
        qInfo("%8d events", sent);
        QCOMPARE(fault, QString());
        for (const Rulebook* rules : allRules())
            for (const char* what : {": moves", ": undos and redos", ": wins"})
                QVERIFY2(counts[rules->key() + what] > 0, qPrintable(rules->key() + what));
    }
};

TEST_CLASS(MonkeyTest)

} // namespace monkey_test

#include "monkey_test.moc"
