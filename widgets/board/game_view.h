#pragma once

#include "gamecore/play/averages.h"
#include "widgets/board/board_view.h"
#include "widgets/board/commands.h"
#include "widgets/board/result_card.h"

#include <map>

class QMimeData;

namespace puzzlebox {

/// How a finished game stands among the player's records.
struct Ranking {
    std::optional<std::int64_t> bestMs; ///< Of the other games.
    bool isBestTime = false;
    bool isFewestSteps = false;
    std::map<QString, std::int64_t> usualMs; ///< What each part of a game usually takes, by its key.
};

/// Where a board's panel goes. Its room is always kept, so nothing that appears in it moves the board.
enum class Panel : std::uint8_t { None, Beside, BesideOrBelow };

/// One game on screen: a bar, the board, a panel of cards beside or below it, and the result.
/// The result takes the place of the panel, or of the bar where there is none, so it hides no cell.
class GameView : public QWidget {
    Q_OBJECT

public:
    BoardView& board() const { return *board_; }
    const Commands& commands() const { return commands_; }
    /// Puts a bar above the board, and takes it as a child.
    void setBar(QWidget* bar);
    /// The numbers above the board, when the clock reads `ms`.
    virtual std::vector<Counter> counters(std::int64_t ms) const;
    virtual bool showsTenths() const { return false; }
    /// Uses something opened, dropped or pasted, which the game's module said that it takes.
    virtual void take(const QMimeData& /*data*/) {}

    /// Begins to explain the next move, as the Hint button does.
    virtual void showHint() {}

    // What a review tells the view that it plays on.
    virtual void showTimeSpent(const std::vector<TimeSpent>& /*spent*/) {}
    /// The board now stands where the remark on that event can be explained.
    virtual void openRemark(const Remark& /*remark*/, const Event& /*event*/) {}
    virtual void closeRemark() {}

    /// Every result leads to it.
    void setReviewAction(QAction* review) { review_ = review; }
    /// Given before the change that ends a game is shown.
    void setRanking(const Ranking& ranking) { ranking_ = ranking; }
    /// Given as they change, where the game keeps them.
    virtual void setAverages(const std::vector<Average>& /*averages*/) {}
    void showResult();

    /// What tells a quick hand from one that has rested.
    void setClock(Clock clock) { clock_ = std::move(clock); }

signals:
    void newGameRequested();
    void recipeRequested(const puzzlebox::Recipe& recipe);
    /// Something that the player should be told, with what they can do about it.
    void noticeRaised(const QString& text, const QList<QAction*>& remedies = {});

protected:
    GameView(BoardView* board, Panel panel);

    Session& session() const { return board_->session(); }
    Preferences& preferences() const { return board_->preferences(); }
    bool isReplay() const { return board_->isReplay(); }
    void setCommands(Commands commands) { commands_ = std::move(commands); }
    /// Runs `work` whenever the action is triggered.
    void on(QAction* action, const std::function<void()>& work) {
        connect(action, &QAction::triggered, this, work);
    }
    void addCard(QWidget* card);
    /// A line of advice under a board with no panel. It takes room, so set it only as a game is loaded.
    void setCaption(const QString& text);
    void hideResult();
    bool showsResult() const { return !result_->isHidden(); }
    bool isPanelBeside() const { return beside_; }

    const std::map<QString, std::int64_t>& usualMs() const { return ranking_.usualMs; }
    /// The time of a won game, and the best beside it: the old one, if this beat it.
    std::vector<Counter> timeCounters() const;
    virtual int timeDecimals() const { return 3; }
    /// The one line of a win: its time, and the news or else its steps.
    QString briefWith(const QString& news) const;
    /// Time, best, steps and the button for the next game; a game adds its own words.
    virtual ResultText resultText() const;
    /// Shows the reason; a game may offer a way on.
    virtual void dealFailed(const QString& reason) { emit noticeRaised(reason); }
    /// The panel changed its side or its size.
    virtual void panelPlaced() {}

    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::int64_t wonMs() const;
    QString rankingNote() const;
    void placeBoard();
    void placePanel();
    void placeResult();
    QRect roomBelowBar() const;

    QWidget* bar_ = nullptr;
    BoardView* board_;
    Panel panelKind_;
    QWidget* panel_;
    QBoxLayout* cards_;
    ResultCard* result_;
    Label* caption_;
    QAction* next_;
    QAction* details_;
    QAction* review_ = nullptr;
    Commands commands_;
    Ranking ranking_;
    Clock clock_ = steadyMilliseconds;
    std::int64_t lastActivityMs_ = 0; ///< When the result appeared, or the last key after that.
    bool beside_ = true;
};

} // namespace puzzlebox
