#pragma once

#include <QImage>

/// Square previews. Any thread may draw one.
namespace puzzlebox::slide {

/// Of the picture with that name or, for no name, of several pictures.
QImage thumbnailOf(const QString& name, int side);
QImage thumbnailOfJpeg(const QByteArray& jpeg, int side);

} // namespace puzzlebox::slide
