#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/mines/coach/hint.h"
#include "gamecore/mines/coach/verdict.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/solver/odds.h"
#include "widgets/board/board_view.h"

namespace puzzlebox::mines {

/// Keeps the hint, the odds and the verdict in step with a session, working each out away from the window.
class MinesCoach : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Where, Why, Move };

    MinesCoach(const ViewContext& context, QObject* parent);

    const std::optional<Hint>& hint() const { return hint_; }
    Stage stage() const { return stage_; }
    bool isThinking() const { return hintWorker_.isBusy(); }
    bool mayAdvise() const { return mayAdvise_; }
    /// Null unless they are shown. After a loss they are those that the player faced.
    const Odds* odds() const { return odds_ ? &*odds_ : nullptr; }
    /// On the move that lost, or in a replay on the last move.
    const std::optional<Verdict>& verdict() const { return verdict_; }
    /// The cells to light now.
    Explanation lit() const;

    /// Begins a hint near `focus`, or goes on to its next stage.
    void advanceHint(int focus);
    void playHint();
    void dropHint();
    void setOddsShown(bool shown);

signals:
    void changed();

private:
    const MinesGame& game() const { return session_.gameAs<MinesGame>(); }
    void boardChanged();
    void findOdds();
    void findVerdict();

    Session& session_;
    bool isReplay_;
    bool mayAdvise_;
    Worker hintWorker_{"mines hint", this};
    Worker oddsWorker_{"odds", this};
    Worker verdictWorker_{"verdict", this};
    std::optional<Hint> hint_;
    Stage stage_ = Stage::Where;
    bool oddsShown_ = false;
    std::optional<Odds> odds_;
    std::optional<Verdict> verdict_;
};

} // namespace puzzlebox::mines
