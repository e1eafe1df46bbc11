#pragma once

#include "app/players/photos.h"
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
    GalleryDialog(Photos photos, const QString& current, QWidget* parent);

    /// A picture's name, a photo's, or nothing for a different picture each game.
    QString selected() const;
    std::optional<Photo> selectedPhoto() const;

private:
    void addChoice(const QString& key, const QString& title);
    void drawThumbnail(int row);
    void removeSelected();

    Photos photos_;
    std::vector<Photo> listed_;
    QListWidget* list_;
    Worker painter_{"thumbnail"};
};

} // namespace puzzlebox::slide
