#pragma once

#include "app/pages/page.h"
#include "app/players/player.h"

class QBoxLayout;
class QMenu;
class QTreeView;

namespace puzzlebox {

class GamesModel;
class Preferences;
class Counters;
class TimeChart;

/// The records of one game and level, and every game played at it.
class RecordsPage final : public Page {
    Q_OBJECT

public:
    RecordsPage(Player& player, Preferences& preferences);

    void showLevel(const Rulebook& rules, const Choice& level);
    PageMenus menus() const override;

signals:
    void takeUpRequested(puzzlebox::GameId id);
    void replayRequested(puzzlebox::GameId id);

private:
    void showEvent(QShowEvent* event) override;
    void makeActions();
    QBoxLayout* makeHeading();
    QWidget* makeTotals();
    QWidget* makeList();
    void refresh();
    void fillLevelMenu();
    void enableActions();
    std::optional<GameId> selected() const;
    void askToDelete(std::optional<GameId> id);
    void askToExport();

    Player& player_;
    Preferences& preferences_;
    const Rulebook* rules_ = nullptr;
    Choice level_;
    GamesModel* games_;
    QTreeView* list_;
    Counters* totals_;
    TimeChart* chart_;
    QMenu* levels_;
    QAction* gameTitle_;
    QAction* levelTitle_;
    QAction* takeUp_ = nullptr;
    QAction* watch_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* deleteAll_ = nullptr;
    QAction* export_ = nullptr;
};

} // namespace puzzlebox
