#include "tests/bench/measure.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <QtEndian>
#include <map>

// Times from launch until a program's pixels are on the screen, the same way for each program: by watching
// the frame buffer of an Xvfb of its own.
using namespace puzzlebox::bench;

namespace {

constexpr int screenWidth = 1280;

/// Whether a row that crosses every program's window has more than a plain ground in it.
bool isPainted(const uchar* screenFile) {
    constexpr int row = 110;
    constexpr int colourEntry = 12;
    // An XWD file is a header, a colour table and the pixels.
    const uchar* pixels = screenFile + qFromBigEndian<quint32>(screenFile) +
                          colourEntry * qFromBigEndian<quint32>(screenFile + 76);
    int edges = 0;
    for (int y = row; y < row + 100; y += 20) {
        const volatile auto* line = reinterpret_cast<const quint32*>(pixels) + y * screenWidth;
        for (int x = 1; x < screenWidth; ++x)
            edges += line[x] != line[x - 1] ? 1 : 0;
    }
    return edges > 20;
}

struct Launch {
    double ms = 0;
    double megabytes = 0;
};

Launch launch(const QStringList& command, const uchar* screenFile) {
    QProcess program;
    Launch result;
    result.ms = millisecondsOf([&] {
        program.start(command.front(), command.mid(1));
        for (const QDeadlineTimer limit(10'000); !isPainted(screenFile) && !limit.hasExpired();)
            QThread::usleep(300);
    });
    QThread::msleep(400);
    QFile status(QStringLiteral("/proc/%1/status").arg(program.processId()));
    if (status.open(QIODevice::ReadOnly))
        result.megabytes =
            QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
    program.kill();
    program.waitForFinished();
    QThread::msleep(150);
    return result;
}

/// The floor: a window with nothing in it but enough text to be seen.
int showEmptyWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    QLabel label(QString("Puzzlebox Puzzlebox Puzzlebox\n").repeated(20));
    label.setAlignment(Qt::AlignTop);
    label.resize(1100, 720);
    label.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 1)
        return showEmptyWindow(argc, argv);
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    QProcess server;
    server.start("Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0",
                          QStringLiteral("%1x800x24").arg(screenWidth), "-fbdir", folder.path()});
    QFile screen(folder.filePath("Xvfb_screen0"));
    if (!server.waitForReadyRead() || !screen.open(QIODevice::ReadOnly)) {
        std::puts("Timing a launch needs Xvfb.");
        return 0;
    }
    qputenv("DISPLAY", ':' + server.readLine().trimmed());
    qunsetenv("QT_QPA_PLATFORM");
    const uchar* pixels = screen.map(0, screen.size());

    const QStringList app{QCoreApplication::applicationDirPath() + "/../../puzzlebox", "--data-dir",
                          folder.filePath("data")};
    std::map<std::string, QStringList> programs{
        {"empty Qt window", {QCoreApplication::applicationFilePath(), "empty"}},
        {"Puzzlebox", app},
        {"Puzzlebox, on Minesweeper",
         {app.front(), "--data-dir", folder.filePath("mines"), "--game", "mines"}}};
    if (const QString peer = QStandardPaths::findExecutable("sgt-mines", {"/usr/games"}); !peer.isEmpty())
        programs["sgt-mines"] = QStringList{peer};
    std::map<std::string, std::vector<double>> times;
    for (int run = 0; run < 11; ++run)
        for (const auto& [name, command] : programs)
            times[name].push_back(launch(command, pixels).ms);
    const auto median = [&](const std::string& name) { return percentile(times[name], 50); };
    for (const auto& [name, command] : programs)
        report("launch to painted: " + name, median(name), "ms");
    if (programs.contains("sgt-mines"))
        for (const std::string name : {"Puzzlebox", "Puzzlebox, on Minesweeper"})
            reportAtMost("against sgt-mines: " + name, median(name) / median("sgt-mines"), "times", 1);

    std::vector<double> firsts;
    for (const char* name : {"a", "b", "c", "d", "e"})
        firsts.push_back(launch({app.front(), "--data-dir", folder.filePath(name)}, pixels).ms);
    report("launch to painted: the first, which makes a store and a scene", percentile(firsts, 50), "ms");

    report("peak memory: empty Qt window", launch(programs["empty Qt window"], pixels).megabytes, "MB");
    for (const auto& [game, level] :
         {std::pair("maze", "expert"), std::pair("mines", "expert"), std::pair("slide", "hard")})
        reportAtMost(std::string("peak memory: ") + game + ' ' + level,
                     launch(app + QStringList{"--game", game, "--level", level}, pixels).megabytes, "MB", 60);
    server.terminate();
    server.waitForFinished();
}
