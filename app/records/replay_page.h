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
class RemarksBar;
class Timeline;
class TopBar;

/// Reviews one game: it plays on a board of its own, above a timeline whose marks open what is worth a look.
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
    void takeReview(Review review);
    /// The index of the first event that is not shown while the remark is open.
    static size_t stopOf(const Remark& remark) { return remark.event + (remark.cell ? 0 : 1); }
    void openRemark(size_t index);
    /// The next remark, or the one before, going round. Without a kind, wasted clicks are passed over.
    void openNearbyRemark(bool forwards, std::optional<Remark::Kind> kind = {});
    void closeRemark();
    QString caption() const;
    void setPlaying(bool playing);
    void advance();
    void seek(int position);
    void refresh();

    Replay replay_;
    Worker reviewer_{"review"};
    std::vector<Remark> remarks_;
    std::optional<size_t> opened_;
    bool viewHasOpened_ = false;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    double ms_ = 0;
    double speed_ = 1;
    GameView* view_;
    TopBar* bar_;
    Timeline* timeline_;
    RemarksBar* remarksBar_;
    Label* caption_;
    QList<QAction*> jumps_;
    QAction* play_ = nullptr;
    QAction* branch_;
    PageMenus menus_;
};

} // namespace puzzlebox
