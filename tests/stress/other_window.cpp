#include "tests/stress/other_window.h"

#include "tests/stress/puppet.h"

#include <QJsonDocument>
#include <QTest>

namespace puzzlebox::testing {
namespace {

QByteArray jsonOf(const QStringList& words) {
    return QJsonDocument::fromVariant(words).toJson(QJsonDocument::Compact);
}

} // namespace

OtherWindow::OtherWindow(const QString& dataDir, const QString& player, int seed) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(puppetVariable, jsonOf({dataDir, player, QString::number(seed)}));
    environment.insert("PUZZLEBOX_SEED", QString::number(seed));
    environment.insert("QT_LOGGING_RULES",
                       "default=false"); // Fatal errors and the sanitizers are still heard.
    process_.setProcessEnvironment(environment);
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    const QString testClass = QString(QTest::testObject()->metaObject()->className()).section("::", -1);
    process_.start(QCoreApplication::applicationFilePath(),
                   {testClass, "-silent", "-o", QProcess::nullDevice() + ",txt"});
    process_.waitForStarted();
}

void OtherWindow::order(const QStringList& words) {
    ++ordersOpen_;
    process_.write(jsonOf(words) + '\n');
    process_.waitForBytesWritten();
}

bool OtherWindow::readLine() {
    while (!process_.canReadLine())
        if (!process_.waitForReadyRead(120'000))
            return false;
    const QByteArray line = process_.readLine().trimmed();
    if (line.startsWith('=')) {
        --ordersOpen_;
        refusals_ += line.mid(1);
    } else {
        frames_.push_back(Frame::fromLine(line));
    }
    return true;
}

QString OtherWindow::finish() {
    while (ordersOpen_ > 0)
        if (!readLine())
            return "The window is gone, or hangs.";
    return std::exchange(refusals_, {});
}

bool OtherWindow::waitFor(const QString& area, int lines) {
    while (std::ranges::count(frames_, area, &Frame::area) < lines)
        if (ordersOpen_ == 0 || !readLine())
            return false;
    return true;
}

void OtherWindow::kill() {
    process_.kill();
    process_.waitForFinished();
    while (readLine()) {
    }
}

bool OtherWindow::quit() {
    process_.closeWriteChannel();
    while (readLine()) {
    }
    process_.waitForFinished();
    return process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit &&
           process_.exitCode() == 0;
}

} // namespace puzzlebox::testing
