#include "widgets/slide/pictures/picture_frame.h"

#include "widgets/paint/slide/slide_painter.h"
#include "widgets/slide/slide_settings.h"

#include <QPainter>

namespace puzzlebox {

PictureFrame::PictureFrame(const ViewContext& context)
    : session_(context.session), preferences_(context.preferences) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    connect(&preferences_, &Preferences::changed, this, qOverload<>(&QWidget::update));
    connect(&session_, &Session::loaded, this, [this] {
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
    const TileStyle wanted{game.picture(), game.size(),
                           qCeil(place.width() * devicePixelRatio() / game.size().columns), true,
                           pickedBands(preferences_)};
    if (wanted.picture != requested_.picture || wanted.size != requested_.size)
        image_ = {};
    if (!place.isEmpty() && std::exchange(requested_, wanted) != wanted)
        renderer_.run([wanted](const Job&) { return renderPicture(wanted).image; },
                      [this](QImage image) {
                          image_ = std::move(image);
                          update();
                      });
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (!image_.isNull())
        paintWholePicture(painter, image_, place);
}

} // namespace puzzlebox
