#include "widgets/slide/picture_frame.h"

#include "widgets/paint/slide/slide_painter.h"

#include <QPainter>

namespace puzzlebox {

PictureFrame::PictureFrame(Session& session) : session_(session) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    connect(&session, &Session::loaded, this, [this] {
        updateGeometry();
        update();
    });
}

QSize PictureFrame::sizeHint() const {
    const Size size = session_.game().size();
    return {width(), width() * size.rows / size.columns};
}

void PictureFrame::resizeEvent(QResizeEvent* /*event*/) {
    updateGeometry();
}

void PictureFrame::paintEvent(QPaintEvent* /*event*/) {
    const auto& game = session_.gameAs<slide::SlideGame>();
    QRect place({}, QSize(game.size().columns, game.size().rows).scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    const std::pair wanted{game.picture(), place.size() * devicePixelRatio()};
    if (!place.isEmpty() && std::exchange(requested_, wanted) != wanted)
        renderer_.run([wanted](const Job&) { return renderPicture(wanted.first, wanted.second); },
                      [this](QImage image) {
                          image_ = std::move(image);
                          update();
                      });
    QPainter painter(this);
    if (!image_.isNull())
        paintWholePicture(painter, image_, place);
}

} // namespace puzzlebox
