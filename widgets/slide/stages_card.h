#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/play/session.h"
#include "gamecore/slide/model/board.h"
#include "widgets/controls/card.h"

namespace puzzlebox {
class Label;
class TextTable;
} // namespace puzzlebox

namespace puzzlebox::slide {

class SmallBoard;

/// Beside a replay: its stages, and a second board that keeps step with it along the best way, either through
/// the stage that is being played or through the whole game.
class StagesCard final : public Card {
    Q_OBJECT

public:
    explicit StagesCard(Session& session);

    void setStages(std::vector<TimeSpent> stages);

private:
    void showWhole(bool whole);
    void follow();
    void enter(int stage);
    void showWay(Board board, const std::optional<BestWay>& way, int steps);

    Session& session_;
    std::vector<TimeSpent> stages_;
    int stage_ = -1;
    std::optional<Board> stageStart_;
    int stepsBeforeStage_ = 0;
    std::optional<BestWay> solution_;
    Worker solver_{"best way"};
    TextTable* table_;
    QAction* oneStage_;
    QAction* whole_;
    SmallBoard* board_;
    Label* caption_;
};

} // namespace puzzlebox::slide
