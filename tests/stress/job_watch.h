#pragma once

#include <QLoggingCategory>
#include <QTest>
#include <atomic>
#include <cxxabi.h>
#include <thread>

namespace puzzlebox::testing {

/// Follows the jobs that one function starts, through the workers' log, and holds each at both its ends.
/// Its atomics are relaxed, so that they order nothing and hide no race from the thread sanitizer.
class JobWatch {
public:
    /// `starter` is part of the function's name. No job may be running as a watch is made or destroyed.
    explicit JobWatch(const char* starter) : starter_(starter), usual_(qInstallMessageHandler(hear)) {
        current = this;
        QLoggingCategory::setFilterRules("puzzlebox.jobs.debug=true");
    }
    ~JobWatch() { qInstallMessageHandler(usual_); }
    Q_DISABLE_COPY_MOVE(JobWatch)

    bool waitForJob() const {
        return QTest::qWaitFor([this] { return isInFlight(); }, patienceMs);
    }
    bool waitForEnd() const {
        return QTest::qWaitFor([this] { return !isInFlight(); }, patienceMs);
    }

    void letBegin() { mayBegin_.store(true, relaxed); }
    void letEnd() { mayEnd_.store(true, relaxed); }

    /// Whether a job has begun and not yet handed in its answer.
    bool isInFlight() const { return inFlight_.load(relaxed) > 0; }
    bool isWorking() const { return working_.load(relaxed) > 0; }

private:
    static constexpr auto relaxed = std::memory_order_relaxed;
    static constexpr int patienceMs = 240'000;
    static inline JobWatch* current = nullptr;

    static void hear(QtMsgType type, const QMessageLogContext& context, const QString& message) {
        if (qstrcmp(context.category, "puzzlebox.jobs") == 0)
            current->follow(message.startsWith("begins"), message.section(' ', 1).toLatin1());
        else if (!message.startsWith("This plugin does not support"))
            current->usual_(type, context, message);
    }

    static void waitFor(const std::atomic<bool>& leave) {
        while (!leave.load(relaxed))
            std::this_thread::sleep_for(std::chrono::microseconds(500));
    }

    void follow(bool begins, const QByteArray& type) {
        const std::unique_ptr<char, void (*)(void*)> name(
            abi::__cxa_demangle(type.constData(), nullptr, nullptr, nullptr), std::free);
        if (name == nullptr || std::strstr(name.get(), starter_) == nullptr)
            return;
        working_.fetch_add(begins ? 1 : -1, relaxed);
        if (begins) {
            inFlight_.fetch_add(1, relaxed);
            waitFor(mayBegin_);
        } else {
            waitFor(mayEnd_);
            inFlight_.fetch_sub(1, relaxed);
        }
    }

    const char* starter_;
    QtMessageHandler usual_;
    std::atomic<bool> mayBegin_;
    std::atomic<bool> mayEnd_;
    std::atomic<int> inFlight_;
    std::atomic<int> working_;
};

} // namespace puzzlebox::testing
