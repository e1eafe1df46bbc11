#include "app/games/slide/crop_dialog.h"

#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSlider>

namespace puzzlebox::slide {

CropDialog::CropDialog(const QImage& photo, Size board, QWidget* parent)
    : QDialog(parent), frame_(new CropFrame(photo, board)) {
    constexpr int notches = 100;
    setWindowTitle(tr("Crop the Photo"));
    auto* zoom = new QSlider(Qt::Horizontal);
    zoom->setRange(0, notches);
    connect(zoom, &QSlider::valueChanged, this,
            [this](int notch) { frame_->setZoom(std::pow(CropFrame::mostZoom, 1.0 * notch / notches)); });
    connect(frame_, &CropFrame::zoomed, zoom, [this, zoom] {
        const QSignalBlocker quiet(zoom);
        zoom->setValue(qRound(notches * std::log(frame_->zoom()) / std::log(CropFrame::mostZoom)));
    });
    auto* zoomLabel = new QLabel(tr("&Zoom"));
    zoomLabel->setBuddy(zoom);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addWidget(zoomLabel);
    foot->addWidget(zoom, 1);
    foot->addSpacing(24);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(
        new Label(tr("Drag the frame over the part that you want. Drag a corner, or scroll, to zoom."),
                  Label::Tone::Dim));
    layout->addWidget(frame_, 1);
    layout->addLayout(foot);
    frame_->setFocus();
}

} // namespace puzzlebox::slide
