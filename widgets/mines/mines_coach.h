#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/mines/coach/hint.h"
#include "gamecore/mines/coach/verdict.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/solver/odds.h"
#include "widgets/board/board_view.h"

namespace puzzlebox::mines {

/// Keeps the hint, the odds and the verdict in step with a session, working each out away from the window,
/// and keeps the reader's place in whichever walk-through is on show.
class MinesCoach : public QObject {
    Q_OBJECT

public:
    struct Reading {
        Walkthrough walkthrough;
        int page = 0;
        std::optional<int> about; ///< The cell that an aside was asked about.

        bool atEnd() const { return page + 1 == std::ssize(walkthrough.pages); }
    };

    MinesCoach(const ViewContext& context, QObject* parent);

    const std::optional<Hint>& hint() const { return hint_; }
    bool isThinking() const { return hintWorker_.isBusy(); }
    /// Null unless they are shown. After a loss they are those that the player faced.
    const Odds* odds() const { return odds_ ? &*odds_ : nullptr; }
    /// On the move that lost.
    const std::optional<Verdict>& verdict() const { return verdict_; }
    /// The walk-through on show, or null.
    const Reading* reading() const { return readings_.empty() ? nullptr : &readings_.back(); }
    /// Whether that answers a question about another, to which it leads back.
    bool isAside() const { return readings_.size() > 1; }
    /// The page on show, or else a lesson's numbers.
    Explanation lit() const;

    /// Shows any walk-through of `position` on the board and its card, until cells are opened or covered.
    void show(Walkthrough walkthrough, Position position);
    /// The same for one of the board as it stands, once a worker has found it.
    void showFound(std::function<Walkthrough(const Job&)> find);
    /// Turns the page on or back. Past either end of an aside, it returns to where that was asked for.
    void turn(int pages);
    /// Whether the page on show takes this cell as already settled.
    bool canAskAbout(int cell) const;
    void askAbout(int cell);

    /// Begins a hint near `focus`, turns its page, or at its end plays it.
    void advanceHint(int focus);
    void playHint();
    /// Closes the aside, or else all that is on show but a verdict.
    void dismiss();
    void setOddsShown(bool shown);

signals:
    void changed();

private:
    const MinesGame& game() const { return session_.gameAs<MinesGame>(); }
    bool outlivesChange(const Change& change) const;
    void boardChanged();
    void findHint(int focus);
    void findOdds();
    void findVerdict();

    Session& session_;
    bool isReplay_;
    Worker hintWorker_{"mines hint", this};
    Worker oddsWorker_{"odds", this};
    Worker verdictWorker_{"verdict", this};
    std::optional<Hint> hint_;
    std::vector<Reading> readings_;
    std::optional<Position> position_; ///< That the readings are of.
    bool oddsShown_ = false;
    std::optional<Odds> odds_;
    std::optional<Verdict> verdict_;
};

} // namespace puzzlebox::mines
