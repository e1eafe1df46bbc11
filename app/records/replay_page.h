#pragma once

#include "app/pages/page.h"
#include "gamecore/base/worker.h"
#include "gamecore/play/replay.h"

#include <QElapsedTimer>
#include <QTimer>

class QBoxLayout;

namespace puzzlebox {

class GameView;
class Label;
class Player;
class Preferences;
class Timeline;
class TopBar;

/// Watches one game on its own board, with play, pause, speed, single steps and a slider.
class ReplayPage final : public Page {
    Q_OBJECT

public:
    ReplayPage(Playthrough played, Player& player, Preferences& preferences);
    ~ReplayPage() override;

    Replay& replay() { return replay_; }
    PageMenus menus() const override { return menus_; }
    /// A new, assisted game that begins where the replay stands.
    Playthrough branch() { return replay_.session().playthrough().branched(); }

signals:
    void closed();
    void branchRequested();

private:
    QBoxLayout* makeTransport();
    QWidget* makeSpeedButton();
    void requestReview();
    void setPlaying(bool playing);
    void advance();
    void seek(int position);
    void refresh();

    Replay replay_;
    Worker reviewer_{"review"};
    std::map<int, QString> remarks_; ///< By position.
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    double ms_ = 0;
    double speed_ = 1;
    GameView* view_;
    TopBar* bar_;
    Timeline* timeline_;
    Label* remark_;
    QAction* play_ = nullptr;
    QAction* branch_;
    PageMenus menus_;
};

} // namespace puzzlebox
