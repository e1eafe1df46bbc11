#pragma once

#include "gamecore/mines/mines_game.h"
#include "widgets/board/game_view.h"

namespace puzzlebox {

class Meter;

class MinesView final : public GameView {
    Q_OBJECT

public:
    explicit MinesView(const ViewContext& context);

    std::vector<Reading> counters(std::int64_t ms) const override;
    QStringList instructions() const override;

private:
    Outcome outcome() const override;

    const mines::MinesGame& game() const { return session().gameAs<mines::MinesGame>(); }
    QAction* addToolCard();
    void addProgressCard();
    void showProgress();

    Label* progress_ = nullptr;
    Meter* meter_ = nullptr;
};

} // namespace puzzlebox
