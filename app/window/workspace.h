#pragma once

#include "app/pages/game_page.h"

#include <QStackedWidget>

namespace puzzlebox {

class RecordsPage;
class ReplayPage;

struct HeldGame {
    Playthrough playthrough;
    std::optional<GameId> id;
};

/// The pages, each made when it is first shown, and the ways from one to another.
class Workspace : public QStackedWidget {
    Q_OBJECT

public:
    Workspace(Store& store, Preferences& preferences);

    Page* page() const { return static_cast<Page*>(currentWidget()); }
    /// The game on screen, or last on screen. One must have been shown.
    GamePage& game() const { return *game_; }
    bool showsGame() const { return currentWidget() == game_; }

    /// The game's page, shown or not.
    GamePage& pageOf(const CatalogRow& row);
    /// Every game on a board, for another workspace to open.
    std::vector<HeldGame> handOver() const;

    void showLastGame();
    void showGame(const CatalogRow& row);
    /// Puts a game on its board. `id` is where it came from the store, held by this window.
    void open(Playthrough playthrough, std::optional<GameId> id = {});
    void showRecords();
    void watch(Playthrough playthrough);

signals:
    void pageShown();
    void noticeRaised(const QString& text);

private:
    void addGame(Playthrough first, std::optional<GameId> id);
    GamePage* pageHolding(GameId id) const;
    void takeUp(GameId id);
    void watchStored(GameId id);
    void add(Page* page);
    void present(Page* page);

    Store& store_;
    Preferences& preferences_;
    std::map<const Rulebook*, GamePage*> games_;
    GamePage* game_ = nullptr;
    RecordsPage* records_ = nullptr;
    ReplayPage* replay_ = nullptr;
};

} // namespace puzzlebox
