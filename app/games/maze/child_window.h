#pragma once

#include "app/games/maze/journey.h"
#include "app/players/recorder.h"
#include "widgets/maze/maze_board_view.h"
#include "widgets/maze/maze_view.h"

#include <QWidget>

namespace puzzlebox::maze {

class HoldButton;
class PictureButton;

/// Mazes one after another on the whole screen, with no clock, menu or shortcut.
/// Its games are stored on a board of their own, and reach no record.
class ChildWindow : public QWidget {
    Q_OBJECT

public:
    /// It goes on with the Journey or the level and kind of `like`, and with scenes after a custom maze.
    /// Entered from the same level as last time, it goes on where the child left off.
    ChildWindow(const Recipe& like, Player& player, Preferences& preferences);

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
    MazeBoardView board_; ///< After the session, so that it goes first.
    PictureButton* character_;
    PictureButton* hint_;
    PictureButton* next_;
    HoldButton* leave_;
};

/// Lets the view's Child Mode action put a ChildWindow in the place of the view's window, until it is left.
void offerChildMode(MazeView& view, const ViewContext& context, Player& player, const Journey& journey);

} // namespace puzzlebox::maze
