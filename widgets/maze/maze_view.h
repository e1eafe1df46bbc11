#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/maze/game/maze_game.h"
#include "widgets/board/game_view.h"
#include "widgets/maze/maze_actions.h"

namespace puzzlebox::maze {

class MazeView final : public GameView {
    Q_OBJECT

public:
    explicit MazeView(const ViewContext& context);

    std::vector<Counter> counters(std::int64_t ms) const override;
    /// The Journey is left to whoever keeps the player's progress.
    const MazeActions& ownActions() const { return actions_; }

signals:
    void nextLevelRequested();

private:
    ResultText resultText() const override;
    int timeDecimals() const override { return 1; }

    const MazeGame& game() const { return session().gameAs<MazeGame>(); }
    void introduceMaze();
    QString captionText() const;
    void countFewestSteps();

    Worker counter_{"fewest steps"};
    std::optional<int> fewestSteps_;
    MazeActions actions_;
    QAction* nextLevel_;
    QAction* harder_;
};

} // namespace puzzlebox::maze
