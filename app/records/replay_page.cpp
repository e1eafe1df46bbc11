#include "app/records/replay_page.h"

#include "app/games/catalog.h"
#include "app/pages/top_bar.h"
#include "app/pages/zoom_menu.h"
#include "app/records/timeline.h"
#include "widgets/board/game_view.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QMenu>

namespace puzzlebox {
namespace {

constexpr int frameMs = 16;
// Nobody wants to watch a player think for longer than this.
constexpr double longestWaitMs = 2500;

} // namespace

ReplayPage::ReplayPage(Playthrough played, Player& player, Preferences& preferences)
    : replay_(std::move(played)),
      view_(moduleOf(replay_.session().rules())
                .makeView({replay_.session(), preferences, true, !replay_.played()->mayYetSetRecord()},
                          player)),
      timeline_(new Timeline(replay_.length())), remark_(new Label),
      branch_(makeAction(this, tr("Play from &Here"), "next", {}, [this] { emit branchRequested(); })) {
    branch_->setIconText(tr("Play from here"));
    QAction* back = makeAction(this, tr("&Close Replay"), "close", Qt::Key_Escape, [this] { emit closed(); });
    back->setIconText(tr("Close replay"));
    bar_ = new TopBar(makeButton(back), {branch_});
    // Room for two lines is always kept, so that a remark does not move the board.
    remark_->setFixedHeight(2 * remark_->fontMetrics().lineSpacing());
    remark_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margins);
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addSpacing(spacing);
    layout->addWidget(view_, 1);
    layout->addWidget(remark_);
    layout->addLayout(makeTransport());
    menus_.game << branch_ << back;
    menus_.view = view_->commands().view + QList{makeSeparator(this), makeZoomMenu(view_->board())};

    frames_.setInterval(frameMs);
    connect(&frames_, &QTimer::timeout, this, &ReplayPage::advance);
    connect(timeline_, &QSlider::valueChanged, this, &ReplayPage::seek);
    connect(&replay_.session(), &Session::loaded, this, &ReplayPage::refresh);
    requestReview();
    setPlaying(true);
}

// The view refers to the replay's session, which as a member would go before it.
ReplayPage::~ReplayPage() {
    delete view_;
}

QBoxLayout* ReplayPage::makeTransport() {
    play_ = makeAction(this, {}, {}, Qt::Key_Space, [this] { setPlaying(!frames_.isActive()); });
    menus_.game = {makeAction(this, tr("Step Bac&k"), "step-back", Qt::Key_Left,
                              [this] { seek(replay_.position() - 1); }),
                   play_, makeAction(this, tr("Step &Forward"), "step-forward", Qt::Key_Right, [this] {
                       seek(replay_.position() + 1);
                   })};
    auto* transport = new QHBoxLayout;
    transport->setSpacing(8);
    for (QAction* action : menus_.game) {
        auto* button = makeButton(action);
        setIconOnly(*button, true);
        transport->addWidget(button);
    }
    timeline_->setAccessibleName(tr("Move"));
    transport->addSpacing(8);
    transport->addWidget(timeline_, 1);
    transport->addSpacing(8);
    transport->addWidget(makeSpeedButton());
    return transport;
}

QWidget* ReplayPage::makeSpeedButton() {
    const auto titleOf = [](double speed) { return QStringLiteral("%1×").arg(speed); };
    auto* title = new QAction(titleOf(speed_), this);
    title->setToolTip(tr("Speed"));
    auto* speeds = new QMenu(tr("Spee&d"), this);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0})
        speeds->addAction(titleOf(speed), this, [=, this] { title->setText(titleOf(speed_ = speed)); });
    menus_.game << speeds->menuAction();
    auto* button = makeButton(title, ButtonKind::Dropdown);
    button->setMenu(speeds);
    return button;
}

void ReplayPage::requestReview() {
    reviewer_.run(
        [played = replay_.played()](const Job& job) { return played->rules->review(played->history, job); },
        [this](const std::vector<Remark>& remarks) {
            std::vector<int> marks;
            for (const Remark& remark : remarks) {
                marks.push_back(replay_.positionAfter(remark.event));
                remarks_[marks.back()] = remark.text;
            }
            timeline_->setMarks(marks);
            refresh();
        });
}

void ReplayPage::setPlaying(bool playing) {
    if (playing && replay_.position() == replay_.length()) {
        replay_.seek(0);
        ms_ = 0;
    }
    setIconName(play_, playing ? "pause" : "play");
    play_->setText(playing ? tr("&Pause") : tr("&Play"));
    if (playing)
        frames_.start();
    else
        frames_.stop();
    sinceFrame_.start();
    refresh();
}

void ReplayPage::advance() {
    // The first move is at time zero, so the untouched board gets a moment of its own.
    constexpr int openingMs = 500;
    if (replay_.position() == 0 && sinceFrame_.elapsed() < openingMs)
        return;
    const auto passed = static_cast<double>(sinceFrame_.restart());
    if (replay_.position() > 0)
        ms_ = std::max(ms_ + passed * speed_, static_cast<double>(replay_.nextEventMs()) - longestWaitMs);
    else
        ms_ = static_cast<double>(replay_.nextEventMs());
    replay_.playUntil(static_cast<std::int64_t>(ms_));
    if (replay_.position() == replay_.length())
        seek(replay_.length());
    else
        refresh();
}

void ReplayPage::seek(int position) {
    replay_.seek(position);
    ms_ = static_cast<double>(replay_.ms());
    setPlaying(false);
}

void ReplayPage::refresh() {
    const int position = replay_.position();
    const QSignalBlocker quiet(timeline_);
    timeline_->setValue(position);
    bar_->setCounters(view_->counters(static_cast<std::int64_t>(ms_)));
    branch_->setEnabled(replay_.session().game().status() == Status::Playing);
    const auto remark = remarks_.find(position);
    const QString player = replay_.played()->playedBy.value_or(QString());
    const QString place = tr("Move %1 of %2").arg(position).arg(replay_.length());
    remark_->setText(remark != remarks_.end() ? remark->second
                     : player.isEmpty()       ? place
                                              : player + " · " + place);
}

} // namespace puzzlebox
