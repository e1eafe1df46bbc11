#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/result.h"

#include <QObject>
#include <future>
#include <memory>

namespace puzzlebox {

/// Runs the latest request on the program's pool of threads. An earlier one is told to stop, and nobody waits
/// for it: not the next request, and not the destructor.
class Worker : public QObject {
    Q_OBJECT

public:
    /// `name` is a literal that says what its jobs make.
    explicit Worker(const char* name = "", QObject* parent = nullptr);
    ~Worker() override;

    /// Calls `work(job)` elsewhere, then `done(its answer)` here. `work` must own all that it uses.
    /// If it throws, `done` is given the error where the answer is a Result, and `JobErrors` is otherwise.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        using Answer = std::invoke_result_t<Work&, const Job&>;
        start(
            [work = std::move(work)](const Job& job) mutable { return std::make_shared<Answer>(work(job)); },
            [done = std::move(done)](const Result<std::shared_ptr<void>>& answer) {
                if (answer)
                    done(std::move(*static_cast<Answer*>(answer->get())));
                else if constexpr (isResult<Answer>)
                    done(Answer(answer.error()));
                else
                    report(answer.error());
            });
    }

    /// Delivers now if the work ends in time, so that quick work needs no waiting state on screen.
    void waitBriefly(std::chrono::milliseconds patience);
    /// Delivers when the work ends, however long that takes.
    void wait();
    void cancel();
    bool isBusy() const { return answer_.valid(); }

    /// Returns once no job runs, stale ones included. The application calls it as it ends.
    static void waitForAll();

    /// Called on a job's thread as the job begins and as it ends. Tests hold a job there, to interrupt it.
    using Watcher = void (*)(const char* name, bool begins);
    static void setWatcher(Watcher watcher);

signals:
    void progressed(double share);
    // Sent from the job's thread. They carry only numbers, so nothing of ours crosses in Qt's queue,
    // whose locks the thread sanitizer cannot see.
    void jobReported(int id, double share, QPrivateSignal);
    void jobEnded(int id, QPrivateSignal);

private:
    using AnyAnswer = Result<std::shared_ptr<void>>;
    struct Queue;

    template <typename Answer>
    static constexpr bool isResult = requires(Answer answer) { Answer(answer.error()); };

    static void report(const Error& error);
    void start(std::function<std::shared_ptr<void>(const Job&)> work,
               std::function<void(const AnyAnswer&)> done);

    const char* name_;
    std::shared_ptr<Queue> queue_;
    int id_ = 0;
    std::stop_source stop_;
    std::future<AnyAnswer> answer_;
    std::function<void(const AnyAnswer&)> done_;
};

/// Tells of the jobs that threw and had no Result to say so in.
class JobErrors : public QObject {
    Q_OBJECT

public:
    static JobErrors& instance();

signals:
    void raised(const QString& message);
};

} // namespace puzzlebox
