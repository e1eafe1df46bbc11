#pragma once

#include "app/child/follower.h"
#include "app/child/guide.h"
#include "app/players/album.h"

#include <QWidget>

namespace puzzlebox {

class AlbumScreen;
class ChooserScreen;
class HoldButton;
class Notice;
class BigButton;
class PlayScreen;

/// The child mode: one player's puzzles and album, with no word to read and no clock, menu or shortcut.
class ChildWindow : public QWidget {
    Q_OBJECT

public:
    using Maker = std::function<Result<Playthrough>(const Job&)>;
    using Failed = std::function<void(const Error&)>;

    /// It opens where the child left off.
    ChildWindow(Player& player, Preferences& preferences);
    ~ChildWindow() override;

    /// Puts a new board in the place of the last. `failed` is told if there is none.
    void open(const Maker& maker, const Failed& failed);
    /// Starts a puzzle of that game, unless one is on the board.
    void showGame(const GameModule& module);

    /// Null until there has been a puzzle.
    PlayScreen* puzzle() const { return puzzle_; }
    bool isWaiting() const { return maker_.isBusy(); }

signals:
    /// A grown-up wants the ordinary window.
    void left();

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

    void addMute();
    void resume();
    void start(const GameModule* module, const QString& motif);
    void startAnother();
    void playOn();
    void make(const Maker& maker, const Failed& failed);
    void put(StoredGame game);
    void reward();
    void add(ChildScreen* screen);
    void present(ChildScreen* screen);
    void printAlbum();
    void showProblem();

    Player& player_;
    Preferences& preferences_;
    Follower follower_;
    Album album_;
    Guide guide_;
    ChooserScreen* chooser_;
    AlbumScreen* albumScreen_;
    PlayScreen* puzzle_ = nullptr;
    BigButton* mute_ = nullptr;
    HoldButton* leave_;
    Notice* notice_;
    Worker maker_{"child's board"};
    Worker printer_{"album printout"};
};

} // namespace puzzlebox
