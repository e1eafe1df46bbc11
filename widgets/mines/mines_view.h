#pragma once

#include "gamecore/mines/game/figures.h"
#include "widgets/board/game_view.h"
#include "widgets/mines/advice_card.h"
#include "widgets/mines/mines_actions.h"

namespace puzzlebox::mines {

class MinesCoach;
class MinesBoardView;
class TimeCard;

class MinesView final : public GameView {
    Q_OBJECT

public:
    explicit MinesView(const ViewContext& context);

    std::vector<Counter> counters(std::int64_t ms) const override;
    void showTimeSpent(const std::vector<TimeSpent>& spent) override;
    void openRemark(const Remark& remark, const Event& event) override;
    void closeRemark() override;
    void showHint() override;

private:
    ResultText resultText() const override;
    void dealFailed(const QString& reason) override;
    void panelPlaced() override;
    bool eventFilter(QObject* panel, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    const MinesGame& game() const { return session().gameAs<MinesGame>(); }
    void analysePosition();
    void makeActions();
    void startLesson(std::optional<Lesson> lesson);
    void enableActions();
    void adviceChanged();
    void showAdvice();
    void closeAdvice();
    std::optional<Advice> advice() const;
    Advice pageOnShow() const;
    void noteLessonPassed();
    void offerLessons();
    void tickLessons();

    MinesBoardView& board_;
    MinesCoach& coach_;
    MinesActions actions_;
    AdviceCard* adviceCard_;
    QAction* learn_;
    QWidget* statusCard_;
    QWidget* toolCard_;
    TimeCard* timeCard_;
    mutable std::optional<Figures> reviewed_; ///< As of the last move shown in a review.
    bool showsLoss_ = game().status() == Status::Lost;
    QAction* why_ = nullptr;
    QAction* leaveAside_ = nullptr;
    QAction* playHint_ = nullptr;
    QAction* practise_ = nullptr;
    QAction* tryAgain_ = nullptr;
    QAction* anotherExample_ = nullptr;
    QAction* nextLesson_ = nullptr;
    QList<QAction*> remedies_;
};

} // namespace puzzlebox::mines
