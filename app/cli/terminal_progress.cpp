#include "app/cli/terminal_progress.h"

#include "app/cli/console.h"

#include <atomic>
#include <csignal>

namespace puzzlebox::cli {
namespace {

std::atomic<bool> interrupted = false;

/// A second Ctrl+C ends the program at once.
void noteInterrupt(int number) {
    interrupted = true;
    std::signal(number, SIG_DFL);
}

} // namespace

TerminalProgress::TerminalProgress(Interrupt interrupt) : interrupt_(interrupt) {
    clock_.start();
    if (interrupt_ == Interrupt::Stops)
        std::signal(SIGINT, noteInterrupt);
}

TerminalProgress::~TerminalProgress() {
    if (interrupt_ == Interrupt::Stops)
        std::signal(SIGINT, SIG_DFL);
    // Spaces wipe the line on any console. A Chinese character takes two.
    if (!shown_.isEmpty())
        writeTo(stderr,
                isWatched() ? '\r' + QByteArray(shown_.toUtf8().size(), ' ') + '\r' : QByteArray("\n"));
}

bool TerminalProgress::isWatched() {
    return isTerminal(stderr);
}

Job TerminalProgress::stage(const QString& line) {
    constexpr int quietMs = 700;
    return {stop_.get_token(), [this, line](double share) {
                if (interrupted)
                    stop_.request_stop();
                const QString text = line.arg(static_cast<int>(share * 100));
                if (clock_.elapsed() < quietMs || text == shown_)
                    return;
                writeTo(stderr, '\r' + text.leftJustified(shown_.size()).toUtf8());
                shown_ = text;
            }};
}

} // namespace puzzlebox::cli
