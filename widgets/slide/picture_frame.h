#pragma once

#include "gamecore/base/worker.h"
#include "widgets/board/board_view.h"
#include "widgets/paint/slide/whole_picture.h"

#include <QImage>
#include <QWidget>

namespace puzzlebox::slide {

/// The whole picture, cut to the board's shape.
class PictureFrame final : public QWidget {
public:
    explicit PictureFrame(const ViewContext& context);

    QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Session& session_;
    Preferences& preferences_;
    Worker renderer_{"whole picture"};
    QImage image_;
    TileStyle rendered_;
};

} // namespace puzzlebox::slide
