#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/play/session.h"

#include <QImage>
#include <QWidget>

namespace puzzlebox {

/// The whole picture, cut to the board's shape.
class PictureFrame final : public QWidget {
public:
    explicit PictureFrame(Session& session);

    QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Session& session_;
    Worker renderer_;
    QImage image_;
    std::pair<QString, QSize> requested_;
};

} // namespace puzzlebox
