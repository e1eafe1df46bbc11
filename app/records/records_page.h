#pragma once

#include "app/pages/page.h"
#include "app/players/store.h"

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
    RecordsPage(Store& store, Preferences& preferences);

    void showLevel(const Rulebook& rules, const Choice& level);
    PageMenus menus() const override;

signals:
    void takeUpRequested(puzzlebox::GameId id);
    void replayRequested(puzzlebox::GameId id);

private:
    void showEvent(QShowEvent* event) override;
    void makeActions();
    QBoxLayout* makeHeading();
    QWidget* makeSummary();
    QWidget* makeList();
    void refresh();
    void fillLevelMenu();
    void enableActions();
    std::optional<GameId> selected() const;
    void askToDelete(std::optional<GameId> id);
    void askToExport();

    Store& store_;
    Preferences& preferences_;
    const Rulebook* rules_ = nullptr;
    Choice level_;
    GamesModel* games_;
    QTreeView* list_;
    Counters* summary_;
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
