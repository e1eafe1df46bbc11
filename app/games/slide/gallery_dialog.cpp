#include "app/games/slide/gallery_dialog.h"

#include "gamecore/slide/model/picture.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/paint/slide/slide_painter.h"
#include "widgets/paint/slide/whole_picture.h"
#include "widgets/paint/visible_cells.h"

#include <QBoxLayout>
#include <QImage>
#include <QListWidget>
#include <QPushButton>

namespace puzzlebox::slide {
namespace {

constexpr int keyRole = Qt::UserRole;

int thumbnailSide() {
    return scaled(112);
}

QIcon iconOf(const QPixmap& pixmap) {
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Otherwise the style tints it.
    return icon;
}

QImage medley(int side) {
    constexpr Size quarters{2, 2};
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    for (int cell = 0; cell < quarters.cells(); ++cell)
        painter.drawImage(cellsRect(image.rect(), quarters, areaOf(quarters, cell)),
                          renderPicture({builtInPictures()[cell].key, {1, 1}, side / 2}).image);
    return image;
}

/// Of a photo's JPEG, of the picture with that name or, for no name, of several pictures.
QImage thumbnailOf(const QString& name, const QByteArray& jpeg, int side) {
    const QImage picture = name.isEmpty()        ? medley(side)
                           : isPictureName(name) ? renderPicture({name, {3, 3}, (side + 2) / 3}).image
                                                 : middleOfJpeg(jpeg, {1, 1}, side);
    QImage thumbnail(side, side, QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(Qt::transparent);
    QPainter painter(&thumbnail);
    if (!picture.isNull())
        paintWholePicture(painter, picture, thumbnail.rect());
    return thumbnail;
}

} // namespace

GalleryDialog::GalleryDialog(Photos photos, const QString& current, QWidget* parent)
    : QDialog(parent), photos_(photos), listed_(photos.all()), list_(new QListWidget) {
    setWindowTitle(tr("Choose a Picture"));
    list_->setAccessibleName(tr("Pictures"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setIconSize({thumbnailSide(), thumbnailSide()});
    list_->setSpacing(4);
    addChoice({}, tr("Surprise me"));
    addChoice(plainNumbers, tr("Numbers"));
    for (const Choice& picture : builtInPictures())
        addChoice(picture.key, picture.title);
    for (size_t index = 0; index < listed_.size(); ++index)
        addChoice(listed_[index].name, tr("Photo %1").arg(listed_.size() - index));

    auto* own = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        own->addWidget(button);
        return button;
    };
    addButton(tr("&Add a Photo…"), [this] { done(Add); });
    QPushButton* crop = addButton(tr("C&rop…"), [this] { done(Crop); });
    QPushButton* remove = addButton(tr("Re&move"), [this] { removeSelected(); });
    auto* buttons = makeDialogButtons(*this, tr("&Play"));
    own->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(list_);
    layout->addLayout(own);

    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(list_, &QListWidget::currentRowChanged, this, [=, this] {
        crop->setEnabled(selectedPhoto().has_value());
        remove->setEnabled(selectedPhoto().has_value());
    });
    for (int row = 0; row < list_->count(); ++row)
        if (row == 0 || list_->item(row)->data(keyRole) == current)
            list_->setCurrentRow(row);
    const QSize cell = list_->item(0)->sizeHint() + QSize(8, 8);
    resize(5 * cell.width() + scaled(48), (listed_.empty() ? 2 : 3) * cell.height() + scaled(80));
    list_->setFocus();
    drawThumbnail(0);
}

QString GalleryDialog::selected() const {
    return list_->currentItem()->data(keyRole).toString();
}

std::optional<Photo> GalleryDialog::selectedPhoto() const {
    const auto found = std::ranges::find(listed_, selected(), &Photo::name);
    return found != listed_.end() ? std::optional(*found) : std::nullopt;
}

void GalleryDialog::addChoice(const QString& key, const QString& title) {
    QPixmap blank(list_->iconSize());
    blank.fill(Qt::transparent);
    auto* item = new QListWidgetItem(iconOf(blank), title, list_);
    item->setData(keyRole, key);
    item->setSizeHint(list_->iconSize() + QSize(12, fontMetrics().height() + 18));
}

// One after another, so that the dialog opens at once however many there are.
void GalleryDialog::drawThumbnail(int row) {
    if (row >= list_->count()) {
        painter_.cancel();
        return;
    }
    const QString key = list_->item(row)->data(keyRole).toString();
    const bool isOwn = !key.isEmpty() && !isPictureName(key);
    painter_.run([=, jpeg = isOwn ? photos_.jpegOf(key) : QByteArray(),
                  side = qRound(thumbnailSide() * devicePixelRatio())](
                     const Job&) { return thumbnailOf(key, jpeg, side); },
                 [this, row](QImage thumbnail) {
                     thumbnail.setDevicePixelRatio(devicePixelRatio());
                     list_->item(row)->setIcon(iconOf(QPixmap::fromImage(thumbnail)));
                     drawThumbnail(row + 1);
                 });
}

void GalleryDialog::removeSelected() {
    photos_.remove(selected());
    const int row = list_->currentRow();
    list_->setCurrentRow(row - 1);
    delete list_->item(row);
    drawThumbnail(0);
}

} // namespace puzzlebox::slide
