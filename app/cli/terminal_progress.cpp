#include "app/cli/terminal_progress.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <unistd.h>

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
    if (!shown_.isEmpty())
        std::fputs(isWatched() ? "\r\x1b[K" : "\n", stderr);
}

bool TerminalProgress::isWatched() {
    return isatty(STDERR_FILENO) != 0;
}

Job TerminalProgress::stage(const QString& line) {
    constexpr int quietMs = 700;
    return {stop_.get_token(), [this, line](double share) {
                if (interrupted)
                    stop_.request_stop();
                const QString text = line.arg(static_cast<int>(share * 100));
                if (clock_.elapsed() < quietMs || text == shown_)
                    return;
                std::fprintf(stderr, "\r%s", qUtf8Printable(text.leftJustified(shown_.size())));
                shown_ = text;
            }};
}

} // namespace puzzlebox::cli
