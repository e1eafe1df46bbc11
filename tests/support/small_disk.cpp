#include "tests/support/small_disk.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace puzzlebox::testing {
namespace {

constexpr const char* diskVariable = "PUZZLEBOX_TEST_DISK";

void rerunOnSmallDisk(const char* testClass) {
    const QTemporaryDir folder;
    const QStringList mounted{"-rm", "sh", "-c", R"(mount -t tmpfs -o size=1m tmpfs "$0" && exec "$@")",
                              folder.path()};
    if (QProcess::execute("unshare", mounted + QStringList{"true"}) != 0)
        QSKIP("This system does not let a test mount a small disk of its own.");
    const QStringList test{"env", diskVariable + ('=' + folder.path()),
                           QCoreApplication::applicationFilePath(), testClass, QTest::currentTestFunction()};
    QCOMPARE(QProcess::execute("unshare", mounted + test), 0);
}

} // namespace

bool SmallDisk::rerunsOnOne(const char* testClass) {
    if (path().isEmpty())
        rerunOnSmallDisk(testClass);
    return path().isEmpty();
}

QString SmallDisk::path() {
    return qEnvironmentVariable(diskVariable);
}

void SmallDisk::fill(qint64 leaving) {
    QFile filler(path() + "/filler");
    QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    while (filler.write(QByteArray(512, 'x')) == 512) {
    }
    QVERIFY(filler.resize(filler.size() - leaving));
}

void SmallDisk::free() {
    QVERIFY(QFile::remove(path() + "/filler"));
}

void SmallDisk::makeReadOnly() {
    QCOMPARE(QProcess::execute("mount", {"-o", "remount,bind,ro", path()}), 0);
}

} // namespace puzzlebox::testing
