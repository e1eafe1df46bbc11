#pragma once

#include "app/games/slide/crop_frame.h"

#include <QDialog>

namespace puzzlebox::slide {

class CropDialog final : public QDialog {
    Q_OBJECT

public:
    CropDialog(const QImage& photo, Size board, QWidget* parent);

    QRectF part() const { return frame_->part(); }

private:
    CropFrame* frame_;
};

} // namespace puzzlebox::slide
