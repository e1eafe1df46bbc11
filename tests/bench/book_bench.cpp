#include "tests/bench/measure.h"
#include "widgets/paint/book/printout.h"
#include "widgets/paint/maze/paper/maze_press.h"
#include "widgets/paint/mines/mines_press.h"
#include "widgets/paint/slide/slide_press.h"
#include "widgets/parts/appearance.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace puzzlebox;

namespace {

struct Figures {
    double seconds;
    double megabytes;
};

/// From the order to the file on disk, with answers.
Figures measure(const book::Press& press, int count, book::Levels levels, int runs) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.pdf");
    book::Order order{.parts = {{&press}}, .name = "Mia", .levels = levels, .count = count};
    const double ms = bench::medianMilliseconds(runs, [&] {
        ++order.seed;
        const auto made = std::make_shared<const book::Book>(*book::makeBook(order));
        if (const Failure failure = book::savePdf(*book::printoutOf(made), path))
            qFatal("%s", qPrintable(failure->message));
    });
    return {ms / 1000, static_cast<double>(QFileInfo(path).size()) / 1e6};
}

void reportMazes(const std::string& what, int count, book::Levels levels, int runs) {
    const Figures figures = measure(maze::press(), count, levels, runs);
    bench::reportAtMost(what + ": time", figures.seconds, "s", count / 100.0);
    bench::reportAtMost(what + ": size", figures.megabytes, "MB", count / 50.0);
}

/// Only where the system tells.
void reportPeakMemory() {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return;
    const auto peak = QRegularExpression(R"(VmHWM:\s*(\d+))").match(QString::fromLatin1(status.readAll()));
    if (peak.hasMatch())
        bench::reportAtMost("Most memory in use so far", peak.captured(1).toDouble() * 1024 / 1e6, "MB", 200);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    useAppFont();
    const book::Levels usual = book::levelsForAge({});
    reportMazes("100 mazes, First to Hard", 100, usual, 5);
    reportMazes("100 mazes, First to Expert", 100, {0, 4}, 5);
    reportMazes("100 mazes, all Expert", 100, {4, 4}, 3);
    reportMazes("1,000 mazes, First to Hard", 1000, usual, 1);
    reportMazes("1,000 mazes, First to Expert", 1000, {0, 4}, 1);
    reportPeakMemory();
    for (const auto& [what, press] : {std::pair("100 pencil puzzles", &mines::press()),
                                      std::pair("100 sliding puzzles", &slide::press())}) {
        const Figures figures = measure(*press, 100, {0, 4}, 1);
        bench::report(what + std::string(": time"), figures.seconds, "s");
        bench::report(what + std::string(": size"), figures.megabytes, "MB");
    }
}
