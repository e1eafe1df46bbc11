#include "app/pages/game_page.h"

#include "app/pages/level_menu.h"
#include "app/pages/top_bar.h"
#include "app/pages/zoom_menu.h"
#include "app/players/attempts.h"
#include "gamecore/play/next_recipe.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/notice.h"
#include "widgets/sound/sounds.h"

#include <QBoxLayout>
#include <QEvent>

namespace puzzlebox {
namespace {

// A board made this fast replaces the last one in the frame of the key that asked for it.
constexpr std::chrono::milliseconds makingPatience{40};
// Averages that are read this soon appear with the result. Those of a long history follow it.
constexpr std::chrono::milliseconds averagesPatience{4};
// Work that ends sooner than this is not worth a message.
constexpr int workDelayMs = 200;

} // namespace

GamePage::GamePage(const GameModule& module, Player& player, Preferences& preferences, StoredGame first)
    : module_(module), player_(player), session_(std::move(first.playthrough)),
      recorder_(player, module.rules().key(), session_, first.entry),
      view_(module.makeView({session_, preferences}, player)),
      levels_(new LevelMenu(module, session_, preferences, view_->commands().level, this)) {
    makeActions();
    layOut();
    new Sounds(session_, preferences, soundSetting(player.profile().isChild()), this);
    nextTick_.setSingleShot(true);
    nextTick_.setTimerType(Qt::PreciseTimer);
    workDelay_.setSingleShot(true);
    workDelay_.setInterval(workDelayMs);

    connect(&nextTick_, &QTimer::timeout, this, &GamePage::showCounters);
    connect(&workDelay_, &QTimer::timeout, this, &GamePage::showWork);
    connect(&session_, &Session::logged, this, &GamePage::showRanking);
    connect(&session_, &Session::changed, this, &GamePage::refresh);
    connect(&session_, &Session::stateChanged, this, &GamePage::refresh);
    connect(&session_, &Session::loaded, this, &GamePage::onLoaded);
    connect(&session_, &Session::dealt, notice_, &QWidget::hide);
    connect(&session_, &Session::aboutToPlay, notice_, &QWidget::hide);
    connect(&player.store(), &Store::gamesRemoved, this, &GamePage::showAverages);
    connect(&session_, &Session::dealProgressed, work_, &Notice::setProgress);
    connect(&maker_, &Worker::progressed, work_, &Notice::setProgress);
    connect(&recorder_, &Recorder::gameRemoved, this, &GamePage::newGame);
    connect(levels_, &LevelMenu::recipeChosen, this, &GamePage::start);
    connect(levels_, &LevelMenu::blankChosen, this, &GamePage::blankRequested);
    connect(view_, &GameView::recipeRequested, this, &GamePage::start);
    connect(view_, &GameView::newGameRequested, this, &GamePage::newGame);
    connect(view_, &GameView::noticeRaised, notice_, &Notice::tell);
    onLoaded();
}

// The view and the menu refer to the session, which as a member would go before them.
GamePage::~GamePage() {
    session_.disconnect(this);
    // A dialog that goes with the view ends the pause, which half a view must not hear of.
    const QSignalBlocker quiet(session_);
    delete levels_;
    delete view_;
}

void GamePage::makeActions() {
    levelTitle_ = new QAction(this);
    newGame_ = makeAction(this, tr("&New Game"), "new", {}, [this] { newGame(); });
    newGame_->setShortcuts({Qt::Key_F2, QKeySequence::New});
    newGame_->setIconText(tr("New game"));
    restart_ = makeAction(this, tr("&Restart"), "restart", Qt::CTRL | Qt::Key_R,
                          [this] { session_.load(session_.playthrough().restarted()); });
    pause_ =
        makeAction(this, tr("&Pause"), "pause", {}, [this] { session_.setPaused(!session_.isPaused()); });
    pause_->setShortcuts({Qt::Key_P, Qt::Key_Pause});
    pause_->setCheckable(true);
    pause_->setAutoRepeat(false);
    replay_ = makeAction(this, {}, "review", Qt::Key_F3, [this] { emit replayRequested(); });
    replay_->setIconText(tr("Review"));
    view_->setReviewAction(replay_);
    edit_ = makeAction(this, {}, {}, Qt::Key_F5, [this] { emit editRequested(); });
    undo_ = makeAction(this, tr("&Undo"), "undo", Qt::CTRL | Qt::Key_Z, [this] { session_.undo(); });
    redo_ = makeAction(this, tr("&Redo"), "redo", {}, [this] { session_.redo(); });
    redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    cancel_ = makeAction(this, tr("Cancel"), {}, {}, [this] {
        maker_.cancel();
        session_.cancelDeal();
    });

    const Commands& own = view_->commands();
    menus_ = {.game = {newGame_, restart_, pause_, replay_},
              .level = levels_->actions(),
              .edit = QList{undo_, redo_, makeSeparator(this), edit_} + own.edit,
              .copy = own.copy,
              .view = own.view + QList{makeSeparator(this), makeZoomMenu(view_->board())},
              .help = own.help};
}

void GamePage::layOut() {
    auto* level = makeButton(levelTitle_, ButtonKind::Dropdown);
    level->setMenu(levels_);
    bar_ = new TopBar(level, QList{pause_, undo_} + view_->commands().bar + QList{newGame_});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_);
    view_->setContentsMargins(margins);
    view_->setBar(bar_);
    notice_ = new Notice(this);
    work_ = new Notice(this, scaled(86));
}

