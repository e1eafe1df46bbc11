#pragma once

#include "app/games/catalog.h"
#include "app/pages/page.h"
#include "app/players/recorder.h"
#include "widgets/board/game_view.h"

namespace puzzlebox {

class LevelMenu;
class Notice;
class TopBar;

/// One game in the window: its session, kept in the store, with the bar and the view that show it.
class GamePage final : public Page {
    Q_OBJECT

public:
    GamePage(const GameModule& module, Player& player, Preferences& preferences, StoredGame first);
    ~GamePage() override;

    const GameModule& module() const { return module_; }
    Session& session() { return session_; }
    GameView& view() const { return *view_; }
    Recorder& recorder() { return recorder_; }
    PageMenus menus() const override { return menus_; }

    void newGame();
    /// The board on screen stays until the new one is ready.
    void start(const Recipe& recipe);

signals:
    void replayRequested();
    void editRequested();
    void blankRequested(const puzzlebox::Recipe& recipe);

private:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void makeActions();
    void layOut();
    void onLoaded();
    void refresh();
    void showCounters();
    void showRanking();
    void showAverages();
    void showWork();
    void updateShown();

    const GameModule& module_;
    Player& player_;
    Session session_;
    Recorder recorder_;
    Worker maker_{"new board"};
    Worker averager_{"averages"};
    QTimer nextTick_;
    QTimer workDelay_;
    GameView* view_;
    LevelMenu* levels_;
    TopBar* bar_ = nullptr;
    Notice* notice_ = nullptr;
    Notice* work_ = nullptr;
    PageMenus menus_;
    QAction* levelTitle_ = nullptr;
    QAction* newGame_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* replay_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* cancel_ = nullptr;
    std::optional<Recipe> chosen_; ///< That of the last new game.
    bool pausedForDialog_ = false;
};

} // namespace puzzlebox
