#include "widgets/slide/picture_frame.h"

#include "widgets/controls/appearance.h"
#include "widgets/paint/slide/slide_painter.h"
#include "widgets/slide/slide_settings.h"

#include <QPainter>

namespace puzzlebox::slide {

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
    const auto& game = session_.gameAs<SlideGame>();
    QRect place({}, QSize(game.size().columns, game.size().rows).scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    const TileStyle wanted{game.picture(),
                           game.size(),
                           qCeil(place.width() * devicePixelRatio() / game.size().columns),
                           true,
                           pickedBands(preferences_),
                           currentTheme().tray.rgb()};
    if (wanted != rendered_ && !place.isEmpty() && !renderer_.isBusy())
        renderer_.run([wanted](const Job&) { return renderPicture(wanted).image; },
                      [this, wanted](QImage image) {
                          image_ = std::move(image);
                          rendered_ = wanted;
                          update();
                      });
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (rendered_.picture == wanted.picture && rendered_.size == wanted.size)
        paintWholePicture(painter, image_, place);
}

} // namespace puzzlebox::slide
