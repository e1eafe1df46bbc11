#pragma once

#include "app/players/backup.h"
#include "app/players/roster.h"

#include <QDialog>

class QScrollArea;

/// Each of these deletes itself as it closes.
namespace puzzlebox {

class Label;

/// Everyone, each with the buttons that change, back up and remove them.
class RosterDialog : public QDialog {
    Q_OBJECT

public:
    RosterDialog(Store& store, PlayerId current, QWidget* parent);

signals:
    /// Confirmed, but that player cannot go while the window is theirs.
    void currentRemoved();
    void backupRequested(puzzlebox::PlayerId player);

private:
    void refill();
    void askToRemove(const Profile& player);

    Store& store_;
    PlayerId current_;
    QScrollArea* list_;
    Label* problem_;
};

/// Says who is in a backup, and what would become of them.
class RestoreDialog : public QDialog {
    Q_OBJECT

public:
    RestoreDialog(const std::vector<Arrival>& arrivals, QWidget* parent);
};

} // namespace puzzlebox
