#include "gamecore/maze/maze_rules.h"
#include "tests/bench/measure.h"
#include "tests/bench/memory.h"
#include "tests/support/job_watch.h"
#include "tests/support/long_jobs.h"
#include "tests/support/open_window.h"
#include "tests/support/platform_remarks.h"
#include "tests/support/private_home.h"

#include <thread>

// Quits, and switches games, early and late in every long job, each at its largest.
// An argument is part of a job's title.
using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::testing;

namespace {

using Leaving = void (*)(std::optional<OpenWindow>&);

void quit(std::optional<OpenWindow>& app) {
    app->window.close();
    app.reset();
    Worker::waitForAll();
}

void switchGame(std::optional<OpenWindow>& app) {
    switchToNextGame(*app);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Nothing if the job is over by then.
std::optional<double> millisecondsToLeave(const LongJob& job, Leaving leave, int afterMs) {
    const QTemporaryDir folder;
    JobWatch watch(job.worker, job.earlier);
    std::optional<OpenWindow> app(folder.path());
    job.start(*app, 100);
    if (!watch.waitForJob())
        qFatal("%s did not begin.", job.title);
    watch.letBegin();
    std::this_thread::sleep_for(std::chrono::milliseconds(afterMs));
    const bool wasWorking = watch.isWorking();
    watch.letEnd();
    const double time = millisecondsOf([&] { leave(app); });
    return wasWorking || afterMs == 0 ? std::optional(time) : std::nullopt;
}

double slowestLeaving(const LongJob& job, Leaving leave) {
    double slowest = 0;
    for (const int afterMs : {0, 20, 200}) {
        const auto time = millisecondsToLeave(job, leave, afterMs);
        if (!time)
            break;
        slowest = std::max(slowest, *time);
    }
    return slowest;
}

/// A key repeats 25 times a second, and each time asks for a maze that takes longer than that to make.
void holdNewGame() {
    const QTemporaryDir folder;
    std::optional<OpenWindow> app(std::in_place, folder.path(),
                                  *begin(maze::rules(), {{}, {1000, 1000}, {{"algorithm", "kruskal"}}}));
    double most = 0;
    for (const QDeadlineTimer held(8000); !held.hasExpired(); QTest::qWait(1)) {
        app->press(Qt::Key_F2);
        most = std::max(most, residentMegabytes());
    }
    reportAtMost("memory with New Game held for 8 s on the largest maze", most, "MB", 150);
    reportAtMost("quitting after that", millisecondsOf([&] { quit(app); }), "ms", 500);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const PrivateHome home;
    const QApplication application(argc, argv);
    dropPlatformRemarks();
    holdNewGame(); // First, while the process is small.
    for (const LongJob& job : longJobs) {
        if (argc > 1 && !QByteArray(job.title).contains(argv[1]))
            continue;
        reportAtMost(std::string("quitting during ") + job.title, slowestLeaving(job, quit), "ms", 500);
        reportAtMost(std::string("switching during ") + job.title, slowestLeaving(job, switchGame), "ms",
                     500);
    }
}
