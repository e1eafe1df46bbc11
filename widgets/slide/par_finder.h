#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/play/session.h"
#include "gamecore/slide/coach/par.h"

#include <QTimer>

namespace puzzlebox::slide {

/// Takes some seconds, on any thread.
Par parOf(const Board& start, const Job& job);

/// Works out the par of a session's board in the background: when the player stops to think, or has won.
class ParFinder final : public QObject {
    Q_OBJECT

public:
    ParFinder(Session& session, QObject* parent);

    /// Nothing until it is known. Where it is not proved, it is never above the player's own way.
    std::optional<Par> par() const;
    /// Starts the search now, unless it has been.
    void request();

signals:
    void found();

private:
    Session& session_;
    QTimer lull_;
    Worker worker_{"par"};
    std::optional<Par> par_;
};

} // namespace puzzlebox::slide
