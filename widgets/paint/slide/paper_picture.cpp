#include "widgets/paint/slide/paper_picture.h"

#include "gamecore/slide/model/picture.h"
#include "widgets/paint/paper/ink.h"
#include "widgets/paint/slide/whole_picture.h"

#include <QPainter>
#include <mutex>

namespace puzzlebox::slide {

PaperPicture::PaperPicture(QString picture, Size board, bool inColour)
    : picture_(std::move(picture)), board_(board), inColour_(inColour) {
    if (!isPhoto(picture_))
        return;
    // Eight to the millimetre on a cover, where it is largest.
    constexpr int pixels = 1320;
    photo_ = middleOfJpeg(jpegOf(picture_), board, pixels / std::max(board.columns, board.rows));
    if (!inColour)
        photo_ = photo_.convertToFormat(QImage::Format_Grayscale8).convertToFormat(QImage::Format_RGB32);
}

std::shared_ptr<const PaperPicture> PaperPicture::shared(const QString& picture, Size board, bool inColour) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const PaperPicture>> living;
    const std::scoped_lock lock(mutex);
    std::erase_if(living, [](const auto& weak) { return weak.expired(); });
    for (const auto& weak : living)
        if (auto one = weak.lock(); one && one->inColour_ == inColour && one->picture_ == picture &&
                                    one->board_.columns * board.rows == one->board_.rows * board.columns)
            return one;
    auto made = std::make_shared<const PaperPicture>(picture, board, inColour);
    living.push_back(made);
    return made;
}

bool PaperPicture::isNumbers() const {
    return isPhoto(picture_) ? photo_.isNull() : picture_ == plainNumbers;
}

void PaperPicture::paint(QPainter& painter, const QRectF& box) const {
    if (isNumbers())
        return;
    if (photo_.isNull())
        return book::paintBackdrop(painter, "pictures/" + picture_, box, inColour_);
    // A part of the image would be a new image to the PDF, so all of it is drawn.
    QRectF whole({}, QSizeF(photo_.size()).scaled(box.size(), Qt::KeepAspectRatioByExpanding));
    whole.moveCenter(box.center());
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.drawImage(whole, photo_);
    painter.restore();
}

} // namespace puzzlebox::slide
