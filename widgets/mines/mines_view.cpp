#include "widgets/mines/mines_view.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/lesson_check.h"
#include "gamecore/mines/game/figures.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/review/second_look.h"
#include "widgets/controls/actions.h"
#include "widgets/mines/mines_board_view.h"
#include "widgets/mines/mines_cards.h"
#include "widgets/mines/mines_coach.h"
#include "widgets/mines/time_card.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace puzzlebox::mines {
namespace {

/// "018", or "-03".
QString threeDigits(std::int64_t number) {
    return number < 0 ? u'−' + QString::number(-number).rightJustified(2, '0')
                      : QString::number(number).rightJustified(3, '0');
}

/// The figures that a win shows large, after its time.
std::vector<Counter> countersOf(const Figures& played) {
    const QString bbbv = played.solvedBbbv == played.bbbv
                             ? QString::number(played.bbbv)
                             : QStringLiteral("%1/%2").arg(played.solvedBbbv).arg(played.bbbv);
    std::vector<Counter> counters{{MinesText::tr("3BV"), bbbv}};
    if (const auto speed = played.bbbvPerSecond())
        counters.push_back({MinesText::tr("3BV/s"), QString::number(*speed, 'f', Figures::speedDecimals)});
    counters.push_back({MinesText::tr("Efficiency"),
                        MinesText::tr("%1%").arg(played.efficiency(), 0, 'f', Figures::efficiencyDecimals)});
    return counters;
}

/// What a review shows as it plays. None of them comes or goes, so none moves.
std::vector<Counter> liveCountersOf(const Figures& played, int minesLeft) {
    return {{MinesText::tr("Mines"), threeDigits(minesLeft)},
            {MinesText::tr("Time"), clockText(played.ms, 2)},
            {MinesText::tr("3BV"), QStringLiteral("%1/%2").arg(played.solvedBbbv).arg(played.bbbv)},
            {MinesText::tr("3BV/s"),
             QString::number(played.bbbvPerSecond().value_or(0), 'f', Figures::speedDecimals)},
            countersOf(played).back()};
}

/// Those figures in one line, for a loss, whose words need the room.
QString summaryOf(const Figures& played) {
    QStringList figures{MinesText::tr("Time") + QChar::Nbsp + clockText(played.ms, 3)};
    for (const Counter& counter : countersOf(played))
        figures << counter.caption + QChar::Nbsp + counter.value;
    // A word joiner keeps a line from breaking inside "3BV/s".
    return figures.join(QStringLiteral(" · ")).replace('/', QStringLiteral("/\u2060"));
}

/// The clicks of each kind, and whether flags were used.
QString clicksOf(const Figures& played) {
    return (played.flagless ? MinesText::tr("Clicks: %1 left, %2 right, %3 chord · Flagless")
                            : MinesText::tr("Clicks: %1 left, %2 right, %3 chord · With flags"))
        .arg(played.leftClicks)
        .arg(played.rightClicks)
        .arg(played.chordClicks);
}

QString passedKey(Lesson lesson) {
    return "mines/passed/" + choiceOf(lesson).key;
}

} // namespace

