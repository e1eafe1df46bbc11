#pragma once

#include "gamecore/base/job.h"

#include <QElapsedTimer>
#include <QString>

namespace puzzlebox::cli {

/// While it lives, slow work shows how far it is on standard error.
class TerminalProgress {
public:
    /// What Ctrl+C does. Work that writes a file must stop in good order.
    enum class Interrupt : std::uint8_t { Stops, Kills };

    explicit TerminalProgress(Interrupt interrupt = Interrupt::Stops);
    ~TerminalProgress();
    Q_DISABLE_COPY_MOVE(TerminalProgress)

    /// Whether standard error is a terminal.
    static bool isWatched();

    /// `line` has %1 for the percentage.
    Job stage(const QString& line);

private:
    Interrupt interrupt_;
    std::stop_source stop_;
    QElapsedTimer clock_;
    QString shown_;
};

} // namespace puzzlebox::cli
