#pragma once

#include <QColorSpace>
#include <QImage>

namespace puzzlebox::slide {

/// The picture in 8-bit sRGB with unmultiplied alpha, given the colour space that its decoder reported.
QImage inStandardColours(QImage picture, const QColorSpace& space);

} // namespace puzzlebox::slide
