#include "app/games/slide/picture_chooser.h"

#include "app/games/slide/crop_dialog.h"
#include "app/games/slide/gallery_dialog.h"
#include "app/pictures/photo.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/slide/model/picture.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/preferences.h"
#include "widgets/slide/slide_view.h"

namespace puzzlebox::slide {
namespace {

bool hasShape(const QRectF& part, Size board) {
    return !part.isEmpty() &&
           std::abs(part.width() * board.rows / (part.height() * board.columns) - 1) < 0.01;
}

} // namespace

PictureChooser::PictureChooser(const ViewContext& context, Photos photos, SlideView* view)
    : QObject(view), session_(context.session), preferences_(context.preferences), view_(view),
      photos_(photos) {
    connect(view->ownActions().gallery, &QAction::triggered, this, &PictureChooser::showGallery);

    connect(view, &SlideView::photoOffered, this,
            [this](const QMimeData& data) { load(readerOf(data), {}, true); });
}

void PictureChooser::showGallery() {
    const QString current = session_.recipe().text("picture");
    auto* gallery = new GalleryDialog(photos_, isPhoto(current) ? lastPhoto_ : current, view_);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    connect(gallery, &QDialog::finished, this, [this, gallery](int request) {
        if (request == QDialog::Rejected)
            return;
        if (request == GalleryDialog::Add)
            askForPhoto();
        else if (const auto photo = gallery->selectedPhoto())
            load([jpeg = photos_.jpegOf(photo->name)] { return decodePhoto(jpeg); }, *photo,
                 request == GalleryDialog::Crop);
        else
            view_->startWith(gallery->selected());
    });
    gallery->open();
}

void PictureChooser::askForPhoto() {
    askForFile(*view_, preferences_, tr("Add a Photo"),
               {tr("Pictures (%1)").arg(picturePatterns().join(' ')), tr("All files (*)")},
               [this](const QString& path) { load([path] { return readPhoto(path); }, {}, true); });
}

void PictureChooser::load(PhotoReader read, const Photo& known, bool mustCrop) {
    view_->setCursor(Qt::BusyCursor);
    worker_.run([read = std::move(read)](const Job&) { return read(); },
                [=, this](const Result<QImage>& photo) {
                    view_->unsetCursor();
                    if (!photo)
                        emit view_->noticeRaised(photo.error().message);
                    else if (!mustCrop && hasShape(known.crop, session_.game().size()))
                        keep(*photo, known);
                    else
                        askForCrop(*photo, known.name);
                });
}

void PictureChooser::askForCrop(const QImage& photo, const QString& name) {
    auto* dialog = new CropDialog(photo, session_.game().size(), view_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { keep(photo, {name, dialog->part()}); });
    dialog->open();
}

void PictureChooser::keep(const QImage& photo, const Photo& chosen) {
    const bool isNew = chosen.name.isEmpty();
    worker_.run(
        [=](const Job&) {
            return std::pair(photoPicture(keptCopy(photo, chosen.crop)),
                             isNew ? keptCopy(photo, photo.rect(), longestPhotoSide) : QByteArray());
        },
        [=, this](const std::pair<QString, QByteArray>& encoded) {
            const auto& [picture, jpeg] = encoded;
            lastPhoto_ = isNew ? photos_.add(jpeg, chosen.crop) : chosen.name;
            if (!isNew)
                photos_.setCrop(chosen);
            view_->startWith(picture);
        });
}

} // namespace puzzlebox::slide
