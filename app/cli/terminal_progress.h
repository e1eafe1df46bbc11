#pragma once

#include "gamecore/base/job.h"

#include <QElapsedTimer>
#include <QString>

namespace puzzlebox::cli {

/// While it lives, slow work shows how far it is on standard error, and Ctrl+C stops it in good order.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();
    Q_DISABLE_COPY_MOVE(TerminalProgress)

    /// `line` has %1 for the percentage.
    Job stage(const QString& line);

private:
    std::stop_source stop_;
    QElapsedTimer clock_;
    QString shown_;
};

} // namespace puzzlebox::cli
