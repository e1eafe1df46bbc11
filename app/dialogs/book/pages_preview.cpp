#include "app/dialogs/book/pages_preview.h"

#include "app/book/page_painter.h"
#include "widgets/controls/appearance.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace puzzlebox {
namespace {

constexpr int gap = 22;

} // namespace

PagesPreview::PagesPreview() {
    setFrameShape(NoFrame);
    setAccessibleName(tr("The pages of the book"));
    setMinimumSize(240, 240);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void PagesPreview::showBook(std::shared_ptr<const book::Book> book, std::vector<bool> wanted) {
    wanted_ = std::move(wanted);
    book_.swap(book);
    if (book != book_)
        layOut();
    viewport()->update();
}

void PagesPreview::fade() {
    wanted_.assign(wanted_.size(), false);
    viewport()->update();
}

void PagesPreview::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void PagesPreview::layOut() {
    if (!book_)
        return;
    painter_.cancel();
    for (auto& [page, picture] : pictures_)
        picture.isStale = true;
    const QSize room = viewport()->size() - QSize(gap, gap);
    columns_ = isZoomed_ ? 1 : std::max(1, room.width() / scaled(215));
    const QSizeF paper = book_->format.pageSize();
    pageSize_ =
        paper.scaled(1.0 * room.width() / columns_ - gap, room.height() - gap, Qt::KeepAspectRatio).toSize();
    const int rows = (static_cast<int>(book_->pages.size()) + columns_ - 1) / columns_;
    verticalScrollBar()->setRange(0, std::max(0, rows * (pageSize_.height() + gap) - room.height()));
    verticalScrollBar()->setPageStep(room.height());
}

QRect PagesPreview::placeOf(int page) const {
    const QSize step = pageSize_ + QSize(gap, gap);
    const int left = (viewport()->width() - columns_ * step.width() + gap) / 2;
    return {QPoint(left + page % columns_ * step.width(),
                   gap + page / columns_ * step.height() - verticalScrollBar()->value()),
            pageSize_};
}

// A click makes a page large, and another brings the rest back.
void PagesPreview::mouseReleaseEvent(QMouseEvent* event) {
    for (int page = 0; page < std::ssize(wanted_); ++page) {
        if (!placeOf(page).contains(event->position().toPoint()))
            continue;
        isZoomed_ = !isZoomed_;
        layOut();
        verticalScrollBar()->setValue(page / columns_ * (pageSize_.height() + gap));
        viewport()->update();
        return;
    }
}

void PagesPreview::request(int page) {
    const auto paint = [book = book_, page, pixels = pageSize_ * devicePixelRatio()](const Job&) {
        // Twice the size and then reduced, which keeps the finest walls even.
        QImage image(pixels * 2, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        const double scale = image.width() / book->format.pageSize().width();
        painter.scale(scale, scale);
        book::paintPage(painter, *book, page);
        painter.end();
        return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    painter_.run(paint, [this, page](QImage image) {
        pictures_[page] = {std::move(image)};
        viewport()->update();
    });
}

void PagesPreview::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.tray);
    painter.setFont(boardFont(12, QFont::Medium));
    painter.setPen(theme.ink);
    for (int page = 0; page < std::ssize(wanted_); ++page) {
        const QRect place = placeOf(page);
        if (!place.intersects(viewport()->rect())) {
            pictures_.erase(page);
            continue;
        }
        const auto picture = pictures_.find(page);
        // The pages themselves have no numbers, and a range needs them.
        painter.setOpacity(1);
        painter.drawText(QRect(place.left(), place.bottom() + 4, place.width(), gap), Qt::AlignHCenter,
                         tr("Page %1").arg(page + 1));
        painter.setOpacity(wanted_[page] ? 1 : 0.35);
        painter.fillRect(place.translated(2, 3), QColor(0, 0, 0, 40));
        if (picture == pictures_.end())
            painter.fillRect(place, Qt::white);
        else
            painter.drawImage(place, picture->second.image);
        if ((picture == pictures_.end() || picture->second.isStale) && !painter_.isBusy())
            request(page);
    }
}

} // namespace puzzlebox
