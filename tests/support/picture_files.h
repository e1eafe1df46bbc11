#pragma once

#include <QBuffer>
#include <QImage>

// Picture files with parts that Qt cannot write.

namespace puzzlebox::testing {

QByteArray encoded(const QImage& picture, const char* format);
QImage throughJpeg(const QImage& picture, int quality);
QByteArray number(quint32 value, int length, bool highFirst = true);

/// A TIFF header and directory whose tags each hold one short.
QByteArray tiffTags(const std::vector<std::pair<int, int>>& tags);
QByteArray pngChunk(const QByteArray& content);
QByteArray withExif(QByteArray file, const QByteArray& format, const QByteArray& exif);

/// A TIFF of one pixel of pure cyan ink.
QByteArray cyanTiff();

} // namespace puzzlebox::testing
