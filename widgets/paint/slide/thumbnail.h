#pragma once

#include <QImage>

namespace puzzlebox::slide {

/// A square preview of a picture's name, of a JPEG file's path or, for no text, of several pictures.
/// Any thread may call it.
QImage thumbnailOf(const QString& choice, int side);

} // namespace puzzlebox::slide
