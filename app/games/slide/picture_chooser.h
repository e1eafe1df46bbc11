#pragma once

#include "app/games/slide/photo_shelf.h"
#include "app/games/slide/photo_sources.h"
#include "gamecore/base/worker.h"
#include "widgets/board/board_view.h"

namespace puzzlebox::slide {

class SlideView;

/// Leads the player from the gallery, a file or the clipboard, through the crop frame, to a picture.
/// Photos are read and written on a worker, so the game goes on meanwhile.
class PictureChooser final : public QObject {
    Q_OBJECT

public:
    PictureChooser(const ViewContext& context, SlideView* view);

    void showGallery();
    void askForPhoto();
    void takePhoto(PhotoReader read);

signals:
    /// Empty for a different picture each game.
    void chosen(const QString& picture);
    void failed(const QString& reason);

private:
    /// `shelved` is the photo's path on the shelf, or empty for a new one.
    void load(PhotoReader read, const QString& shelved, bool mustCrop);
    void askForCrop(const QImage& photo, const QString& shelved);
    void keep(const QImage& photo, const QRectF& part, const QString& shelved);
    void remove(const QString& shelved);

    Session& session_;
    Preferences& preferences_;
    QWidget* view_;
    PhotoShelf shelf_;
    Worker worker_{"photo"};
    QString lastShelved_;
};

} // namespace puzzlebox::slide
