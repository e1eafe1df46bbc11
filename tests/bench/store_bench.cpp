#include "app/players/records.h"
#include "tests/bench/many_games.h"
#include "tests/bench/measure.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/open_window.h"

#include <QTemporaryDir>
#include <QTreeView>

using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::testing;

namespace {

void measureMoves() {
    const QTemporaryDir folder;
    OpenStore home(folder.path());
    Session session(*begin(slide::rules(), {{}, {6, 6}}, 1));
    Recorder recorder(home.player, "slide", session);
    Random random(1);
    const auto timeMoves = [&](const std::string& which) {
        std::vector<double> times;
        while (times.size() < 1000) {
            const size_t before = session.history().events().size();
            const double time = millisecondsOf([&] { session.play({0, random.below(36)}); });
            if (session.history().events().size() != before)
                times.push_back(time);
        }
        report("storing moves " + which + ", median", percentile(times, 50), "ms");
        reportAtMost("storing moves " + which + ", 99th percentile", percentile(times, 99), "ms", 4);
    };
    timeMoves("1 to 1,000");
    // In bulk: no player makes 100,000 commits between two syncs, which would only time a swollen log.
    while (session.history().events().size() < 100'000) {
        std::vector<Move> moves(std::min<size_t>(30'000, 100'000 - session.history().events().size()));
        std::ranges::generate(moves, [&] { return Move{0, random.below(36)}; });
        session.play(moves);
    }
    timeMoves("100,001 to 101,000");
    report("undoing move 101,000", medianMilliseconds(101, [&] { session.undo(); }), "ms");
    report("loading that game", medianMilliseconds(3, [&] { (void)home.load(recorder.entry().id); }), "ms");
}

double startUp(const QString& dataDir) {
    std::optional<OpenWindow> app;
    return millisecondsOf([&] {
        app.emplace(dataDir);
        QCoreApplication::sendPostedEvents();
    });
}

void measureLargeStore() {
    const QTemporaryDir empty;
    const QTemporaryDir large;
    startUp(empty.path());
    startUp(large.path());
    addGames(large.path(), 100'000);
    std::array<std::vector<double>, 4> times;
    for (int run = 0; run < 11; ++run) {
        times[0].push_back(startUp(empty.path()));
        times[1].push_back(startUp(large.path()));
        const OpenWindow app(large.path());
        times[2].push_back(millisecondsOf([&] {
            app.window.workspace().showProgress();
            QCoreApplication::processEvents();
        }));
        times[3].push_back(
            millisecondsOf([&] { app.window.findChild<QTreeView*>()->sortByColumn(2, Qt::AscendingOrder); }));
    }
    report("opening the store and the window, no games", percentile(times[0], 50), "ms");
    report("opening the store and the window, 100,000 games", percentile(times[1], 50), "ms");
    reportAtMost("opening the records, 100,000 games", percentile(times[2], 50), "ms", 100);
    report("sorting them by time", percentile(times[3], 50), "ms");
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    measureMoves();
    measureLargeStore();
}
