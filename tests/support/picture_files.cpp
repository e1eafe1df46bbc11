#include "tests/support/picture_files.h"

namespace puzzlebox::testing {

QByteArray encoded(const QImage& picture, const char* format) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    picture.save(&file, format, 95);
    return file.data();
}

QImage throughJpeg(const QImage& picture, int quality) {
    QBuffer file;
    picture.save(&file, "JPEG", quality);
    return QImage::fromData(file.data());
}

QByteArray number(quint32 value, int length, bool highFirst) {
    QByteArray bytes;
    for (int index = 0; index < length; ++index)
        bytes += static_cast<char>(value >> (8 * (highFirst ? length - 1 - index : index)));
    return bytes;
}

QByteArray tiffTags(const std::vector<std::pair<int, int>>& tags) {
    QByteArray bytes = "MM" + number(42, 2) + number(8, 4) + number(tags.size(), 2);
    for (const auto& [tag, value] : tags)
        bytes += number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
    return bytes + number(0, 4);
}

QByteArray pngChunk(const QByteArray& content) {
    quint32 sum = ~0U;
    for (const char byte : content) {
        sum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1U) ^ (sum % 2 * 0xEDB88320U);
    }
    return number(content.size() - 4, 4) + content + number(~sum, 4);
}

QByteArray withExif(QByteArray file, const QByteArray& format, const QByteArray& exif) {
    if (format == "jpeg")
        return file.insert(2, "\xFF\xE1" + number(exif.size() + 8, 2) + "Exif" + number(0, 2) + exif);
    return file.insert(33, pngChunk("eXIf" + exif));
}

QByteArray cyanTiff() {
    constexpr int pixelAt = 200;
    return tiffTags({{256, 1}, {257, 1}, {258, 8}, {259, 1}, {262, 5}, {273, pixelAt}, {277, 4}, {279, 4}})
               .leftJustified(pixelAt, 0) +
           number(0xFF000000, 4);
}

} // namespace puzzlebox::testing
