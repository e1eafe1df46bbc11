#pragma once

#include "app/pages/page.h"
#include "app/players/records.h"

class QCheckBox;
class QTreeView;

namespace puzzlebox {

class GamesModel;
class Label;
class Preferences;

/// Every game of one level, and what can be done with them.
class GamesList final : public QWidget {
    Q_OBJECT

public:
    GamesList(Player& player, Preferences& preferences);

    void showRecords(const Records& records);
    PageMenus menus() const { return {.game = {continue_, watch_, export_}, .edit = {delete_, deleteAll_}}; }

signals:
    void continueRequested(puzzlebox::GameId id);
    void replayRequested(puzzlebox::GameId id);
    void noticeRaised(const QString& text);

private:
    void showEvent(QShowEvent* /*event*/) override { enableActions(); }
    void hideEvent(QHideEvent* /*event*/) override { enableActions(); }
    void makeActions();
    QWidget* makeList();
    void showListOrWords();
    void enableActions();
    std::optional<GameId> selected() const;
    void askToDelete(std::optional<GameId> id);
    void askToExport();

    Player& player_;
    Preferences& preferences_;
    std::optional<Records> records_;
    GamesModel* games_;
    QTreeView* list_;
    Label* nothing_;
    QCheckBox* winsOnly_;
    QAction* continue_ = nullptr;
    QAction* watch_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* deleteAll_ = nullptr;
    QAction* export_ = nullptr;
};

} // namespace puzzlebox
