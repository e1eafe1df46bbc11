#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/play/session.h"
#include "gamecore/slide/coach/plan.h"
#include "gamecore/slide/game/slide_game.h"

#include <QTimer>

namespace puzzlebox::slide {

/// Helps with a session's sliding puzzle: one hint, a lesson at every step, or playing by itself.
class SlideCoach final : public QObject {
    Q_OBJECT

public:
    SlideCoach(Session& session, QObject* parent);

    const Board& board() const { return session_.gameAs<SlideGame>().board(); }
    /// What is on show now.
    const std::optional<Advice>& advice() const { return advice_; }
    int stepsLeft() const { return plan_ ? plan_->stepsLeft() : 0; }
    bool isTeaching() const { return teaching_; }
    bool isSolving() const { return solving_; }
    /// Whether the move being made is the coach's.
    bool isMoving() const { return isOwnMove_; }
    bool isActive() const { return session_.takesMoves() && (hinting_ || teaching_ || solving_); }

    /// Shows the next step or, if it is on show already, makes it.
    void hint();
    void setTeaching(bool teaching);
    void setMethod(Method method);
    void setSolving(bool solving);
    void dismiss();

signals:
    void changed();

private:
    void boardChanged();
    void refresh();
    void makePlan();
    void setPace();
    void playOn();

    Session& session_;
    Worker planner_{"slide plan"};
    std::optional<Plan> plan_;
    std::optional<Advice> advice_;
    QTimer pace_{this};
    Method method_ = Method::Rows;
    int stepsPerBeat_ = 1;
    bool hinting_ = false;
    bool teaching_ = false;
    bool solving_ = false;
    bool isOwnMove_ = false;
};

} // namespace puzzlebox::slide
