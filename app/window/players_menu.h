#pragma once

#include "app/players/player.h"

#include <QMenu>

namespace puzzlebox {

class Notice;
class PictureButton;
class Preferences;

/// Switching, adding, changing and removing players, and Back Up and Restore.
class PlayersMenu : public QMenu {
    Q_OBJECT

public:
    /// Its dialogs and its work are shown over `window`.
    PlayersMenu(Player& player, Preferences& preferences, QWidget& window);

    /// The player's picture, for the rail. It is hidden while there is nobody to switch to.
    QWidget* portrait() const;
    /// Shows who is in the backup, and asks.
    void offerToRestore(const QString& path);

signals:
    // These three end the window.
    void switchRequested(puzzlebox::PlayerId player);
    void removalRequested();
    void restoreRequested(const QString& path);
    /// What came of a backup, or why one cannot be restored.
    void finished(const puzzlebox::Result<QString>& outcome);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void refresh();
    void askWhoPlays();
    void addPlayer();
    void showRoster();
    void askToBackUp(std::optional<PlayerId> only);
    void askToRestore();
    void showWork(const QString& text);

    Player& player_;
    Preferences& preferences_;
    QWidget& window_;
    PictureButton* portrait_;
    Notice* work_ = nullptr;
    QAction* switch_;
    QAction* roster_;

    QAction* backUpAll_;
    QAction* cancel_;
    Worker worker_{"backup"};
};

} // namespace puzzlebox
