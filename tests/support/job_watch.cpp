#include "tests/support/job_watch.h"

#include "gamecore/base/worker.h"

#include <QTest>
#include <thread>

namespace puzzlebox::testing {

JobWatch::JobWatch(const char* worker, int earlier) : worker_(worker), earlier_(earlier) {
    current = this;
    Worker::setWatcher([](const char* name, bool begins) { current->follow(name, begins); });
}

JobWatch::~JobWatch() {
    letBegin();
    letEnd();
    Worker::waitForAll();
    Worker::setWatcher(nullptr);
}

bool JobWatch::waitForJob() const {
    return QTest::qWaitFor([this] { return isInFlight(); }, patienceMs);
}

bool JobWatch::waitForEnd() const {
    return QTest::qWaitFor([this] { return !isInFlight(); }, patienceMs);
}

void JobWatch::follow(const char* worker, bool begins) {
    if (qstrcmp(worker, worker_) != 0)
        return;
    if (earlier_.load(relaxed) > 0) {
        earlier_.fetch_sub(begins ? 0 : 1, relaxed);
        return;
    }
    working_.fetch_add(begins ? 1 : -1, relaxed);
    inFlight_.fetch_add(begins ? 1 : 0, relaxed);
    while (!(begins ? mayBegin_ : mayEnd_).load(relaxed))
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    inFlight_.fetch_sub(begins ? 0 : 1, relaxed);
}

} // namespace puzzlebox::testing
