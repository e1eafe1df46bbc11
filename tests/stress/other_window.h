#pragma once

#include "tests/stress/frames.h"

#include <QProcess>

namespace puzzlebox::testing {

/// The app in a process of its own, which is this program again. puppet.cpp has the orders that it takes.
class OtherWindow {
public:
    /// It does not wait for the window to open.
    OtherWindow(const QString& dataDir, const QString& player, int seed);

    /// Returns at once. Orders are carried out in turn.
    void order(const QStringList& words);
    /// Waits for every order so far, and gives the refusals since the last call.
    QString finish();
    /// False if the process ends before it has printed that many lines from the area.
    bool waitFor(const QString& area, int lines);

    void kill();
    /// Says whether it ended well.
    bool quit();

    const std::vector<Frame>& frames() const { return frames_; }

private:
    bool readLine();

    QProcess process_;
    std::vector<Frame> frames_;
    int ordersOpen_ = 0;
    QString refusals_;
};

} // namespace puzzlebox::testing
