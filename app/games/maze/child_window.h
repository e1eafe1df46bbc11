#pragma once

#include "app/games/maze/journey.h"
#include "app/players/recorder.h"

#include <QWidget>

namespace puzzlebox::maze {

class HoldButton;
class MazeBoardView;
class PictureButton;

/// Mazes one after another on the whole screen, with no clock, menu or shortcut.
/// Its games are stored on a board of their own, and reach no record.
class ChildWindow : public QWidget {
    Q_OBJECT

public:
    /// It goes on with the Journey or the level of `like`, and with the first level after a custom maze.
    /// Entered from the same level as last time, it goes on where the child left off.
    ChildWindow(const Recipe& like, Player& player, Preferences& preferences);
    ~ChildWindow() override;

    const Session& session() const { return session_; }

signals:
    void left();

private:
    ChildWindow(StoredGame first, Player& player, Preferences& preferences);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

    QRect column() const;
    QRect starsRect() const;
    void showState();
    void playNext();
    void changeCharacter();

    Preferences& preferences_;
    Session session_;
    Recorder recorder_;
    Journey journey_;
    std::unique_ptr<MazeBoardView> board_; ///< After the session, so that it goes first.
    PictureButton* character_;
    PictureButton* hint_;
    PictureButton* next_;
    HoldButton* leave_;
};

} // namespace puzzlebox::maze
