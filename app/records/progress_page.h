#pragma once

#include "app/pages/page.h"
#include "app/players/records.h"
#include "app/records/importer.h"
#include "app/records/summariser.h"

#include <QPointer>

class QBoxLayout;
class QMenu;
class QMessageBox;
class QStackedWidget;

namespace puzzlebox {

class GamesList;
class Notice;
class PartsCard;
class Preferences;
class TrendsCard;

/// How one player is getting on at one game and level, with the list of those games one click away.
class ProgressPage final : public Page {
    Q_OBJECT

public:
    ProgressPage(Player& player, Preferences& preferences, Summariser& summariser);

    void showLevel(const Rulebook& rules, const Choice& level, Source source = Source::Played);
    void showGames();
    void import(const QString& folder);
    PageMenus menus() const override;

signals:
    void continueRequested(puzzlebox::GameId id);
    void replayRequested(puzzlebox::GameId id);
    void practiceRequested(const puzzlebox::Rulebook* rules, const puzzlebox::Recipe& recipe);
    void drillsRequested(const puzzlebox::Rulebook* rules);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void makeActions();
    QBoxLayout* makeHeading();
    QWidget* makeOverview();
    void fillLevelMenu();
    void showTab(int index);
    void refresh();
    void readTrends();
    void offerDrills();
    void finishImport(const ImportReport& report);

    Player& player_;
    Preferences& preferences_;
    const Rulebook* rules_ = nullptr;
    Choice level_;
    Source source_ = Source::Played;
    Worker reader_{"progress"};
    Summariser& summariser_;
    bool mustCatchUp_ = false;
    QTimer rereading_;
    Importer importer_;
    TrendsCard* trends_;
    PartsCard* parts_ = nullptr;
    GamesList* games_;
    QStackedWidget* tabs_;
    QMenu* levels_;
    QAction* gameTitle_;
    QAction* levelTitle_;
    QList<QAction*> tabActions_;
    QAction* drills_ = nullptr;
    QAction* import_ = nullptr;
    QWidget* importButton_ = nullptr;
    QAction* cancelImport_ = nullptr;
    Notice* work_ = nullptr;
    QPointer<QMessageBox> report_;
};

} // namespace puzzlebox
