#pragma once

#include "gamecore/base/job.h"

#include <QObject>
#include <chrono>
#include <future>
#include <map>
#include <memory>

namespace puzzlebox {

/// Runs the latest request on another thread, and drops the answer to any earlier one.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);
    /// Stops and waits for all work.
    ~Worker() override;

    /// Calls `work(job)` elsewhere, then `done(its result)` here. `work` must own all that it uses.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](const Job& job) mutable -> Delivery {
            auto answer = std::make_shared<decltype(work(job))>(work(job));
            return [answer, done = std::move(done)] { done(std::move(*answer)); };
        });
    }

    /// Delivers now if the work ends in time, so that quick work needs no waiting state on screen.
    void waitBriefly(std::chrono::milliseconds patience);
    void cancel();
    bool isBusy() const { return wanted_ != 0; }

signals:
    void progressed(double share);
    // Sent from the job's thread. They carry only numbers, so nothing of ours crosses in Qt's queue,
    // whose locks the thread sanitizer cannot see.
    void jobReported(int id, double share, QPrivateSignal);
    void jobEnded(int id, QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    struct Task {
        std::stop_source stop;
        std::future<Delivery> answer;
    };

    void start(std::function<Delivery(const Job&)> work);
    void collect(int id);

    std::map<int, Task> tasks_;
    int lastId_ = 0;
    int wanted_ = 0;
};

} // namespace puzzlebox
