#include "gamecore/base/worker.h"

#include <QCoreApplication>
#include <QPointer>
#include <QScopeGuard>
#include <QThreadPool>
#include <atomic>
#include <mutex>
#include <utility>

namespace puzzlebox {
namespace {

// The latest request, and one stale job that has yet to notice.
constexpr int mostRunningJobs = 2;

std::atomic<Worker::Watcher> jobWatcher = nullptr;

void tellWatcher(const char* name, bool begins) {
    if (const Worker::Watcher watcher = jobWatcher.load(std::memory_order_relaxed))
        watcher(name, begins);
}

/// The pool's own locks are ones that the thread sanitizer cannot see, so jobs come and go through this too.
std::mutex poolDoor;

void passDoor() {
    const std::scoped_lock door(poolDoor);
}

/// Not Qt's own pool, which Qt needs free to scale pictures. It is wide enough that no worker waits for
/// another.
QThreadPool& threadPool() {
    static QPointer<QThreadPool> pool;
    if (pool == nullptr) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(64);
        // Jobs paint text, so they must end before the application's fonts do.
        qAddPostRoutine(Worker::waitForAll);
    }
    return *pool;
}

} // namespace

/// What a worker shares with its threads, which may outlive it.
struct Worker::Queue {
    std::mutex mutex;
    Worker* worker = nullptr;
    std::packaged_task<AnyAnswer()> next; ///< A later request takes its place.
    int nextId = 0;
    int threads = 0;

    void drain() {
        std::unique_lock lock(mutex);
        while (next.valid()) {
            const int id = nextId;
            auto task = std::move(next);
            lock.unlock();
            std::exchange(task, {})();
            lock.lock();
            if (worker != nullptr)
                emit worker->jobEnded(id, QPrivateSignal());
        }
        --threads;
    }
};

Worker::Worker(const char* name, QObject* parent)
    : QObject(parent), name_(name), queue_(std::make_shared<Queue>()) {
    queue_->worker = this;
    const auto tell = [this](int id, double share) {
        if (id == id_ && isBusy())
            emit progressed(share);
    };
    const auto collect = [this](int id) {
        if (id == id_)
            wait();
    };
    connect(this, &Worker::jobReported, this, tell, Qt::QueuedConnection);
    connect(this, &Worker::jobEnded, this, collect, Qt::QueuedConnection);
}

Worker::~Worker() {
    cancel();
    const std::scoped_lock lock(queue_->mutex);
    queue_->worker = nullptr;
}

void Worker::start(std::function<std::shared_ptr<void>(const Job&)> work,
                   std::function<void(const AnyAnswer&)> done) {
    cancel();
    stop_ = {};
    done_ = std::move(done);
    // The queue is there whenever the task runs, since the thread that runs it holds the queue.
    const auto report = [queue = queue_.get(), id = ++id_, lastPercent = -1](double share) mutable {
        const int percent = static_cast<int>(share * 100);
        if (std::exchange(lastPercent, percent) == percent)
            return;
        const std::scoped_lock lock(queue->mutex);
        if (queue->worker != nullptr)
            emit queue->worker->jobReported(id, share, QPrivateSignal());
    };
    std::packaged_task<AnyAnswer()> task(
        [work = std::move(work), job = Job{stop_.get_token(), report}, name = name_]() mutable -> AnyAnswer {
            tellWatcher(name, true);
            const auto ending = qScopeGuard([name] { tellWatcher(name, false); });
            try {
                return std::exchange(work, {})(job);
            } catch (const std::bad_alloc&) {
                return Error{tr("There is not enough memory for that.")};
            } catch (const std::exception& error) {
                return Error{tr("Something went wrong: %1").arg(error.what())};
            }
        });
    answer_ = task.get_future();

    const std::scoped_lock lock(queue_->mutex);
    queue_->next = std::move(task);
    queue_->nextId = id_;
    if (queue_->threads < mostRunningJobs) {
        ++queue_->threads;
        const std::scoped_lock door(poolDoor);
        threadPool().start([queue = queue_] {
            passDoor();
            queue->drain();
            passDoor();
        });
    }
}

void Worker::waitBriefly(std::chrono::milliseconds patience) {
    if (isBusy() && answer_.wait_for(patience) == std::future_status::ready)
        wait();
}

void Worker::wait() {
    if (isBusy())
        std::exchange(done_, {})(answer_.get());
}

void Worker::cancel() {
    stop_.request_stop();
    answer_ = {};
    done_ = {};
    const std::scoped_lock lock(queue_->mutex);
    queue_->next = {};
}

void Worker::waitForAll() {
    threadPool().waitForDone();
    passDoor();
}

void Worker::setWatcher(Watcher watcher) {
    jobWatcher = watcher;
}

void Worker::report(const Error& error) {
    emit JobErrors::instance().raised(error.message);
}

JobErrors& JobErrors::instance() {
    static JobErrors errors;
    return errors;
}

} // namespace puzzlebox
