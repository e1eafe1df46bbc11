#include "widgets/slide/stages_card.h"

#include "gamecore/slide/coach/par.h"
#include "gamecore/slide/game/slide_game.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"
#include "widgets/controls/text_table.h"
#include "widgets/slide/par_finder.h"
#include "widgets/slide/small_board.h"
#include "widgets/slide/splits_table.h"

#include <QBoxLayout>

namespace puzzlebox::slide {

StagesCard::StagesCard(Session& session)
    : session_(session), table_(new TextTable),
      oneStage_(makeAction(this, tr("This stage"), {}, {}, [this] { showWhole(false); })),
      whole_(makeAction(this, tr("Whole game"), {}, {}, [this] { showWhole(true); })), board_(new SmallBoard),
      caption_(new Label({}, Label::Tone::Dim)) {
    auto* choice = new QHBoxLayout;
    choice->setSpacing(4);
    choice->setAlignment(Qt::AlignCenter);
    for (QAction* action : {oneStage_, whole_}) {
        action->setCheckable(true);
        choice->addWidget(makeButton(action, ButtonKind::Quiet));
    }
    oneStage_->setChecked(true);
    table_->layout()->setContentsMargins(6, 0, 6, 3);
    caption_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 14, 12, 12);
    layout->setSpacing(8);
    layout->addWidget(table_);
    layout->addLayout(choice);
    layout->addWidget(board_);
    layout->addWidget(caption_);
    connect(&session, &Session::changed, this, &StagesCard::follow);
    connect(&session, &Session::loaded, this, &StagesCard::follow);
    hide();
}

void StagesCard::setStages(std::vector<TimeSpent> stages) {
    stages_ = std::move(stages);
    stage_ = -1;
    setVisible(!stages_.empty());
    follow();
}

void StagesCard::showWhole(bool whole) {
    oneStage_->setChecked(!whole);
    whole_->setChecked(whole);
    if (whole && !solution_ && !solver_.isBusy())
        solver_.run(
            [start = session_.gameAs<SlideGame>().start()](const Job& job) { return parOf(start, job); },
            [this](const Par& par) {
                solution_ = BestWay{{}, par.isShortest};
                std::ranges::transform(par.way, std::back_inserter(solution_->moves), pushOf);
                follow();
            });
    follow();
}

void StagesCard::follow() {
    if (stages_.empty())
        return;
    const History& shown = session_.history();
    const auto begun = std::ranges::upper_bound(stages_, shown.events().size(), {}, &TimeSpent::firstEvent);
    if (const int stage = std::max(0, static_cast<int>(begun - stages_.begin()) - 1); stage != stage_)
        enter(stage);
    if (whole_->isChecked())
        showWay(session_.gameAs<SlideGame>().start(), solution_, shown.steps());
    else
        showWay(*stageStart_, stages_[stage_].best, shown.steps() - stepsBeforeStage_);
}

void StagesCard::enter(int stage) {
    stage_ = stage;
    const History& shown = session_.history();
    const History before = shown.replayed(std::min(stages_[stage].firstEvent, shown.events().size()));
    stageStart_ = before.game().as<SlideGame>().board();
    stepsBeforeStage_ = before.steps();
    const int count = std::min(static_cast<int>(stages_.size()), SplitsTable::mostStages);
    const int first = std::clamp(stage - count / 2, 0, static_cast<int>(stages_.size()) - count);
    table_->setRows(SplitsTable::ofReview(std::span(stages_).subspan(first, count)));
    table_->setMarkedRow(1 + stage - first);
}

void StagesCard::showWay(Board board, const std::optional<BestWay>& way, int steps) {
    const int length = way ? static_cast<int>(way->moves.size()) : 0;
    const int made = std::min(steps, length);
    for (int step = 0; step < made; ++step)
        board.push(way->moves[step].cell);
    board_->setBoard(std::move(board));
    if (!way)
        caption_->setText(whole_->isChecked() ? tr("Looking for the best way…") : tr("It was not finished."));
    else
        caption_->setText(
            (way->isShortest ? tr("Shortest way: step %1 of %2") : tr("Best known way: step %1 of %2"))
                .arg(made)
                .arg(length));
}

} // namespace puzzlebox::slide
