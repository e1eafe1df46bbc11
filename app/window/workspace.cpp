#include "app/window/workspace.h"

#include "app/records/records_page.h"
#include "app/records/replay_page.h"
#include "widgets/controls/preferences.h"

namespace puzzlebox {
namespace {

constexpr Pick lastGameSetting{"window/game", ""};

} // namespace

Workspace::Workspace(Store& store, Preferences& preferences) : store_(store), preferences_(preferences) {}

void Workspace::showLastGame() {
    const auto rules = rulebookNamed(rulebooks(), preferences_.picked(lastGameSetting));
    showGame(rules ? catalogRow(**rules) : catalog().front());
}

GamePage& Workspace::pageOf(const CatalogRow& row) {
    if (const auto id = games_.contains(&row.rules) ? std::nullopt : store_.holdLastShown(row.rules)) {
        if (auto stored = store_.load(*id))
            addGame(std::move(*stored), id);
        else if (!store_.trouble())
            emit noticeRaised(stored.error().message);
    }
    if (!games_.contains(&row.rules))
        addGame(*begin(row.rules, *row.prepare(row.defaultRecipe())), {});
    return *games_[&row.rules];
}

std::vector<HeldGame> Workspace::handOver() const {
    std::vector<HeldGame> held;
    held.reserve(games_.size());
    // A store in trouble may lack some of a game's moves, so such a game goes on as a new row.
    for (const auto& [rules, page] : games_)
        held.push_back({page->session().snapshot(), store_.trouble() ? std::nullopt : page->recorder().id()});
    return held;
}

void Workspace::showGame(const CatalogRow& row) {
    game_ = &pageOf(row);
    preferences_.set(lastGameSetting.key, row.rules.key());
    present(game_);
}

void Workspace::open(Playthrough playthrough, std::optional<GameId> id) {
    const Rulebook& rules = *playthrough.rules;
    const bool isReplayFile = playthrough.playedBy.has_value();
    if (games_.contains(&rules)) {
        games_[&rules]->recorder().load(std::move(playthrough), id);
    } else {
        if (const auto last = store_.holdLastShown(rules); last && last != id)
            store_.leave(*last);
        addGame(std::move(playthrough), id);
    }
    showGame(catalogRow(rules));
    if (isReplayFile)
        watch(game_->session().snapshot());
}

void Workspace::addGame(Playthrough first, std::optional<GameId> id) {
    const Rulebook* rules = first.rules;
    auto* page = new GamePage(catalogRow(*rules), store_, preferences_, std::move(first), id);
    connect(page, &GamePage::replayRequested, this, [=, this] { watch(page->session().snapshot()); });
    games_[rules] = page;
    add(page);
}

GamePage* Workspace::pageHolding(GameId id) const {
    for (const auto& [rules, page] : games_)
        if (page->recorder().id() == id)
            return page;
    return nullptr;
}

void Workspace::takeUp(GameId id) {
    if (const GamePage* page = pageHolding(id)) {
        showGame(page->row());
        return;
    }
    const Failure taken = store_.hold(id);
    auto stored = taken ? *taken : store_.load(id);
    if (!stored) {
        emit noticeRaised(stored.error().message);
        return;
    }
    if (store_.wasPlayedAgain(id))
        stored->markSeen(Origin::Restarted);
    open(std::move(*stored), id);
}

void Workspace::showRecords() {
    if (records_ == nullptr) {
        records_ = new RecordsPage(store_, preferences_);
        connect(records_, &RecordsPage::takeUpRequested, this, &Workspace::takeUp);
        connect(records_, &RecordsPage::replayRequested, this, &Workspace::watchStored);
        add(records_);
    }
    records_->showLevel(game_->row().rules, game_->row().rules.category(game_->session().recipe()));
    present(records_);
}

void Workspace::watchStored(GameId id) {
    if (auto stored = store_.load(id))
        watch(std::move(*stored));
    else
        emit noticeRaised(stored.error().message);
}

void Workspace::watch(Playthrough playthrough) {
    Page* before = page();
    auto* replay = new ReplayPage(std::move(playthrough), preferences_);
    connect(replay, &ReplayPage::closed, this, [=, this] { present(before); });
    connect(replay, &ReplayPage::branchRequested, this, [=, this] { open(replay->branch()); });
    add(replay);
    present(replay);
    replay_ = replay;
}

void Workspace::add(Page* page) {
    connect(page, &Page::noticeRaised, this, &Workspace::noticeRaised);
    addWidget(page);
}

void Workspace::present(Page* page) {
    setCurrentWidget(page);
    // Not a focus proxy: Tab would come back to the board through it, and never reach the rail.
    QWidget* board = page->findChild<BoardView*>();
    (board != nullptr ? board : page)->setFocus();
    emit pageShown();
    if (ReplayPage* finished = std::exchange(replay_, nullptr))
        finished->deleteLater();
}

} // namespace puzzlebox
