#pragma once

#include <QIODevice>
#include <QImageIOHandler>

namespace puzzlebox::slide {

/// What a picture file's structure tells, which Qt's decoders do not.
struct Container {
    /// Qt's name for the format, or "heic" or "avif". Empty if it is none that we know.
    QByteArray format;
    bool isProgressive = false;
    /// It ends early. Some decoders would fill in the rest with grey and report success.
    bool isCutShort = false;
    /// From EXIF data that the format's decoder ignores.
    QImageIOHandler::Transformations turn = QImageIOHandler::TransformationNone;
};

/// The `format` of a file that begins with `head`, whatever its name says.
QByteArray formatOf(const QByteArray& head);
constexpr int headLength = 4096;

/// `file` is open and can seek.
Container inspect(QIODevice& file);

} // namespace puzzlebox::slide
