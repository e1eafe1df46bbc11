#include "app/games/slide/picture_chooser.h"

#include "app/games/slide/crop_dialog.h"
#include "app/games/slide/gallery_dialog.h"
#include "app/pictures/photo.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/slide/model/picture.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/preferences.h"
#include "widgets/slide/slide_view.h"

#include <QFileInfo>

namespace puzzlebox::slide {
namespace {

QString cropKey(const QString& shelved) {
    return "slide/crops/" + QFileInfo(shelved).baseName();
}

bool hasShape(const QRectF& part, Size board) {
    return !part.isEmpty() &&
           std::abs(part.width() * board.rows / (part.height() * board.columns) - 1) < 0.01;
}

} // namespace

PictureChooser::PictureChooser(const ViewContext& context, SlideView* view)
    : QObject(view), session_(context.session), preferences_(context.preferences), view_(view),
      shelf_(preferences_.folder() + "/photos") {
    connect(view, &SlideView::galleryRequested, this, &PictureChooser::showGallery);
    connect(view, &SlideView::photoRequested, this, &PictureChooser::askForPhoto);
    connect(view, &SlideView::photoOffered, this,
            [this](const QMimeData& data) { takePhoto(readerOf(data)); });
    connect(this, &PictureChooser::chosen, view, &SlideView::startWith);
    connect(this, &PictureChooser::failed, view,
            [view](const QString& why) { emit view->noticeRaised(why); });
}

void PictureChooser::showGallery() {
    const QString current = session_.recipe().text("picture");
    auto* gallery = new GalleryDialog(shelf_.photos(), isPhoto(current) ? lastShelved_ : current, view_);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    connect(gallery, &GalleryDialog::removalRequested, this, &PictureChooser::remove);
    connect(gallery, &QDialog::finished, this, [this, gallery](int request) {
        const QString choice = gallery->selected();
        if (request == QDialog::Rejected)
            return;
        if (request == GalleryDialog::Add)
            askForPhoto();
        else if (choice.isEmpty() || isPictureName(choice))
            emit chosen(choice);
        else
            load([choice] { return readPhoto(choice); }, choice, request == GalleryDialog::Crop);
    });
    gallery->open();
}

void PictureChooser::askForPhoto() {
    askForFile(*view_, preferences_, tr("Add a Photo"),
               {tr("Pictures (%1)").arg(picturePatterns().join(' ')), tr("All files (*)")},
               [this](const QString& path) { takePhoto([path] { return readPhoto(path); }); });
}

void PictureChooser::takePhoto(PhotoReader read) {
    load(std::move(read), {}, true);
}

void PictureChooser::load(PhotoReader read, const QString& shelved, bool mustCrop) {
    view_->setCursor(Qt::BusyCursor);
    worker_.run([read = std::move(read)](const Job&) { return read(); },
                [=, this](const Result<QImage>& photo) {
                    view_->unsetCursor();
                    const QRectF lastPart = preferences_.value(cropKey(shelved)).toRectF();
                    if (!photo)
                        emit failed(photo.error().message);
                    else if (!mustCrop && hasShape(lastPart, session_.game().size()))
                        keep(*photo, lastPart, shelved);
                    else
                        askForCrop(*photo, shelved);
                });
}

void PictureChooser::askForCrop(const QImage& photo, const QString& shelved) {
    auto* dialog = new CropDialog(photo, session_.game().size(), view_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { keep(photo, dialog->part(), shelved); });
    dialog->open();
}

void PictureChooser::keep(const QImage& photo, const QRectF& part, const QString& shelved) {
    using Kept = std::pair<QString, Result<QString>>;
    worker_.run(
        [=, shelf = shelf_](const Job&) {
            return Kept{photoPicture(keptCopy(photo, part)),
                        shelved.isEmpty() ? shelf.add(photo) : Result<QString>(shelved)};
        },
        [=, this](const Kept& kept) {
            const auto& [picture, path] = kept;
            emit chosen(picture);
            if (!path) {
                emit failed(tr("You can play with the photo, but it is not in the gallery. %1")
                                .arg(path.error().message));
                return;
            }
            lastShelved_ = *path;
            preferences_.set(cropKey(*path), part);
        });
}

void PictureChooser::remove(const QString& shelved) {
    if (QFile file(shelved); file.remove())
        preferences_.set(cropKey(shelved), {});
    else
        emit failed(tr("The photo could not be removed: %1").arg(file.errorString()));
}

} // namespace puzzlebox::slide
