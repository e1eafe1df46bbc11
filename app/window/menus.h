#pragma once

#include <QMenuBar>

namespace puzzlebox {

class FileActions;
class PaperActions;
class Preferences;
class Workspace;

/// The menu bar: what the window offers, joined with what the page on screen does.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(Workspace& workspace, FileActions& files, Preferences& preferences, const QString& storePath);

    /// The actions that switch pages, which the rail shows too.
    const QList<QAction*>& games() const { return games_; }
    QAction* progress() const { return progress_; }
    QAction* book() const;
    QAction* childMode() const { return childMode_; }
    void addToView(QAction* action) { looks_.prepend(action); }

private:
    void addPageSwitches();
    void refill();
    void toggleFullScreen();

    Workspace& workspace_;
    FileActions& files_;
    PaperActions* paper_;
    QMenu* game_;
    QMenu* level_;
    QMenu* edit_;
    QMenu* copy_;
    QMenu* view_;
    QMenu* help_;
    QMenu* pages_ = nullptr;
    QList<QAction*> games_;
    QAction* progress_ = nullptr;
    QAction* quit_;
    QAction* settings_ = nullptr;
    QAction* childMode_ = nullptr;
    QList<QAction*> looks_;
    QList<QAction*> helps_;
};

} // namespace puzzlebox
