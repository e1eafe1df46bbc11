#pragma once

#include "gamecore/play/session.h"
#include "widgets/maze/child/kept_maze.h"
#include "widgets/maze/journey/journey_progress.h"

#include <QWidget>

namespace puzzlebox::maze {

class HoldButton;
class MazeBoardView;
class PictureButton;

/// Mazes one after another on the whole screen, with no clock, menu or shortcut.
/// It has a session of its own, outside the store, so its games reach no record.
class ChildWindow : public QWidget {
    Q_OBJECT

public:
    /// It goes on with the Journey or the level of `like`, and with the first level after a custom maze.
    /// Entered from the same level as last time, it goes on where the child left off.
    ChildWindow(const Recipe& like, Preferences& preferences);
    ~ChildWindow() override;

    const Session& session() const { return session_; }

signals:
    void left();

private:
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
    JourneyProgress progress_;
    Session session_;
    KeptMaze kept_;
    std::unique_ptr<MazeBoardView> board_; ///< After the session, so that it goes first.
    PictureButton* character_;
    PictureButton* hint_;
    PictureButton* next_;
    HoldButton* leave_;
};

} // namespace puzzlebox::maze
