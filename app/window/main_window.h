#pragma once

#include "app/games/catalog.h"
#include "app/window/workspace.h"
#include "widgets/controls/preferences.h"

#include <QMainWindow>

namespace puzzlebox {

class FileActions;
class Notice;

/// What the command line asked the window to show. With nothing set, it resumes.
struct Opening {
    const CatalogRow* row = nullptr;
    std::optional<Playthrough> game;
    Failure problem;
    QString otherFile;             ///< One that is not a game, but that a game takes.
    std::vector<HeldGame> carried; ///< From the window that this one replaces.
};

/// Wires the menus, the rail, the pages and the notices together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Store& store, Preferences& preferences, Opening opening = {});

    Workspace& workspace() const { return *workspace_; }

private:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void tell(const QString& text);
    void showTrouble();
    void saveGeometryNow();

    Store& store_;
    Preferences& preferences_;
    Workspace* workspace_;
    FileActions* files_;
    Notice* notice_;
    Notice* trouble_;
    QAction* setAside_;
    QTimer geometryDelay_;
};

} // namespace puzzlebox
