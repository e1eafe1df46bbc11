#pragma once

#include "app/editor/readings.h"

#include <QObject>

class QAction;
class QMimeData;

namespace puzzlebox {

class Preferences;
class Workspace;

/// Open, Copy, Paste and drop. What cannot be read leaves the current game untouched.
class FileActions : public QObject {
    Q_OBJECT

public:
    using Refused = std::function<void()>;

    FileActions(Workspace& workspace, Preferences& preferences);

    QAction* open() const { return open_; }
    QAction* paste() const { return paste_; }
    QList<QAction*> copyMenu() const { return {copy_, copyPicture_}; }

    static bool mayHoldGame(const QMimeData& data);
    /// Opens it, or asks how. `refused` is called if a file that is no picture cannot be played.
    void take(const QMimeData& data, ReadingContext context = {}, const Refused& refused = {});

signals:
    /// Something new is being read, so what was said of the last is out of date.
    void reading();
    void answered(const QString& text, const QList<QAction*>& remedies);
    void backupOffered(const QString& path);

private:
    void show(Reading found, const QString& path, const Refused& refused);
    void askWhich(Readings readings, const QString& path);
    void offerAsPicture(const GameModule& taker, const std::shared_ptr<const QMimeData>& data,
                        const Error& why);
    void refuse(const Error& why, QAction* remedy, const Refused& refused);
    QAction* remedy(const QString& title, const std::function<void()>& run);
    std::shared_ptr<const Playthrough> shownBoard();
    void askToOpen();

    void copy();
    void copyPicture();

    Workspace& workspace_;
    Preferences& preferences_;
    Worker reader_{"opened file"};
    Worker painter_{"copied picture"};
    QAction* open_;

    QAction* copy_;
    QAction* copyPicture_;
    QAction* paste_;
    QAction* remedy_ = nullptr;
};

} // namespace puzzlebox
