#include "tests/stress/monkey.h"
#include "tests/support/core/test_class.h"
#include "tests/support/private_home.h"

namespace monkey_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

int numberIn(const char* variable, int otherwise) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

QtMessageHandler usualHandler = nullptr;

/// The offscreen platform remarks on each thing that it cannot do, such as raising a window.
void dropPlatformRemarks(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.startsWith("This plugin does not support"))
        usualHandler(type, context, message);
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomUseBreaksNoRule() {
        usualHandler = qInstallMessageHandler(dropPlatformRemarks);
        const PrivateHome home;
        Monkey monkey(home.path(), testSeed());
        monkey.run(numberIn("PUZZLEBOX_EVENTS", 15'000));

        std::map<QString, int> counts = monkey.referee().counts();
        for (const auto& [what, count] : counts)
            qInfo("%8d %s", count, qPrintable(what));
        qInfo("%8d events", monkey.sent());
        QCOMPARE(monkey.referee().fault(), QString());
        for (const Rulebook* rules : rulebooks())
            for (const char* what : {": moves", ": undos and redos", ": wins"})
                QVERIFY2(counts[rules->key() + what] > 0, qPrintable(rules->key() + what));
    }
};

TEST_CLASS(MonkeyTest)

} // namespace monkey_test

#include "monkey_test.moc"
