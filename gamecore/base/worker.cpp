#include "gamecore/base/worker.h"

#include <QLoggingCategory>

namespace puzzlebox {
namespace {

/// Off unless QT_LOGGING_RULES asks for it. A job's type is named after the function that started it.
void trace(const char* moment, const std::type_info& job) {
    static const QLoggingCategory jobs("puzzlebox.jobs", QtInfoMsg);
    qCDebug(jobs, "%s %s", moment, job.name());
}

} // namespace

Worker::Worker(QObject* parent) : QObject(parent) {
    const auto tell = [this](int id, double share) {
        if (id == wanted_)
            emit progressed(share);
    };
    connect(this, &Worker::jobReported, this, tell, Qt::QueuedConnection);
    connect(this, &Worker::jobEnded, this, &Worker::collect, Qt::QueuedConnection);
}

Worker::~Worker() {
    cancel();
    tasks_.clear();
}

void Worker::start(std::function<Delivery(const Job&)> work) {
    cancel();
    const int id = wanted_ = ++lastId_;
    const auto report = [this, id, lastPercent = -1](double share) mutable {
        const int percent = static_cast<int>(share * 100);
        if (std::exchange(lastPercent, percent) != percent)
            emit jobReported(id, share, QPrivateSignal());
    };
    Task& task = tasks_[id];
    task.answer = std::async(std::launch::async,
                             [this, id, work = std::move(work), job = Job{task.stop.get_token(), report}] {
                                 trace("begins", work.target_type());
                                 Delivery delivery = work(job);
                                 trace("ends", work.target_type());
                                 emit jobEnded(id, QPrivateSignal());
                                 return delivery;
                             });
}

void Worker::waitBriefly(std::chrono::milliseconds patience) {
    if (isBusy() && tasks_.at(wanted_).answer.wait_for(patience) == std::future_status::ready)
        collect(wanted_);
}

void Worker::cancel() {
    if (isBusy())
        tasks_.at(std::exchange(wanted_, 0)).stop.request_stop();
}

void Worker::collect(int id) {
    auto task = tasks_.extract(id);
    if (task.empty() || id != wanted_)
        return;
    wanted_ = 0;
    task.mapped().answer.get()();
}

} // namespace puzzlebox
