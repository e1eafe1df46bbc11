#pragma once

#include "app/pages/game_page.h"
#include "app/records/summariser.h"

#include <QStackedWidget>
#include <map>

namespace puzzlebox {

class EditorPage;
class ProgressPage;
class ReplayPage;
class WaitingPage;
struct Worksheet;

/// One player's pages, each made when it is first shown, and the ways from one to another.
class Workspace : public QStackedWidget {
    Q_OBJECT

public:
    /// Makes or reads a game, on any thread.
    using Maker = std::function<Result<Playthrough>(const Job&)>;
    using Failed = std::function<void(const Error&)>;

    Workspace(Player& player, Preferences& preferences);
    ~Workspace() override;

    Player& player() const { return player_; }
    Page* page() const { return static_cast<Page*>(currentWidget()); }
    /// The game on screen, or last on screen, or on its way there.
    const GameModule& module() const { return *module_; }
    bool showsGame() const { return game_ != nullptr && currentWidget() == game_; }
    /// The page last on screen. One must have been shown.
    GamePage& game() const { return *game_; }
    /// The editor if it is on screen, or null.
    EditorPage* editor() const;
    /// Whether a game or the editor is on screen, and then its board as it stands, to save or print.
    bool showsBoard() const { return showsGame() || editor() != nullptr; }
    Result<Playthrough> board() const;
    /// The game under review, or null.
    const Playthrough* reviewed() const;
    bool isWaiting() const { return fetcher_.isBusy(); }

    /// Or its editor, if that was left open.
    void showGame(const GameModule& module);
    /// Puts a game on its board. Another program's replay is only reviewed, and leaves the boards alone.
    void open(Playthrough playthrough);
    /// The same for a new board of `module`'s or, with none, a file, which may take a while.
    /// If no game comes of it, the board's last game is shown.
    void open(const GameModule* module, const Maker& make, const Failed& failed);
    /// Shows that game, and then hands its view something that the module `takes`.
    void offer(const GameModule& module, const std::shared_ptr<const QMimeData>& data);
    void edit(const GameModule& module, const Worksheet& sheet);
    void showProgress();
    /// Plays back moves that were pasted onto the game on screen, which stays on its board.
    void watchSolution(Playthrough moves);
    /// Reviews a game. Closing the review leads to `back`, or else to the board last shown.
    void watch(Playthrough playthrough, Page* back = nullptr);

    /// Every game on a board, for another workspace to take over.
    std::vector<StoredGame> handOver() const;
    void takeOver(std::vector<StoredGame> games);

signals:
    void pageShown();
    /// A move is being made, or a game is giving way to another.
    void playedOn();
    void noticeRaised(const QString& text);

private:
    static Player::Loader loaderOf(const Maker& make);
    void fetch(const QString& waitingText, const Player::Loader& load,
               const std::function<void(StoredGame)>& done, const Failed& failed);
    void fetchHeld(GameId id, const std::function<void(StoredGame)>& done,
                   const std::function<void()>& otherwise);
    void stopFetching();
    void tell(const Error& error);
    Recipe lastRecipe(const Rulebook& rules);
    void leaveUnresumed(const Rulebook& rules, std::optional<GameId> successor);
    void put(StoredGame game);
    void putAndShow(StoredGame game);
    void continueGame(GameId id);
    void drill(const Rulebook* rules);
    void watchOwn(GamePage& page, Page* back);
    void watchStored(GameId id);
    EditorPage* editorOf(const GameModule& module, const Worksheet& first);
    EditorPage* openEditorOf(const GameModule& module);
    void editOwn(GamePage& page);
    void editBlank(const GameModule& module, const Recipe& recipe);
    void leaveEditor(const GameModule& module);
    void add(Page* page);
    void present(Page* page);

    Player& player_;
    Preferences& preferences_;
    const GameModule* module_;
    std::map<const GameModule*, GamePage*> games_;
    std::map<const GameModule*, EditorPage*> editors_;
    GamePage* game_ = nullptr;
    ProgressPage* progressPage_ = nullptr;
    ReplayPage* replay_ = nullptr;
    WaitingPage* waiting_ = nullptr;
    Summariser summariser_{player_};
    Worker fetcher_{"awaited game"};
    std::optional<GameId> fetchedHold_; ///< Held for a game that is on no board yet.
    Failed fetchFailed_;
};

} // namespace puzzlebox
