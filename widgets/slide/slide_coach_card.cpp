#include "widgets/slide/slide_coach_card.h"

#include "gamecore/slide/coach/lesson.h"
#include "gamecore/slide/game/slide_game.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"
#include "widgets/controls/speak.h"
#include "widgets/slide/slide_coach.h"

#include <QBoxLayout>

namespace puzzlebox::slide {

SlideCoachCard::SlideCoachCard(const Session& session, SlideCoach& coach)
    : session_(session), coach_(coach), step_(new Label({}, Label::Tone::Strong)), reason_(new Label),
      teach_(makeAction(this, {}, {}, {}, [&coach] { coach.setTeaching(!coach.isTeaching()); })),
      solve_(makeAction(this, {}, {}, {}, [&coach] { coach.setSolving(!coach.isSolving()); })) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 16);
    layout->setSpacing(6);
    layout->addWidget(step_);
    layout->addWidget(reason_);
    layout->addSpacing(4);
    layout->addWidget(makeButton(teach_));
    layout->addWidget(makeButton(solve_));
    // Room for the longest reason, so that the buttons stay put under the pointer.
    reason_->setAlignment(Qt::AlignTop);
    reason_->setMinimumHeight(4 * reason_->fontMetrics().lineSpacing());
    connect(&coach, &SlideCoach::changed, this, &SlideCoachCard::showAdvice);
    hide();
}

void SlideCoachCard::showAdvice() {
    const std::optional<Advice>& advice = coach_.advice();
    setVisible(coach_.isActive());
    teach_->setText(coach_.isTeaching() ? tr("Stop teaching") : tr("Teach me"));
    solve_->setText(coach_.isSolving() ? tr("Stop solving") : tr("Solve it for me"));
    if (!advice)
        return;
    step_->setText(describeStep(session_.gameAs<SlideGame>().board(), advice->cell));
    speak(*this, step_->text());
    if (coach_.isTeaching())
        reason_->setText(explain(advice->aim));
    else if (coach_.isSolving())
        reason_->setText(
            tr("Steps to go: %1. Click the board or press a key to take over.").arg(coach_.stepsLeft()));
    else
        reason_->setText(tr("Steps to go this way: %1. Press Hint again to have the tile moved for you.")
                             .arg(coach_.stepsLeft()));
}

} // namespace puzzlebox::slide
