#pragma once

#include "app/window/workspace.h"
#include "gamecore/files/formats.h"
#include "widgets/controls/preferences.h"

#include <QMainWindow>

namespace puzzlebox {

class FileActions;
class Notice;
class PlayersMenu;

/// What the command line asked the window to show. With nothing set, it resumes.
struct Opening {
    const GameModule* module = nullptr;
    Workspace::Maker make;    ///< A new board of that module's, or without one a game from a file.
    Workspace::Failed failed; ///< Told too if `make` fails.
    QString file;             ///< The one that `make` reads, or with no `make` a picture or a backup.
    ReadingContext context;
    std::vector<StoredGame> carried; ///< From the window that this one replaces.
    QString player;                  ///< A name, which may be new. With none, it is whoever played last.
    bool forChild = false;
};

/// Wires the menus, the rail, the pages and the notices together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Player& player, Preferences& preferences, Opening opening = {});
    ~MainWindow() override;

    Workspace& workspace() const { return *workspace_; }
    /// As if it were dropped on the window.
    void openFile(const QString& path, const ReadingContext& context = {},
                  const std::function<void()>& refused = {});
    /// Shows good news, or an error.
    void tell(const Result<QString>& outcome);

signals:
    void switchRequested(puzzlebox::PlayerId player);
    /// Of the window's own player.
    void removalRequested();
    void restoreRequested(const QString& path);
    void childModeRequested(puzzlebox::PlayerId child);

private:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void open(Opening opening);
    void askWhoPlays();
    void showProblem();
    void saveGeometryNow();

    Store& store_;
    PlayerId player_;
    Preferences& preferences_;
    Workspace* workspace_;
    FileActions* files_;
    PlayersMenu* players_;
    Notice* notice_;
    Notice* problem_;
    bool noticeIsAnswer_ = false;
    QAction* repair_;
    QTimer geometryDelay_;
};

} // namespace puzzlebox