void GamePage::newGame() {
    // The odd size of a drawing or a file is not one that the player chose.
    const bool isStray =
        session_.playthrough().origin == Origin::File && !module_.rules().level(session_.recipe().level);
    start(nextRecipe(module_.rules(), isStray ? chosen_.value_or(session_.recipe()) : session_.recipe()));
}

void GamePage::start(const Recipe& recipe) {
    maker_.run([&module = module_, recipe = module_.following(session_.playthrough(), recipe)](
                   const Job& job) { return module.begin(recipe, {}, job); },
               [this](Result<Playthrough> game) {
                   if (game)
                       session_.load(std::move(*game));
                   else
                       notice_->tell(game.error().message);
                   refresh();
               });
    maker_.waitBriefly(makingPatience);
    refresh();
}

void GamePage::onLoaded() {
    maker_.cancel();
    notice_->hide();
    if (session_.playthrough().origin == Origin::Fresh)
        chosen_ = session_.recipe();
    levelTitle_->setText(module_.rules().category(session_.recipe()).title.replace('&', "&&"));
    if (session_.game().status() == Status::Won)
        showRanking();
    else
        showAverages();
    view_->showResult();
    refresh();
    if (isVisible())
        view_->board().setFocus();
}

void GamePage::refresh() {
    const History& history = session_.history();
    const bool paused = session_.isPaused();
    undo_->setEnabled(!paused && history.canUndo());
    redo_->setEnabled(!paused && history.canRedo());
    restart_->setEnabled(history.hasStarted());
    replay_->setText(session_.wouldCount(Help::Review) && history.hasStarted()
                         ? tr("Re&view (Counts as Help)")
                         : tr("Re&view"));
    edit_->setText(session_.wouldCount(Help::Hint) && history.hasStarted()
                       ? tr("E&dit This Board (Counts as Help)")
                       : tr("E&dit This Board"));
    replay_->setEnabled(history.hasStarted() && !paused);
    pause_->setEnabled(history.game().status() == Status::Playing);
    pause_->setChecked(paused);
    if (!maker_.isBusy() && !session_.isDealing())
        work_->hide();
    else if (work_->isHidden())
        workDelay_.start();
    showCounters();
}

void GamePage::showCounters() {
    const std::int64_t ms = session_.playedMs();
    bar_->setCounters(view_->counters(ms));
    const int tickMs = view_->showsTenths() ? 100 : 1000;
    if (session_.isClockRunning())
        nextTick_.start(static_cast<int>(tickMs - ms % tickMs));
    else
        nextTick_.stop();
}

void GamePage::showRanking() {
    if (session_.game().status() != Status::Won)
        return;
    const Records records(player_, module_.rules(), module_.rules().category(session_.recipe()).key);
    const bool counts = session_.playthrough().canSetRecord();
    const Bests others = records.bests(recorder_.entry().id);
    const Score score = session_.score();
    Ranking ranking{others.ms, counts && others.ms && score.ms < *others.ms,
                    counts && others.steps && score.steps < *others.steps};
    if (module_.showsAverages())
        ranking.usualMs = records.usualParts(recorder_.entry().id);
    view_->setRanking(ranking);
    view_->setAverages({});
    showAverages();
}

void GamePage::showAverages() {
    if (!module_.showsAverages())
        return;
    const GameSet set{player_.id(), &module_.rules(), module_.rules().category(session_.recipe()).key};
    averager_.run(
        [folder = player_.store().folder(), set](const Job& job) { return readAverages(folder, set, job); },
        [this](const std::vector<Average>& averages) { view_->setAverages(averages); });
    averager_.waitBriefly(averagesPatience);
}

void GamePage::showWork() {
    if (maker_.isBusy() || session_.isDealing())
        work_->showWork(tr("Making the board…"), cancel_);
}

bool GamePage::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        window()->installEventFilter(this);
        updateShown();
    } else if (event->type() == QEvent::Hide) {
        session_.setShown(false);
    }
    return Page::event(event);
}

bool GamePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        updateShown();
    } else if (event->type() == QEvent::WindowBlocked && session_.isClockRunning()) {
        pausedForDialog_ = true;
        session_.setPaused(true);
    } else if (event->type() == QEvent::WindowUnblocked && std::exchange(pausedForDialog_, false)) {
        session_.setPaused(false);
    }
    return false;
}

void GamePage::updateShown() {
    session_.setShown(isVisible() && !window()->isMinimized());
}

} // namespace puzzlebox
