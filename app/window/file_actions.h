#pragma once

#include "gamecore/base/worker.h"

#include <QObject>

class QAction;
class QMimeData;

namespace puzzlebox {

class Preferences;
class Workspace;

/// Open, Save As, Copy, Paste and drop. What cannot be read leaves the current game untouched.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, Preferences& preferences);

    QList<QAction*> gameMenu() const { return {open_, save_}; }
    QList<QAction*> editMenu() const { return {copy_, copyPicture_, paste_}; }

    static bool mayHoldGame(const QMimeData& data);
    void take(const QMimeData& data);

signals:
    /// Something new is being read, so what was said of the last is out of date.
    void reading();

private:
    void askToOpen();
    void askToSave();
    void copy();
    void copyPicture();

    Workspace& workspace_;
    Preferences& preferences_;
    Worker reader_{"opened file"};
    Worker painter_{"copied picture"};
    QAction* open_;
    QAction* save_;
    QAction* copy_;
    QAction* copyPicture_;
    QAction* paste_;
};

} // namespace puzzlebox
