#include "app/records/drill_page.h"

#include "app/games/catalog.h"
#include "app/pages/top_bar.h"
#include "gamecore/base/text.h"
#include "widgets/board/game_view.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/label.h"
#include "widgets/controls/speak.h"

#include <QBoxLayout>
#include <QEvent>

namespace puzzlebox {

std::vector<DrillPage::Turn> DrillPage::dueRound(Player& player, const Rulebook& rules) {
    Random random(freshSeed());
    Training training(player);
    std::vector<Turn> round;
    for (StoredDrill& drill : training.dueDrills(rules, QDateTime::currentMSecsSinceEpoch())) {
        auto game = rules.trainer()->drills()->set(drill.puzzle, random);
        if (game) {
            round.push_back(
                {drill, {&rules, rules.recipeOf(**game), Origin::File, History(*std::move(game))}});
        } else {
            drill.schedule.due.reset();
            training.keep(drill);
        }
    }
    return round;
}

DrillPage::DrillPage(std::vector<Turn> round, Player& player, Preferences& preferences)
    : training_(player), round_(std::move(round)), session_(round_.front().board.copy()),
      view_(moduleOf(session_.rules())
                .makeView({.session = session_, .preferences = preferences, .isDrill = true}, player)),
      words_(new Label({}, Label::Tone::Strong)),
      why_(makeAction(this, tr("Show &Why"), "hint", Qt::Key_H, [this] { showProof(); })),
      next_(makeAction(this, {}, "next", {}, [this] { goOn(); })) {
    QAction* back = makeAction(this, tr("&Close Drills"), "close", Qt::Key_Escape, [this] { emit closed(); });
    back->setIconText(tr("Close"));
    why_->setIconText(tr("Show why"));
    next_->setShortcuts({Qt::Key_F2, Qt::Key_Return, Qt::Key_Enter});
    menus_.game = {next_, why_, back};
    bar_ = new TopBar(makeButton(back), {why_, next_});
    // Room for two lines is always kept, so that the answer does not move the board.
    words_->setFixedHeight(2 * words_->fontMetrics().lineSpacing() + spacing);
    words_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margins);
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addWidget(words_);
    layout->addWidget(view_, 1);
    connect(&session_, &Session::changed, this, &DrillPage::judge);
    connect(&session_, &Session::changed, this, &DrillPage::showCounters);
    connect(&session_, &Session::loaded, this, &DrillPage::showCounters);
    showCounters();
    ask();
}

// The view refers to the session, which as a member would go before it.
DrillPage::~DrillPage() {
    delete view_;
}

bool DrillPage::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        session_.setShown(event->type() == QEvent::Show);
        thinking_.setRunning(event->type() == QEvent::Show);
    }
    return Page::event(event);
}

// A game's first counter is the one that its board cannot be read without, such as the mines left.
void DrillPage::showCounters() {
    bar_->setCounters({{tr("Drill"), QStringLiteral("%1/%2").arg(index_ + 1).arg(round_.size())},
                       view_->counters(0).front()});
}

void DrillPage::ask() {
    isAnswered_ = false;
    thinking_.set(0);
    words_->setText(rules().task());
    speak(*words_, words_->text());
    next_->setText(tr("&Skip"));
}

// Each request holds the whole history, so it does no harm that a later one takes an earlier one's place.
void DrillPage::judge() {
    if (isAnswered_)
        return;
    const std::int64_t ms = thinking_.ms();
    judge_.run([&rules = rules(), history = std::make_shared<const History>(session_.history().copy()),
                ms](const Job&) { return rules.judge(*history, ms); },
               [this, ms](std::optional<DrillAnswer> answer) {
                   if (answer)
                       settle(*answer, ms);
               });
}

void DrillPage::settle(DrillAnswer answer, std::int64_t ms) {
    isAnswered_ = true;
    StoredDrill& drill = round_[index_].drill;
    drill.schedule = drill.schedule.after(answer, QDateTime::currentMSecsSinceEpoch());
    training_.keep(drill);
    const QString seconds = QString::number(static_cast<double>(ms) / 1000, 'f', 1);
    QString words = tr("Here is how to work it out. This one comes back tomorrow.");
    if (!drill.schedule.due)
        words = tr("Right, in %1 s. You have this one now.").arg(seconds);
    else if (answer != DrillAnswer::Wrong)
        words = tr("Right, in %1 s. This one comes back in %2 days.").arg(seconds).arg(drill.schedule.days());
    else if (session_.history().hasStarted())
        words = sentences(
            {session_.game().status() == Status::Lost ? tr("That was wrong.") : tr("That was luck."), words});
    words_->setText(words);
    speak(*words_, words);
    next_->setText(index_ + 1 < round_.size() ? tr("&Next") : tr("&Finish"));
    if (answer == DrillAnswer::Wrong) {
        session_.load(round_[index_].board.copy());
        view_->showHint();
    }
}

void DrillPage::showProof() {
    judge_.wait();
    // On an untouched board, another press goes on with the proof.
    if (session_.history().hasStarted())
        session_.load(round_[index_].board.copy());
    if (isAnswered_)
        view_->showHint();
    else
        settle(DrillAnswer::Wrong, 0);
}

void DrillPage::goOn() {
    judge_.wait();
    if (index_ + 1 == round_.size()) {
        emit closed();
        return;
    }
    session_.load(round_[++index_].board.copy());
    ask();
    view_->board().setFocus();
}

} // namespace puzzlebox
