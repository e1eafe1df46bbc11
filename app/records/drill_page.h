#pragma once

#include "app/pages/page.h"
#include "app/players/training.h"
#include "gamecore/play/session.h"

namespace puzzlebox {

class GameView;
class Label;
class Preferences;
class TopBar;

/// One round of drills, on a board of its own. No recorder watches it, so it reaches no record.
class DrillPage final : public Page {
    Q_OBJECT

public:
    struct Turn {
        StoredDrill drill;
        Playthrough board;
    };

    /// Those that are due now, each on its board. One that cannot be read is put away for good.
    static std::vector<Turn> dueRound(Player& player, const Rulebook& rules);

    /// `round` is not empty.
    DrillPage(std::vector<Turn> round, Player& player, Preferences& preferences);
    ~DrillPage() override;

    Session& session() { return session_; }
    PageMenus menus() const override { return menus_; }

signals:
    void closed();

private:
    bool event(QEvent* event) override;
    const DrillRules& rules() const { return *session_.rules().trainer()->drills(); }
    void showCounters();
    void ask();
    void judge();
    void settle(DrillAnswer answer, std::int64_t ms);
    void showProof();
    void goOn();

    Training training_;
    std::vector<Turn> round_;
    size_t index_ = 0;
    bool isAnswered_ = false;
    Session session_;
    Stopwatch thinking_{steadyMilliseconds};
    Worker judge_{"drill answer"};
    GameView* view_;
    TopBar* bar_;
    Label* words_;
    QAction* why_;
    QAction* next_;
    PageMenus menus_;
};

} // namespace puzzlebox
