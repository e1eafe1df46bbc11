#pragma once

#include "gamecore/base/worker.h"

#include <QPointer>

class QAction;
class QDialog;

namespace puzzlebox {

class Preferences;
class Workspace;

/// Save As, Print and Make a Book.
class PaperActions : public QObject {
    Q_OBJECT

public:
    PaperActions(Workspace& workspace, Preferences& preferences);

    QList<QAction*> gameMenu() const { return {export_, print_, book_}; }
    QAction* book() const { return book_; }

private:
    void askToExport();
    void print();
    void makeBook();

    Workspace& workspace_;
    Preferences& preferences_;
    QAction* export_;
    QAction* print_;
    QAction* book_;
    QPointer<QDialog> bookDialog_; ///< Kept, so that the same book is there to print a page of again.
    Worker printer_{"printout"};
};

} // namespace puzzlebox
