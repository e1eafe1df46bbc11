#include "widgets/paint/slide/photo/container.h"

#include <QRegularExpression>
#include <array>

namespace puzzlebox::slide {
namespace {

using Turn = QImageIOHandler::Transformations;

enum class Order : std::uint8_t { HighFirst, LowFirst };

/// Bytes past the end count as 0.
qint64 numberAt(const QByteArray& bytes, qint64 offset, int length, Order order) {
    qint64 number = 0;
    for (int index = 0; index < length; ++index) {
        const qint64 at = offset + (order == Order::HighFirst ? index : length - 1 - index);
        number = number * 256 + (at < bytes.size() ? static_cast<uchar>(bytes[at]) : 0);
    }
    return number;
}

QByteArray bytesAt(QIODevice& file, qint64 offset, qint64 length) {
    return offset < file.size() && file.seek(offset) ? file.read(length) : QByteArray();
}

Turn turnInExif(QByteArray exif) {
    constexpr int orientationTag = 0x112;
    constexpr int entryLength = 12;
    constexpr std::array turns{QImageIOHandler::TransformationNone,
                               QImageIOHandler::TransformationMirror,
                               QImageIOHandler::TransformationRotate180,
                               QImageIOHandler::TransformationFlip,
                               QImageIOHandler::TransformationFlipAndRotate90,
                               QImageIOHandler::TransformationRotate90,
                               QImageIOHandler::TransformationMirrorAndRotate90,
                               QImageIOHandler::TransformationRotate270};
    if (exif.startsWith("Exif"))
        exif.remove(0, 6);
    const Order order = exif.startsWith("MM") ? Order::HighFirst : Order::LowFirst;
    const qint64 directory = numberAt(exif, 4, 4, order);
    for (qint64 entry = 0; entry < numberAt(exif, directory, 2, order); ++entry) {
        const qint64 at = directory + 2 + entry * entryLength;
        const qint64 value = numberAt(exif, at + 8, 2, order);
        if (numberAt(exif, at, 2, order) == orientationTag && value >= 1 && value <= std::ssize(turns))
            return turns[value - 1];
    }
    return turns[0];
}

constexpr qint64 blockLength = 1 << 16;

void inspectJpeg(QIODevice& file, Container& container) {
    constexpr qint64 progressiveFrame = 0xFFC2;
    constexpr qint64 startOfScan = 0xFFDA;
    constexpr qint64 padding = 0xFFFF;
    // The segments are skipped whole, since one may hold a thumbnail with an end mark of its own.
    qint64 at = 2;
    for (QByteArray head; (head = bytesAt(file, at, 4)).startsWith('\xFF');) {
        const qint64 marker = numberAt(head, 0, 2, Order::HighFirst);
        if (marker == startOfScan)
            break;
        container.isProgressive |= marker == progressiveFrame;
        at += marker == padding ? 1 : 2 + numberAt(head, 2, 2, Order::HighFirst);
    }
    while (at < file.size() && !bytesAt(file, at, blockLength + 1).contains("\xFF\xD9"))
        at += blockLength;
    container.isCutShort = at >= file.size();
}

void inspectPng(QIODevice& file, Container& container) {
    QByteArray head;
    for (qint64 at = 8; (head = bytesAt(file, at, 8)).size() == 8 && !head.endsWith("IEND");) {
        const qint64 length = numberAt(head, 0, 4, Order::HighFirst);
        if (head.endsWith("eXIf"))
            container.turn = turnInExif(file.read(std::min(length, blockLength)));
        at += 12 + length;
    }
}

void inspectWebp(QIODevice& file, Container& container) {
    QByteArray head;
    for (qint64 at = 12; (head = bytesAt(file, at, 8)).size() == 8;) {
        const qint64 length = numberAt(head, 4, 4, Order::LowFirst);
        if (head.startsWith("EXIF"))
            container.turn = turnInExif(file.read(std::min(length, blockLength)));
        at += 8 + length + length % 2;
    }
}

} // namespace

QByteArray formatOf(const QByteArray& head) {
    static const auto signatures = [] {
        const auto starting = [](const char* pattern) {
            return QRegularExpression(QString("^") + pattern, QRegularExpression::DotMatchesEverythingOption);
        };
        return std::array<std::pair<QByteArray, QRegularExpression>, 9>{{
            {"jpeg", starting(R"(\xFF\xD8\xFF)")},
            {"png", starting(R"(\x89PNG)")},
            {"webp", starting("RIFF.{4}WEBP")},
            {"gif", starting("GIF8[79]a")},
            {"bmp", starting(R"(BM.{13}\x00{3})")},
            {"tiff", starting(R"((II[*+]\x00|MM\x00[*+]))")},
            {"avif", starting(".{4}ftyp.{0,24}avi[fs]")},
            {"heic", starting(".{4}ftyp(he[iv][cmsx]|m[is]f1)")},
            {"svg", starting(R"((\xEF\xBB\xBF)?\s*(<[?!].*)?<svg[\s>])")},
        }};
    }();
    const QString text = QString::fromLatin1(head);
    for (const auto& [format, signature] : signatures)
        if (signature.match(text).hasMatch())
            return format;
    return {};
}

Container inspect(QIODevice& file) {
    const QByteArray head = bytesAt(file, 0, headLength);
    Container container{formatOf(head)};
    if (container.format == "jpeg")
        inspectJpeg(file, container);
    else if (container.format == "png")
        inspectPng(file, container);
    else if (container.format == "webp")
        inspectWebp(file, container);
    else if (container.format == "bmp")
        container.isCutShort = numberAt(head, 2, 4, Order::LowFirst) > file.size();
    else if (container.format == "gif")
        container.isCutShort =
            !bytesAt(file, std::max<qint64>(file.size() - 64, 0), 64).contains(QByteArrayView("\0;", 2));
    return container;
}

} // namespace puzzlebox::slide
