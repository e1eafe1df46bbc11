#include "widgets/slide/slide_coach.h"

#include <QScopedValueRollback>

namespace puzzlebox::slide {

SlideCoach::SlideCoach(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&pace_, &QTimer::timeout, this, &SlideCoach::playOn);
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (!change.cells.empty())
            boardChanged();
    });
    connect(&session, &Session::stateChanged, this, [this] {
        // Paused, minimised or behind another game.
        if (session_.history().hasStarted() && !session_.isClockRunning())
            solving_ = false;
        if (session_.isPaused())
            hinting_ = false;
        refresh();
    });
    // Help would cost the new game its record, so it is never carried over.
    connect(&session, &Session::loaded, this, &SlideCoach::dismiss);
}

void SlideCoach::hint() {
    if (!session_.takesMoves())
        return;
    if (!advice_) {
        hinting_ = true;
        refresh();
        return;
    }
    const QScopedValueRollback own(isOwnMove_, true);
    solving_ = false;
    session_.play(pushOf(advice_->cell));
}

void SlideCoach::setTeaching(bool teaching) {
    if (std::exchange(teaching_, teaching) == teaching)
        return;
    plan_.reset();
    pace_.stop();
    refresh();
}

void SlideCoach::setMethod(Method method) {
    if (std::exchange(method_, method) == method || !teaching_)
        return;
    plan_.reset();
    refresh();
}

void SlideCoach::setSolving(bool solving) {
    solving_ = solving && session_.takesMoves();
    hinting_ = true; // So that it stops on a step that is pointed out.
    refresh();
}

void SlideCoach::dismiss() {
    hinting_ = teaching_ = solving_ = false;
    plan_.reset();
    refresh();
}

void SlideCoach::boardChanged() {
    hinting_ = hinting_ && isOwnMove_;
    solving_ = solving_ && isOwnMove_ && session_.isClockRunning();
    if (board().isSolved())
        dismiss();
    else
        refresh();
}

void SlideCoach::refresh() {
    planner_.cancel();
    advice_.reset();
    const bool isWanted = isActive();
    if (plan_ && !plan_->catchUp(board()))
        plan_.reset();
    if (isWanted && plan_)
        advice_ = plan_->next();
    if (advice_)
        session_.helped(Help::Hint);
    if (!solving_)
        pace_.stop();
    else if (advice_ && !pace_.isActive())
        setPace();
    if (isWanted && !plan_)
        makePlan();
    else
        emit changed();
}

void SlideCoach::makePlan() {
    // A lesson is nearly always ready in this time, so its words do not flicker when the player strays.
    constexpr std::chrono::milliseconds patience{2};
    planner_.run(
        [from = board(), teaching = teaching_, method = method_](const Job& job) {
            return teaching ? Plan::taught(from, method) : Plan::quick(from, job);
        },
        [this](Plan plan) {
            plan_ = std::move(plan);
            refresh();
        });
    planner_.waitBriefly(patience);
    if (planner_.isBusy())
        emit changed();
}

// Slow enough to follow, but a large board speeds up so as to be done in about a minute.
void SlideCoach::setPace() {
    constexpr int lessonMs = 700;
    constexpr int slowestMs = 260;
    constexpr int fastestMs = 16;
    constexpr int wholeMs = 60'000;
    stepsPerBeat_ = teaching_ ? 1 : 1 + stepsLeft() * fastestMs / wholeMs;
    pace_.start(teaching_ ? lessonMs : std::clamp(wholeMs / stepsLeft(), fastestMs, slowestMs));
}

void SlideCoach::playOn() {
    if (!plan_)
        return;
    std::vector<Move> moves;
    for (const Advice& advice : plan_->ahead(stepsPerBeat_))
        moves.push_back(pushOf(advice.cell));
    const QScopedValueRollback own(isOwnMove_, true);
    session_.play(moves);
}

} // namespace puzzlebox::slide
