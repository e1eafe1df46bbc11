#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/maze/game/maze_game.h"
#include "widgets/board/game_view.h"
#include "widgets/maze/journey/journey_progress.h"

namespace puzzlebox::maze {

class ChildWindow;
class MazeBoardView;

class MazeView final : public GameView {
    Q_OBJECT

public:
    explicit MazeView(const ViewContext& context);
    ~MazeView() override;

    std::vector<Counter> counters(std::int64_t ms) const override;
    QStringList instructions() const override;

private:
    ResultText resultText() const override;
    int timeDecimals() const override { return 1; }

    const MazeGame& game() const { return session().gameAs<MazeGame>(); }
    MazeBoardView& mazeBoard() const;
    QList<QAction*> makeLevelActions();
    QList<QAction*> makeViewActions();
    void playJourney(int level);
    void openJourneyMap();
    void openChildMode();
    void introduceLevel();
    void noteWin();

    JourneyProgress progress_;
    Worker counter_{"fewest steps"};
    std::optional<int> fewestSteps_;
    QAction* nextLevel_ = nullptr;
    QAction* map_ = nullptr;
    QAction* harder_;
    std::unique_ptr<ChildWindow> childWindow_;
};

} // namespace puzzlebox::maze
