#include "tests/bench/measure.h"
#include "tests/bench/memory.h"
#include "tests/support/autoplayer.h"
#include "tests/support/open_window.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

// Plays the three games in turn, and weighs the program at the same point of every round.
// An argument gives the minutes to play for, at a person's pace. Without one, it plays 24 rounds flat out.
using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::testing;

namespace {

void wait(int ms) {
    QEventLoop loop;
    QTimer::singleShot(ms, &loop, &QEventLoop::quit);
    loop.exec();
}

class Sitting {
public:
    explicit Sitting(int paceMs) : paceMs_(paceMs), app_(folder_.path()) {}

    void playRound() {
        for (const GameModule* module : catalog()) {
            app_.window.workspace().showGame(*module);
            const std::vector<Level> levels = module->rules().levels();
            start(levels[random_.below(std::min(4, static_cast<int>(levels.size())))].recipe);
            playToTheEnd();
            lookBack();
            start(module->openingRecipe());
        }
        // Tiles are cut, and closed pages deleted, a little later.
        wait(300);
    }

    int moves = 0;
    int wins = 0;

private:
    void start(const Recipe& recipe) {
        app_.page().start(recipe);
        do
            think(3);
        while (app_.session().history().hasStarted());
    }

    void think(int beats) { wait(beats * (paceMs_ / 2 + random_.below(paceMs_ + 1))); }

    void playToTheEnd() {
        for (int turn = 0; turn < 1000 && player_.play(app_.board()); ++turn) {
            think(1);
            if (const int whim = random_.below(40); whim == 0)
                app_.press(Qt::Key_H);
            else if (whim == 1)
                app_.press(Qt::Key_Z, Qt::ControlModifier);
        }
        moves +=
            static_cast<int>(std::ranges::count_if(app_.session().history().events(), &Event::changesBoard));
        wins += app_.session().game().status() == Status::Won ? 1 : 0;
        think(5);
    }

    void lookBack() {
        Workspace& workspace = app_.window.workspace();
        workspace.watch(app_.page().session().snapshot());
        think(8);
        workspace.showProgress();
        think(4);
        workspace.showGame(app_.page().module());
    }

    int paceMs_;
    QTemporaryDir folder_;
    OpenWindow app_;
    Random random_{1};
    Autoplayer player_{1};
};

/// The first quarter fills the caches of fonts, art and tables, so the second is compared with the last.
void reportGrowth(const std::string& what, const std::vector<double>& samples, double target) {
    const auto medianOfQuarter = [&](int quarter) {
        const auto count = std::ssize(samples);
        return percentile(
            {samples.begin() + quarter * count / 4, samples.begin() + (quarter + 1) * count / 4}, 50);
    };
    for (int quarter = 0; quarter < 4; ++quarter)
        report(what + ", quarter " + std::to_string(quarter + 1), medianOfQuarter(quarter), "MB");
    reportAtMost(what + ", growth from quarter 2 to 4", medianOfQuarter(3) - medianOfQuarter(1), "MB",
                 target);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int minutes = argc > 1 ? QByteArray(argv[1]).toInt() : 0;
    Sitting sitting(minutes > 0 ? 250 : 0);
    std::vector<double> heap;
    std::vector<double> resident;
    QElapsedTimer clock;
    for (clock.start(); heap.size() < (minutes > 0 ? 4 : 24) || clock.elapsed() < minutes * 60'000;) {
        sitting.playRound();
        heap.push_back(heapMegabytes());
        resident.push_back(residentMegabytes());
        if (minutes > 0)
            std::fprintf(stderr, "minute %lld: heap %.2f MB, resident %.1f MB\n", clock.elapsed() / 60'000,
                         heap.back(), resident.back());
    }
    report("time played", static_cast<double>(clock.elapsed()) / 60'000, "min");
    report("moves", sitting.moves, "");
    report("games won of " + std::to_string(heap.size() * catalog().size()), sitting.wins, "");
    reportGrowth("heap in use", heap, 0.5);
    reportGrowth("resident memory", resident, 2);
}
