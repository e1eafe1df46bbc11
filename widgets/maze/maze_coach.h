#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/play/session.h"

namespace puzzlebox::maze {

/// Finds hints and the solution, and keeps them while they hold.
class MazeCoach : public QObject {
    Q_OBJECT

public:
    explicit MazeCoach(Session& session) : session_(session) {}

    /// Says so at once if a maze from a file has no route, which none of our own lacks.
    void checkForWay();
    void findHint(int mostSteps = std::numeric_limits<int>::max());
    void setSolutionShown(bool shown);
    /// Shortens the hint where the player has followed it, and drops it otherwise.
    void playerWalked(const Route& cells);
    void clear();

    const Route& hint() const { return hint_; }
    const Route& solution() const { return solution_; }
    bool showsSolution() const { return showsSolution_; }

signals:
    void changed();
    void hinted();
    void foundNoWay(const QString& reason);

private:
    const MazeGame& game() const { return session_.gameAs<MazeGame>(); }

    Session& session_;
    Worker checker_{"maze check"};
    Worker hinter_{"maze hint"};
    Worker solver_{"maze solution"};
    Route hint_;
    Route solution_;
    bool showsSolution_ = false;
};

} // namespace puzzlebox::maze
