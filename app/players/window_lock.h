#pragma once

#include "app/players/data_folder.h"
#include "app/players/schema.h"

#include <QLockFile>

namespace puzzlebox {

/// A locked file that tells other windows that this one is open. The system drops the lock with the process,
/// so the file that a kill or a copy of the folder leaves behind stands for nobody.
/// Take one only while writing to the database, so that no other window removes it before it is locked.
class WindowLock {
public:
    explicit WindowLock(const DataFolder& folder);
    ~WindowLock();

    /// What `holds` knows this window by.
    qint64 holder() const { return holder_; }
    bool isTaken() const { return file_.isLocked(); }
    /// Whether the file is gone, and so the store that it was taken in.
    bool wasRemoved() const { return !QFile::exists(file_.fileName()); }

    /// Tells other windows who plays in this one. Like the next, it is for use while writing to the database.
    void setPlayer(PlayerId player) const;
    bool isPlayingElsewhere(PlayerId player) const;

    /// Each removes a file that it finds to stand for nobody.
    static bool isOpen(const DataFolder& folder, qint64 holder);
    static bool isAnyOpen(const DataFolder& folder);
    static void removeStale(const DataFolder& folder);
    /// Removes every window's file, which sends them all to the store that is new in the folder.
    static void removeAll(const DataFolder& folder);

private:
    DataFolder folder_;
    qint64 holder_;
    QLockFile file_;
};

} // namespace puzzlebox
