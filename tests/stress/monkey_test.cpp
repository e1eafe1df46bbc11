#include "tests/stress/monkey.h"
#include "tests/support/private_home.h"

#include <atomic>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

int numberIn(const char* variable, int otherwise) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

int monkeySeed() {
    return numberIn("PUZZLEBOX_SEED", 1);
}

QtMessageHandler usualHandler = nullptr;

/// The offscreen platform remarks on each thing that it cannot do, such as raising a window.
void dropPlatformRemarks(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.startsWith("This plugin does not support"))
        usualHandler(type, context, message);
}

} // namespace

/// The linker takes this instead of gamecore's, so that the boards follow from the seed too.
std::uint64_t puzzlebox::freshSeed() {
    static std::atomic<std::uint64_t> next = Random(monkeySeed()).next();
    return Random(next++).next();
}

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomUseBreaksNoRule() {
        usualHandler = qInstallMessageHandler(dropPlatformRemarks);
        const PrivateHome home;
        Monkey monkey(home.path(), monkeySeed());
        monkey.run(numberIn("PUZZLEBOX_EVENTS", 15'000));

        std::map<QString, int> counts = monkey.referee().counts();
        for (const auto& [what, count] : counts)
            qInfo("%8d %s", count, qPrintable(what));
        qInfo("%8d events from seed %d", monkey.sent(), monkeySeed());
        QCOMPARE(monkey.referee().fault(), QString());
        for (const Rulebook* rules : rulebooks())
            for (const char* what : {": moves", ": undos and redos", ": wins"})
                QVERIFY2(counts[rules->key() + what] > 0, qPrintable(rules->key() + what));
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
