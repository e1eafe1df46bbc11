#include "app/window/workspace.h"

#include "app/editor/editor_page.h"
#include "app/pages/waiting_page.h"
#include "app/records/drill_page.h"
#include "app/records/progress_page.h"
#include "app/records/replay_page.h"
#include "gamecore/play/next_recipe.h"
#include "widgets/controls/preferences.h"

namespace puzzlebox {
namespace {

constexpr Pick lastGameSetting{"window/game", ""};
// A game that is ready this soon appears with no waiting page before it.
constexpr std::chrono::milliseconds fetchPatience{250};

} // namespace

Workspace::Workspace(Player& player, Preferences& preferences) : player_(player), preferences_(preferences) {
    const auto last = rulebookNamed(rulebooks(), preferences_.picked(lastGameSetting));
    module_ = last ? &moduleOf(**last) : catalog().front();
}

Workspace::~Workspace() {
    stopFetching();
}

void Workspace::showGame(const GameModule& module) {
    stopFetching();
    module_ = &module;
    preferences_.set(lastGameSetting.key, module.rules().key());
    const auto beginAnew = [this, &module] { putAndShow({*module.begin(module.openingRecipe())}); };
    if (EditorPage* open = openEditorOf(module))
        present(open);
    else if (games_.contains(&module))
        present(game_ = games_[&module]);
    else if (const auto last = player_.holdLastShown(module.rules().key()))
        fetchHeld(*last, std::bind_front(&Workspace::putAndShow, this), beginAnew);
    else
        beginAnew();
}

void Workspace::open(Playthrough playthrough) {
    stopFetching();
    if (playthrough.playedBy) {
        module_ = game_ != nullptr ? module_ : &moduleOf(*playthrough.rules);
        return watch(std::move(playthrough));
    }
    if (playthrough.origin != Origin::Fresh && playthrough.origin != Origin::Seeded) {
        const Recipe last = lastRecipe(*playthrough.rules);
        playthrough = inChosenLook(std::move(playthrough), last);
    }
    leaveUnresumed(*playthrough.rules, {});
    putAndShow({std::move(playthrough)});
}

void Workspace::open(const GameModule* module, const Maker& make, const Failed& failed) {
    stopFetching();
    module_ = module != nullptr ? module : module_;

    fetch(
        module != nullptr ? tr("Making the board…") : tr("Opening the game…"), loaderOf(make),
        [this](StoredGame game) { open(std::move(game.playthrough)); },
        [this, failed](const Error& error) {
            showGame(*module_);
            if (!error.message.isEmpty())
                failed(error);
        });
}

Player::Loader Workspace::loaderOf(const Maker& make) {
    return [make](const Job& job) -> Result<StoredGame> {
        auto made = make(job);
        return made ? Result<StoredGame>(StoredGame{*std::move(made)}) : made.error();
    };
}

void Workspace::offer(const GameModule& module, const std::shared_ptr<const QMimeData>& data) {
    const auto handOn = [=, this, &module] {
        if (showsGame() && module_ == &module)
            game_->view().take(*data);
    };
    leaveEditor(module);
    showGame(module);
    if (isWaiting())
        connect(this, &Workspace::pageShown, this, handOn, Qt::SingleShotConnection);
    else
        handOn();
}

// Cancelling is a failure with no message.
void Workspace::fetch(const QString& waitingText, const Player::Loader& load,
                      const std::function<void(StoredGame)>& done, const Failed& failed) {
    fetchFailed_ = failed;
    fetcher_.run(load, [done, failed](Result<StoredGame> game) {
        game ? done(*std::move(game)) : failed(game.error());
    });
    fetcher_.waitBriefly(fetchPatience);
    if (!isWaiting())
        return;
    if (waiting_ == nullptr) {
        add(waiting_ = new WaitingPage);
        connect(&fetcher_, &Worker::progressed, waiting_, &WaitingPage::setProgress);
        connect(waiting_, &WaitingPage::cancelled, this, [this] {
            fetcher_.cancel();
            std::exchange(fetchFailed_, {})({});
        });
    }
    waiting_->showWork(waitingText);
    present(waiting_);
}

void Workspace::fetchHeld(GameId id, const std::function<void(StoredGame)>& done,
                          const std::function<void()>& otherwise) {
    fetchedHold_ = id;
    fetch(
        tr("Opening the game…"), player_.loaderOf(id),
        [this, done](StoredGame game) {
            fetchedHold_.reset();
            done(std::move(game));
        },
        [this, otherwise](const Error& error) {
            stopFetching();
            otherwise();
            tell(error);
        });
}

void Workspace::stopFetching() {
    fetcher_.cancel();
    if (const auto held = std::exchange(fetchedHold_, {}))
        player_.release(*held);
}

// The store's own notice says enough.
void Workspace::tell(const Error& error) {
    if (!error.message.isEmpty() && !player_.store().problem())
        emit noticeRaised(error.message);
}

Recipe Workspace::lastRecipe(const Rulebook& rules) {
    const auto page = games_.find(&moduleOf(rules));
    return page != games_.end() ? page->second->session().recipe() : player_.lastShownRecipe(rules.key());
}

// The last game of a board that has no page yet gives way just as one on screen does.
void Workspace::leaveUnresumed(const Rulebook& rules, std::optional<GameId> successor) {
    const auto last = games_.contains(&moduleOf(rules)) ? std::nullopt : player_.holdLastShown(rules.key());
    if (last && last != successor)
        player_.leave(*last);
}

void Workspace::put(StoredGame game) {
    const GameModule& module = moduleOf(*game.playthrough.rules);
    if (games_.contains(&module))
        return games_[&module]->recorder().load(std::move(game));
    auto* page = new GamePage(module, player_, preferences_, std::move(game));
    if (module.rules().trainer() != nullptr)
        connect(&page->recorder(), &Recorder::ended, &summariser_, &Summariser::add);
    connect(&page->session(), &Session::aboutToPlay, this, &Workspace::playedOn);
    connect(&page->session(), &Session::leaving, this, &Workspace::playedOn);
    connect(page, &GamePage::replayRequested, this, [=, this] { watchOwn(*page, page); });
    connect(page, &GamePage::blankRequested, this,
            [this, &module](const Recipe& recipe) { editBlank(module, recipe); });
    connect(page, &GamePage::editRequested, this, [=, this] { editOwn(*page); });
    add(games_[&module] = page);
}

void Workspace::putAndShow(StoredGame game) {
    const GameModule& module = moduleOf(*game.playthrough.rules);
    leaveEditor(module);
    put(std::move(game));
    showGame(module);
}

std::vector<StoredGame> Workspace::handOver() const {
    std::vector<StoredGame> games;
    games.reserve(games_.size());
    for (const auto& [module, page] : games_)
        games.push_back({page->session().snapshot(), page->recorder().entry()});
    return games;
}

void Workspace::takeOver(std::vector<StoredGame> games) {
    for (StoredGame& game : games) {
        openEditorOf(moduleOf(*game.playthrough.rules));
        put(std::move(game));
    }
}

void Workspace::continueGame(GameId id) {
    for (const auto& [module, page] : games_)
        if (page->recorder().entry().id == id) {
            leaveEditor(*module);
            return showGame(*module);
        }
    if (const Result<> held = player_.hold(id); !held) {
        emit noticeRaised(held.error().message);
        return;
    }
    const auto resume = [this, id](StoredGame game) {
        if (player_.wasPlayedAgain(id))
            game.playthrough.markSeen(Origin::Restarted);
        const Recipe last = lastRecipe(*game.playthrough.rules);
        game.playthrough = inChosenLook(std::move(game.playthrough), last);
        leaveUnresumed(*game.playthrough.rules, id);
        putAndShow(std::move(game));
    };
    fetchHeld(id, resume, [this] { present(progressPage_); });
}

void Workspace::showProgress() {
    stopFetching();
    if (progressPage_ == nullptr) {
        add(progressPage_ = new ProgressPage(player_, preferences_, summariser_));
        connect(progressPage_, &ProgressPage::continueRequested, this, &Workspace::continueGame);
        connect(progressPage_, &ProgressPage::drillsRequested, this, &Workspace::drill);
        connect(progressPage_, &ProgressPage::practiceRequested, this,
                [this](const Rulebook* rules, const Recipe& recipe) {
                    open(
                        &moduleOf(*rules), [=](const Job& job) { return begin(*rules, recipe, {}, job); },
                        std::bind_front(&Workspace::tell, this));
                });
        connect(progressPage_, &ProgressPage::replayRequested, this, &Workspace::watchStored);
    }
    const Recipe recipe =
        games_.contains(module_) ? games_[module_]->session().recipe() : module_->openingRecipe();
    progressPage_->showLevel(module_->rules(),
                             playedCategory(player_, module_->rules(), module_->rules().category(recipe)));
    present(progressPage_);
}

// The clock stands still during a review, so that of an unfinished game counts as help, here and below.
void Workspace::watchOwn(GamePage& page, Page* back) {
    page.session().helped(Help::Review);
    watch(page.session().snapshot(), back);
}

void Workspace::watchStored(GameId id) {
    for (const auto& [module, page] : games_)
        if (page->recorder().entry().id == id)
            return watchOwn(*page, progressPage_);
    const auto goBack = [this](const Error& error) {
        present(progressPage_);
        tell(error);
    };
    const auto show = [=, this](StoredGame game) {
        if (const auto done = game.playthrough.isUnaidedSoFar() ? player_.markHelped(id) : Result<>(); !done)
            return goBack(done.error());
        watch(std::move(game.playthrough), progressPage_);
    };
    fetch(tr("Opening the game…"), player_.loaderOf(id), show, goBack);
}

const Playthrough* Workspace::reviewed() const {
    auto* replay = qobject_cast<ReplayPage*>(page());
    return replay != nullptr ? replay->replay().played().get() : nullptr;
}

void Workspace::watch(Playthrough playthrough, Page* back) {
    auto* replay = new ReplayPage(std::move(playthrough), player_, preferences_);
    connect(replay, &ReplayPage::closed, this,
            [=, this] { back != nullptr ? present(back) : showGame(*module_); });
    connect(replay, &ReplayPage::branchRequested, this, [=, this] { open(replay->branch()); });
    add(replay);
    present(replay);
    replay_ = replay;
}

void Workspace::drill(const Rulebook* rules) {
    std::vector<DrillPage::Turn> round = DrillPage::dueRound(player_, *rules);
    if (round.empty())
        return;
    auto* page = new DrillPage(std::move(round), player_, preferences_);
    connect(page, &DrillPage::closed, this, [this] { present(progressPage_); });
    add(page);
    present(page);
    connect(this, &Workspace::pageShown, page, &QObject::deleteLater);
}

void Workspace::watchSolution(Playthrough moves) {
    stopFetching();
    // The replay's review judges the moves, so even some that solve nothing are help.
    game_->session().helped(Help::Solution);
    watch(std::move(moves));
}

void Workspace::add(Page* page) {
    connect(page, &Page::noticeRaised, this, &Workspace::noticeRaised);
    addWidget(page);
}

void Workspace::present(Page* page) {
    setCurrentWidget(page);
    // Not a focus proxy: Tab would come back to the board through it, and never reach the rail.
    QWidget* board = page->findChild<BoardFrame*>();
    (board != nullptr ? board : page)->setFocus();
    emit pageShown();
    if (ReplayPage* finished = std::exchange(replay_, nullptr))
        finished->deleteLater();
}

} // namespace puzzlebox