MinesView::MinesView(const ViewContext& context)
    : GameView(new MinesBoardView(context), Panel::BesideOrBelow),
      board_(static_cast<MinesBoardView&>(board())), coach_(board_.coach()), actions_(preferences(), this),
      adviceCard_(new AdviceCard), learn_(makeAction(this, tr("Learn to play"), "hint", {},
                                                     [this] { startLesson(lessons().front().lesson); })),
      statusCard_(makeStatusCard(session(), coach_, learn_)), toolCard_(makeToolCard(actions_.flagMode)),
      timeCard_(new TimeCard) {
    for (QWidget* card : std::array<QWidget*, 4>{adviceCard_, toolCard_, statusCard_, timeCard_})
        addCard(card);
    makeActions();
    setCommands(isReplay() ? Commands{.view = {actions_.odds, actions_.showMines}} : actions_.commands);

    connect(actions_.flagMode, &QAction::toggled, &board_, &MinesBoardView::setFlagMode);
    connect(adviceCard_, &AdviceCard::dismissed, this, &MinesView::closeAdvice);
    connect(adviceCard_, &AdviceCard::turned, &coach_, &MinesCoach::turn);
    connect(&session(), &Session::changed, this, &MinesView::noteLessonPassed);
    connect(actions_.lessons, &QMenu::aboutToShow, this, &MinesView::tickLessons);
    connect(&coach_, &MinesCoach::changed, this, &MinesView::adviceChanged);
    connect(&session(), &Session::changed, this, &MinesView::enableActions);
    connect(&session(), &Session::stateChanged, this, &MinesView::enableActions);
    connect(&preferences(), &Preferences::changed, this, &MinesView::enableActions);
    connect(&session(), &Session::changed, this, [this](const Change& change) {
        showsLoss_ = game().status() == Status::Lost;
        if (showsLoss_ && !showsResult())
            adviceChanged();
        if (!change.cells.empty())
            reviewed_.reset();
        if (hasStatus(session(), coach_) == statusCard_->isHidden())
            panelPlaced();
    });
    connect(&session(), &Session::loaded, this, [this] {
        showsLoss_ = game().status() == Status::Lost;
        reviewed_.reset();
        // A new board must not open with a click that can only flag.
        actions_.flagMode->setChecked(false);
        // Odds left on would cost the next game its record without the player asking for them.
        actions_.odds->setChecked(actions_.odds->isChecked() && isReplay());
        analysePosition();
        adviceChanged();
    });
    connect(&session(), &Session::loaded, this, &MinesView::offerLessons);
    connect(actions_.odds, &QAction::toggled, this, &MinesView::offerLessons);
    adviceCard_->parentWidget()->installEventFilter(this);
    offerLessons();
    analysePosition();
    adviceChanged();
}

/// A position from a file is opened to be studied, so it comes with its odds and the next step.
void MinesView::analysePosition() {
    if (!game().givenPosition() || isReplay() || board_.isDrill() || session().history().hasStarted())
        return;
    // Not while the game is still being loaded: asking for help is an event in its log.
    QTimer::singleShot(0, this, [this] {
        if (!game().givenPosition() || actions_.odds->isChecked())
            return;
        actions_.odds->setChecked(true);
        coach_.setOddsShown(true);
        coach_.advanceHint(board_.cursorCell());
    });
}

void MinesView::makeActions() {
    on(actions_.hint, [this] { coach_.advanceHint(board_.cursorCell()); });
    on(actions_.odds, [this] { coach_.setOddsShown(actions_.odds->isChecked()); });
    on(actions_.showMines, [this] {
        board_.showMines();
        enableActions();
        showResult();
    });
    for (const LessonText& text : lessons())
        actions_.lessons->addAction(text.title, this, [this, lesson = text.lesson] { startLesson(lesson); });

    why_ = makeAction(this, tr("Show me why"), "hint", {}, [this] {
        hideResult();
        coach_.turn(coach_.reading()->page == 0 ? 1 : 0);
    });
    leaveAside_ = makeAction(this, tr("Got it"), {}, {}, [this] { coach_.dismiss(); });
    playHint_ = makeAction(this, {}, {}, {}, [this] { coach_.playHint(); });
    practise_ = makeAction(this, tr("Practise this"), {}, {}, [this] {
        emit recipeRequested(practiceFor(coach_.hint()->pattern, session().recipe()));
    });
    tryAgain_ = makeAction(this, tr("Try again from here"), "undo", {}, [this] { session().undo(); });
    anotherExample_ =
        makeAction(this, tr("Another example"), {}, {}, [this] { startLesson(game().lesson()->lesson); });
    nextLesson_ =
        makeAction(this, {}, "next", {}, [this] { startLesson(lessonAfter(game().lesson()->lesson)); });
}

void MinesView::showHint() {
    actions_.hint->trigger();
}

void MinesView::startLesson(std::optional<Lesson> lesson) {
    emit recipeRequested(withLesson(session().recipe(), lesson));
}

void MinesView::noteLessonPassed() {
    if (game().lesson() && game().status() == Status::Won && !isReplay() &&
        !lessonShortfall(session().history()))
        preferences().set(passedKey(game().lesson()->lesson), true);
}

void MinesView::offerLessons() {
    learn_->setVisible(!isReplay() && session().recipe().level == session().rules().defaultLevel() &&
                       !game().lesson() && !actions_.odds->isChecked() &&
                       !preferences().value(passedKey(lessons().front().lesson)).toBool());
}

