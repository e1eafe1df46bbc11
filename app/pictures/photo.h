#pragma once

#include "gamecore/base/result.h"

#include <QImage>

namespace puzzlebox {

/// A photo is read no larger than this, which leaves room to zoom in before it is cropped.
constexpr int longestPhotoSide = 3072;
/// The copy that a puzzle keeps is no larger than this.
constexpr int longestKeptSide = 1600;

/// A player's picture: upright, opaque, in sRGB and with nothing but its pixels. Any thread may read one.
Result<QImage> readPhoto(const QString& path);
/// The same from a file's content.
Result<QImage> decodePhoto(const QByteArray& bytes);
/// The same from a picture that is already decoded, as the clipboard's is.
QImage tidyPhoto(QImage picture);

/// That part of a photo as a small JPEG file with no metadata.
QByteArray keptCopy(const QImage& photo, const QRectF& part, int longestSide = longestKeptSide);

} // namespace puzzlebox
