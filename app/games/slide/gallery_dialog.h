#pragma once

#include "gamecore/base/worker.h"

#include <QDialog>

class QListWidget;

namespace puzzlebox::slide {

/// The built-in pictures, plain numbers and the player's photos. Its result says what the player asked for.
class GalleryDialog final : public QDialog {
    Q_OBJECT

public:
    enum Request { Play = Accepted, Crop, Add };

    /// `current` is what `selected()` should give at first.
    GalleryDialog(const QStringList& photos, const QString& current, QWidget* parent);

    /// A picture's name, a photo's path, or nothing for a different picture each game.
    QString selected() const;

signals:
    void removalRequested(const QString& photo);

private:
    void addChoice(const QString& key, const QString& title);
    void drawThumbnail(int row);
    void removeSelected();

    QListWidget* list_;
    Worker painter_{"thumbnail"};
};

} // namespace puzzlebox::slide