void MinesView::tickLessons() {
    const QList<QAction*> entries = actions_.lessons->actions();
    for (qsizetype index = 0; const LessonText& text : lessons()) {
        const bool passed = preferences().value(passedKey(text.lesson)).toBool();
        entries[index]->setCheckable(passed);
        entries[index++]->setChecked(passed);
    }
}

void MinesView::enableActions() {
    const bool playable = session().takesMoves() && !session().isDealing();
    for (QAction* action : {actions_.hint, playHint_})
        action->setEnabled(playable);
    actions_.odds->setEnabled(!session().isPaused());
    actions_.showMines->setEnabled(board_.hidesMines());
}

/// The result of a loss stands in the panel's place, so the panel's words wait until it is closed.
void MinesView::adviceChanged() {
    enableActions();
    const bool isLost = !isReplay() && game().status() == Status::Lost;
    // The coach hears of a loss before the result is shown.
    if (isLost && !showsLoss_)
        return;
    if (isLost && adviceCard_->parentWidget()->isHidden())
        showResult();
    else if (!isLost || coach_.reading() != nullptr)
        showAdvice();
}

bool MinesView::eventFilter(QObject* /*panel*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent)
        showAdvice();
    return false;
}

void MinesView::showAdvice() {
    if (const auto& hint = coach_.hint())
        playHint_->setText(hint->kind == Hint::Kind::WrongFlag ? tr("Remove the flag and open it")
                           : hint->walkthrough.pages.back().safe.size() > 1 ? tr("Open them")
                                                                            : tr("Open it"));
    if (game().lesson())
        nextLesson_->setText(lessonAfter(game().lesson()->lesson) ? tr("Next lesson") : tr("Play a game"));
    const auto shown = advice();
    if (shown)
        adviceCard_->setAdvice(*shown);
    adviceCard_->setVisible(shown.has_value());
    panelPlaced();
}

/// A verdict leads back to the result that it came from.
void MinesView::closeAdvice() {
    if (coach_.verdict() && !coach_.isAside())
        showResult();
    else
        coach_.dismiss();
}

std::optional<Advice> MinesView::advice() const {
    if (coach_.reading() != nullptr)
        return pageOnShow();
    if (coach_.isThinking())
        return Advice{.icon = "hint", .title = tr("Thinking…"), .closable = true};
    if (!game().lesson() || isReplay())
        return std::nullopt;
    const LessonText text = textOf(game().lesson()->lesson);
    return Advice{"hint", tr("Lesson: %1").arg(text.title), text.idea, text.task};
}

Advice MinesView::pageOnShow() const {
    const MinesCoach::Reading& reading = *coach_.reading();
    const Explanation& page = reading.walkthrough.pages[reading.page];
    const bool judges = coach_.verdict() && !coach_.isAside();
    Advice advice{.icon = judges ? "warning" : "hint",
                  .title = reading.walkthrough.title,
                  .body = page.sentence,
                  .closable = !judges || (!isReplay() && !board_.isDrill()),
                  .page = reading.page,
                  .pages = static_cast<int>(reading.walkthrough.pages.size())};
    if (std::ranges::any_of(page.foundMines,
                            [this](int cell) { return game().field().markOf(cell) != Mark::Flag; }))
        advice.note =
            tr("%1 is a mine that we can work out. Click one to see how.").arg(textOf(Sign::FoundMine));
    if (!reading.atEnd())
        return advice;
    if (coach_.isAside())
        advice.actions << leaveAside_;
    else if (judges && advice.closable)
        advice.actions << tryAgain_;
    else if (coach_.hint() && coach_.hint()->kind == Hint::Kind::Certain && !game().lesson())
        advice.actions << (board_.isDrill() ? QList{playHint_} : QList{playHint_, practise_});
    else if (coach_.hint())
        advice.actions << playHint_;
    return advice;
}

/// Advice comes first, and the other cards stay as far as there is room.
void MinesView::panelPlaced() {
    adviceCard_->setUpright(isPanelBeside());
    toolCard_->setMaximumWidth(isPanelBeside() ? QWIDGETSIZE_MAX : toolCard_->sizeHint().width());
    const QWidget& panel = *adviceCard_->parentWidget();
    for (QWidget* card : std::array<QWidget*, 3>{adviceCard_, statusCard_, timeCard_})
        static_cast<QBoxLayout*>(panel.layout())->setStretchFactor(card, isPanelBeside() ? 0 : 1);
    int room = panel.height();
    const auto fits = [&](const QWidget& card) {
        const QLayout& layout = *card.layout();
        room -= layout.hasHeightForWidth() ? layout.totalHeightForWidth(panel.width())
                                           : layout.totalSizeHint().height();
        const bool inside = room >= 0;
        room -= panel.layout()->spacing();
        return inside;
    };
    const bool advising = !adviceCard_->isHidden();
    const bool mayShare = !advising || (isPanelBeside() && fits(*adviceCard_));
    const bool showsTime = !timeCard_->isEmpty() && coach_.odds() == nullptr;
    timeCard_->setVisible(showsTime && (!advising || (mayShare && room >= timeCard_->sizeHint().height())));
    statusCard_->setVisible(hasStatus(session(), coach_) && !board_.isDrill() && !showsTime &&
                            (!advising || (mayShare && fits(*statusCard_))));
    toolCard_->setVisible(!isReplay() && !showsLoss_ && (!advising || (mayShare && fits(*toolCard_))));
}

void MinesView::keyPressEvent(QKeyEvent* event) {
    const bool reads = coach_.reading() != nullptr && adviceCard_->isVisible();
    if (event->key() == Qt::Key_Escape && (coach_.isThinking() || (reads && pageOnShow().closable)))
        closeAdvice();
    else if (event->key() == Qt::Key_H && reads)
        coach_.turn(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        GameView::keyPressEvent(event);
}

void MinesView::dealFailed(const QString& reason) {
    for (QAction* old : std::exchange(remedies_, {}))
        old->deleteLater();
    for (const Alternative& offer : alternativesTo(session().recipe()))
        remedies_ << makeAction(this, offer.title, {}, {},
                                [this, recipe = offer.recipe] { emit recipeRequested(recipe); });
    emit noticeRaised(reason, remedies_);
}

void MinesView::showTimeSpent(const std::vector<TimeSpent>& spent) {
    timeCard_->setTimeSpent(spent);
    panelPlaced();
}

void MinesView::openRemark(const Remark& remark, const Event& event) {
    board_.pointOut(*remark.cell);
    coach_.showFound([remark, event, before = game()](const Job& job) {
        return secondLookAt(remark, event, before, job);
    });
}

void MinesView::closeRemark() {
    board_.pointOut(-1);
    while (coach_.isAside())
        coach_.dismiss();
    coach_.dismiss();
}

std::vector<Counter> MinesView::counters(std::int64_t ms) const {
    if (isReplay()) {
        if (!reviewed_)
            reviewed_ = figuresOf(session().history());
        reviewed_->ms = ms;
        return liveCountersOf(*reviewed_, game().minesLeft());
    }
    return {{tr("Mines"), threeDigits(game().minesLeft())}, {tr("Time"), threeDigits(ms / 1000)}};
}

ResultText MinesView::resultText() const {
    ResultText text = GameView::resultText();
    const bool won = game().status() == Status::Won;
    text.title = won ? tr("Cleared!") : tr("You hit a mine");
    text.counters.clear();
    if (game().lesson()) {
        const auto shortfall = won ? lessonShortfall(session().history()) : std::nullopt;
        const bool passed = won && !shortfall;
        text.title = passed ? tr("Lesson passed!") : text.title;
        text.brief.clear();
        text.note = shortfall.value_or(QString());
        text.actions = passed ? QList{nextLesson_, anotherExample_}
                       : won  ? QList{anotherExample_, nextLesson_}
                              : QList{anotherExample_};
    } else if (const Figures played = (session().score().status == Status::Won ? scoredFiguresOf : figuresOf)(
                   session().history());
               won) {
        text.counters = timeCounters();
        std::ranges::copy(countersOf(played), std::back_inserter(text.counters));
        text.details = clicksOf(played);
    } else {
        text.details = summaryOf(played) + '\n' + clicksOf(played);
    }
    if (!won) {
        const auto& verdict = coach_.verdict();
        text.note = verdict ? verdict->sentence() : QString();
        text.actions.insert(game().lesson() ? 0 : 1, tryAgain_);
        if (verdict && verdict->walkthrough.pages.size() > 1)
            text.actions.insert(1, why_);
        if (board_.hidesMines())
            text.actions << actions_.showMines;
    }
    return text;
}

} // namespace puzzlebox::mines
