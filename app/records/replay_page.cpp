#include "app/records/replay_page.h"

#include "app/games/catalog.h"
#include "app/pages/top_bar.h"
#include "app/pages/zoom_menu.h"
#include "app/records/remarks_bar.h"
#include "app/records/timeline.h"
#include "widgets/board/game_view.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/label.h"
#include "widgets/controls/speak.h"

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
      view_(moduleOf(replay_.session().rules()).makeView({replay_.session(), preferences, true}, player)),
      timeline_(new Timeline(replay_.length())), remarksBar_(new RemarksBar),
      caption_(new Label({}, Label::Tone::Dim)),
      branch_(makeAction(this, tr("Play from &Here"), "next", {}, [this] { emit branchRequested(); })) {
    branch_->setIconText(tr("Play from here"));
    QAction* back = makeAction(this, tr("&Close Review"), "close", Qt::Key_Escape, [this] { emit closed(); });
    back->setIconText(tr("Close"));
    bar_ = new TopBar(makeButton(back), {branch_});
    // It stays one line, so that a remark does not move the board.
    caption_->setWordWrap(false);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption_->setMinimumWidth(scaled(200));
    caption_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* summary = new QHBoxLayout;
    summary->addWidget(remarksBar_);
    summary->addWidget(caption_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margins);
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addSpacing(spacing);
    layout->addWidget(view_, 1);
    layout->addSpacing(10);
    layout->addLayout(summary);
    layout->addSpacing(2);
    layout->addLayout(makeTransport());
    jumps_ = {makeAction(this, tr("&Next Mark"), {}, Qt::Key_N, [this] { openNearbyRemark(true); }),
              makeAction(this, tr("P&revious Mark"), {}, Qt::SHIFT | Qt::Key_N,
                         [this] { openNearbyRemark(false); })};
    for (QAction* jump : jumps_)
        jump->setEnabled(false);
    menus_.game << branch_ << back;
    menus_.view = jumps_ + view_->commands().view + QList{makeSeparator(this), makeZoomMenu(view_->board())};

    frames_.setInterval(frameMs);
    connect(&frames_, &QTimer::timeout, this, &ReplayPage::advance);
    connect(timeline_, &QSlider::valueChanged, this, &ReplayPage::seek);
    connect(timeline_, &Timeline::markClicked, this, &ReplayPage::openRemark);
    connect(remarksBar_, &RemarksBar::kindChosen, this,
            [this](Remark::Kind kind) { openNearbyRemark(true, kind); });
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
    reviewer_.run([played = replay_.played()](
                      const Job& job) { return played->rules->fullReview(played->history, played->ms, job); },
                  [this](Review review) { takeReview(std::move(review)); });
}

void ReplayPage::takeReview(Review review) {
    remarks_ = std::move(review.remarks);
    std::vector<Timeline::Mark> marks;
    marks.reserve(remarks_.size());
    for (const Remark& remark : remarks_)
        marks.push_back({replay_.positionAt(stopOf(remark)), remark.kind, remark.text});
    timeline_->setMarks(std::move(marks));
    remarksBar_->setRemarks(remarks_);
    view_->showTimeSpent(review.spent);
    for (QAction* jump : jumps_)
        jump->setEnabled(!remarks_.empty());
    refresh();
}

void ReplayPage::openRemark(size_t index) {
    closeRemark();
    const Remark& remark = remarks_[index];
    replay_.seekEvent(stopOf(remark));
    ms_ = static_cast<double>(replay_.played()->history.events()[remark.event].ms);
    opened_ = index;
    setPlaying(false);
    speak(*this, remark.text);
}

void ReplayPage::openNearbyRemark(bool forwards, std::optional<Remark::Kind> kind) {
    const size_t count = remarks_.size();
    const auto ahead = static_cast<size_t>(
        std::ranges::lower_bound(remarks_, replay_.nextEvent(), {}, stopOf) - remarks_.begin());
    const size_t from = opened_.value_or(forwards ? ahead + count - 1 : ahead);
    const auto isWanted = [&](const Remark& remark) {
        return kind ? remark.kind == kind : remark.kind != Remark::Kind::Wasted;
    };
    const bool anyWillDo = std::ranges::none_of(remarks_, isWanted);
    for (size_t step = 1; step <= count; ++step)
        if (const size_t index = (forwards ? from + step : from + count - step) % count;
            anyWillDo || isWanted(remarks_[index]))
            return openRemark(index);
}

void ReplayPage::closeRemark() {
    opened_.reset();
    if (std::exchange(viewHasOpened_, false))
        view_->closeRemark();
}

void ReplayPage::setPlaying(bool playing) {
    if (playing)
        closeRemark();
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
    closeRemark();
    replay_.seek(position);
    ms_ = static_cast<double>(replay_.ms());
    setPlaying(false);
}

void ReplayPage::refresh() {
    const int position = replay_.position();
    const QSignalBlocker quiet(timeline_);
    timeline_->setValue(position);
    timeline_->setOpened(opened_);
    const History& played = replay_.played()->history;
    bar_->setCounters(view_->counters(played.playedMs(static_cast<std::int64_t>(ms_))));
    branch_->setEnabled(replay_.session().game().status() == Status::Playing);
    caption_->setText(caption());
    if (opened_ && !replay_.isWinding() && !std::exchange(viewHasOpened_, true))
        view_->openRemark(remarks_[*opened_], played.events()[remarks_[*opened_].event]);
}

QString ReplayPage::caption() const {
    if (opened_)
        return remarks_[*opened_].text;
    const int position = replay_.position();
    const auto positionAfter = [this](const Remark& remark) { return replay_.positionAt(remark.event + 1); };
    // The remark on a move comes before those on the clicks that were wasted after it.
    const auto remark = std::ranges::lower_bound(remarks_, position, {}, positionAfter);
    if (remark != remarks_.end() && positionAfter(*remark) == position &&
        remark->kind != Remark::Kind::Wasted)
        return remark->text;
    const QString player = replay_.played()->playedBy.value_or(QString());
    const QString place = tr("Move %1 of %2").arg(position).arg(replay_.length());
    return player.isEmpty() ? place : player + " · " + place;
}

} // namespace puzzlebox
