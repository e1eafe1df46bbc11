#pragma once

#include "gamecore/base/result.h"

#include <QImage>

/// The one loader of pictures, in every format that Qt reads. It goes by content, not by name, and turns a
/// picture upright. Any thread may use it.
namespace puzzlebox {

struct Scaling {
    int longestSide = std::numeric_limits<int>::max(); ///< A larger picture is scaled down.
    bool enlargesSvg = false;                          ///< A smaller SVG is drawn at that size too.
};

/// Its errors name the file.
Result<QImage> readPicture(const QString& path, Scaling scaling);
Result<QImage> decodePicture(const QByteArray& bytes, Scaling scaling = {});

/// Whether a file that begins so is meant as a picture, even one that cannot be read.
bool looksLikePicture(const QByteArray& head);
/// Refuses a picture that is too large to work on whole.
Result<> checkPictureSize(QSize size);
/// Name patterns for a file dialog. HEIC is among them, so that choosing such a file can say what to do.
QStringList picturePatterns();

/// The size with the same proportions that is no longer than `longestSide`.
QSize sizeWithin(QSize size, int longestSide);

} // namespace puzzlebox
