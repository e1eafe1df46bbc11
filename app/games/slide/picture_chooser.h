#pragma once

#include "app/games/slide/photo_sources.h"
#include "app/players/photos.h"
#include "gamecore/base/worker.h"
#include "widgets/board/board_view.h"

namespace puzzlebox::slide {

class SlideView;

/// Leads the player from the gallery, a file or the clipboard, through the crop frame, to a picture.
/// Photos are decoded and encoded on a worker, so the game goes on meanwhile.
class PictureChooser final : public QObject {
    Q_OBJECT

public:
    PictureChooser(const ViewContext& context, Photos photos, SlideView* view);

private:
    void showGallery();
    void askForPhoto();
    /// `known` is the photo as the gallery has it, with no name for a new one.
    void load(PhotoReader read, const Photo& known, bool mustCrop);
    void askForCrop(const QImage& photo, const QString& name);
    void keep(const QImage& photo, const Photo& chosen);

    Session& session_;
    Preferences& preferences_;
    SlideView* view_;
    Photos photos_;
    Worker worker_{"photo"};
    QString lastPhoto_;
};

} // namespace puzzlebox::slide
