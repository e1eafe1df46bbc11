#include "app/book/printout.h"
#include "app/games/maze/maze_pages.h"
#include "app/games/mines/mines_pages.h"
#include "app/games/slide/slide_pages.h"
#include "tests/bench/measure.h"
#include "widgets/controls/appearance.h"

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
Figures measure(const book::PageMaker& pageMaker, int count, book::Levels levels, int runs) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.pdf");
    book::BookSpec spec{.parts = {{&pageMaker}}, .name = "Mia", .levels = levels, .count = count};
    const double ms = bench::medianMilliseconds(runs, [&] {
        ++spec.seed;
        const auto made = std::make_shared<const book::Book>(*book::makeBook(spec));
        if (const auto done = book::savePdf(*book::printoutOf(made), path); !done)
            qFatal("%s", qPrintable(done.error().message));
    });
    return {ms / 1000, static_cast<double>(QFileInfo(path).size()) / 1e6};
}

void reportMazes(const std::string& what, int count, book::Levels levels, int runs) {
    const Figures figures = measure(maze::pageMaker(), count, levels, runs);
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
    for (const auto& [what, pageMaker] : {std::pair("100 pencil puzzles", &mines::pageMaker()),
                                          std::pair("100 sliding puzzles", &slide::pageMaker())}) {
        const Figures figures = measure(*pageMaker, 100, {0, 4}, 1);
        bench::report(what + std::string(": time"), figures.seconds, "s");
        bench::report(what + std::string(": size"), figures.megabytes, "MB");
    }
}
