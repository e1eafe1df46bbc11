#include "widgets/mines/mines_view.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/game/figures.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "widgets/controls/actions.h"
#include "widgets/mines/mines_board_view.h"
#include "widgets/mines/mines_cards.h"
#include "widgets/mines/mines_coach.h"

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

} // namespace

MinesView::MinesView(const ViewContext& context)
    : GameView(new MinesBoardView(context), Panel::BesideOrBelow),
      board_(static_cast<MinesBoardView&>(board())), coach_(board_.coach()), actions_(preferences(), this),
      adviceCard_(new AdviceCard), statusCard_(makeStatusCard(session(), coach_)),
      toolCard_(makeToolCard(actions_.flagMode)) {
    for (QWidget* card : std::array<QWidget*, 3>{adviceCard_, statusCard_, toolCard_})
        addCard(card);
    makeActions();
    setCommands(isReplay() ? Commands{.view = {actions_.odds, actions_.showMines}} : actions_.commands);

    connect(actions_.flagMode, &QAction::toggled, &board_, &MinesBoardView::setFlagMode);
    connect(adviceCard_, &AdviceCard::dismissed, &coach_, &MinesCoach::dropHint);
    connect(&coach_, &MinesCoach::changed, this, &MinesView::adviceChanged);
    connect(&session(), &Session::changed, this, &MinesView::enableActions);
    connect(&session(), &Session::stateChanged, this, &MinesView::enableActions);
    connect(&preferences(), &Preferences::changed, this, &MinesView::enableActions);
    connect(&session(), &Session::loaded, this, [this] {
        // A new board must not open with a click that can only flag.
        actions_.flagMode->setChecked(false);
        // Odds left on would cost the next game its record without the player asking for them.
        actions_.odds->setChecked(actions_.odds->isChecked() && isReplay());
        analysePosition();
        adviceChanged();
    });
    adviceCard_->parentWidget()->installEventFilter(this);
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
    const auto advance = [this] { coach_.advanceHint(board_.cursorCell()); };
    on(actions_.hint, advance);
    on(actions_.odds, [this] { coach_.setOddsShown(actions_.odds->isChecked()); });
    on(actions_.showMines, [this] {
        board_.showMines();
        enableActions();
        showResult();
    });
    for (const LessonText& text : lessons())
        actions_.lessons->addAction(text.title, this, [this, lesson = text.lesson] { startLesson(lesson); });

    nextStage_ = makeAction(this, {}, {}, {}, advance);
    playHint_ = makeAction(this, {}, {}, {}, [this] { coach_.playHint(); });
    practise_ = makeAction(this, tr("Practise this"), {}, {},
                           [this] { emit recipeRequested(practiceFor(*coach_.hint(), session().recipe())); });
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

void MinesView::enableActions() {
    const bool playable = session().takesMoves() && !session().isDealing();
    for (QAction* action : {actions_.hint, nextStage_, playHint_})
        action->setEnabled(playable);
    actions_.odds->setEnabled(coach_.mayAdvise() && !session().isPaused());
    actions_.showMines->setEnabled(board_.hidesMines());
}

/// The result of a loss stands in the panel's place, so the panel's words wait until it is closed.
void MinesView::adviceChanged() {
    enableActions();
    if (isReplay() || game().status() != Status::Lost)
        showAdvice();
    else if (adviceCard_->parentWidget()->isHidden())
        showResult();
}

bool MinesView::eventFilter(QObject* /*panel*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent)
        showAdvice();
    return false;
}

void MinesView::showAdvice() {
    if (const auto& hint = coach_.hint()) {
        const Explanation& words = hint->explanation;
        nextStage_->setText(hint->kind == Hint::Kind::Guess && coach_.stage() == MinesCoach::Stage::Where
                                ? tr("Show the best")
                            : coach_.stage() == MinesCoach::Stage::Where ? tr("Why?")
                                                                         : tr("Show the move"));
        if (hint->kind == Hint::Kind::WrongFlag)
            playHint_->setText(tr("Lift the flag"));
        else if (words.mined.empty())
            playHint_->setText(words.safe.size() > 1 ? tr("Open them") : tr("Open it"));
        else if (words.safe.empty())
            playHint_->setText(words.mined.size() > 1 ? tr("Flag them") : tr("Flag it"));
        else
            playHint_->setText(tr("Open and flag"));
    }
    if (game().lesson())
        nextLesson_->setText(lessonAfter(game().lesson()->lesson) ? tr("Next lesson") : tr("Play a game"));
    const auto shown = advice();
    if (shown)
        adviceCard_->setAdvice(*shown);
    adviceCard_->setVisible(shown.has_value());
    panelPlaced();
}

std::optional<Advice> MinesView::advice() const {
    if (const auto& verdict = coach_.verdict())
        return Advice{"warning", verdict->title,
                      (verdict->sentence + ' ' + verdict->explanation.reason).trimmed()};
    if (coach_.hint())
        return hintAdvice();
    if (coach_.isThinking())
        return Advice{.icon = "hint", .title = tr("Thinking…"), .closable = true};
    if (!game().lesson() || isReplay())
        return std::nullopt;
    const LessonText text = textOf(game().lesson()->lesson);
    return Advice{"hint", tr("Lesson: %1").arg(text.title), text.idea, text.task};
}

Advice MinesView::hintAdvice() const {
    const Hint& hint = *coach_.hint();
    const Explanation& words = hint.explanation;
    switch (coach_.stage()) {
    case MinesCoach::Stage::Where: return {"hint", tr("Hint"), hint.whereToLook, {}, {nextStage_}, true};
    case MinesCoach::Stage::Why: return {"hint", words.title, words.reason, {}, {nextStage_}, true};
    case MinesCoach::Stage::Move: break;
    }
    Advice move{"hint", words.title, words.reason, words.conclusion, {playHint_}, true};
    if (hint.kind == Hint::Kind::Certain && !game().lesson())
        move.actions << practise_;
    return move;
}

/// Advice comes first, and the other cards stay as far as there is room.
void MinesView::panelPlaced() {
    adviceCard_->setUpright(isPanelBeside());
    const QWidget& panel = *adviceCard_->parentWidget();
    for (QWidget* card : std::array<QWidget*, 2>{adviceCard_, statusCard_})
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
    statusCard_->setVisible(!advising || (mayShare && fits(*statusCard_)));
    toolCard_->setVisible(!isReplay() && (!advising || (mayShare && fits(*toolCard_))));
}

void MinesView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && (coach_.hint() || coach_.isThinking()))
        coach_.dropHint();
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

std::vector<Counter> MinesView::counters(std::int64_t ms) const {
    return {{tr("Mines"), threeDigits(game().minesLeft())},
            {tr("Time"), threeDigits(ms / 1000)},
            GameView::counters(ms).back()};
}

QString MinesView::lossNote() const {
    QStringList sentences;
    if (game().wasLostByChord())
        sentences << tr("A chord met a wrong flag, which is crossed out.");
    if (const auto& verdict = coach_.verdict())
        sentences << verdict->sentence << verdict->explanation.reason;
    return sentences.join(' ').trimmed();
}

ResultText MinesView::resultText() const {
    ResultText text = GameView::resultText();
    const bool won = game().status() == Status::Won;
    text.title = won ? tr("Cleared!") : tr("You hit a mine");
    text.counters.clear();
    if (game().lesson()) {
        text.note.clear();
        text.actions = won ? QList{nextLesson_, anotherExample_} : QList{anotherExample_};
    } else if (const Figures played = figuresOf(session().history()); won) {
        text.counters = timeCounters();
        std::ranges::copy(countersOf(played), std::back_inserter(text.counters));
        text.details = clicksOf(played);
    } else {
        text.details = summaryOf(played) + '\n' + clicksOf(played);
    }
    if (!won) {
        text.note = lossNote();
        text.actions.insert(game().lesson() ? 0 : 1, tryAgain_);
        if (board_.hidesMines())
            text.actions << actions_.showMines;
    }
    return text;
}

} // namespace puzzlebox::mines
