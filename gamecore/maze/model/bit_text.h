#pragma once

#include <QBitArray>
#include <QString>
#include <optional>

/// Bits as Base64, the first bit lowest in the first byte.
namespace puzzlebox::maze {

inline QByteArray bytesOf(const QBitArray& bits) {
    return {bits.bits(), (bits.size() + 7) / 8};
}

inline QString bitsToText(const QBitArray& bits) {
    return QString::fromLatin1(bytesOf(bits).toBase64());
}

/// Nothing unless the text holds exactly `count` bits.
inline std::optional<QBitArray> bitsFromText(const QString& text, int count) {
    const auto bytes =
        QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes || bytes.decoded.size() != (count + 7) / 8)
        return std::nullopt;
    const QBitArray bits = QBitArray::fromBits(bytes.decoded.constData(), count);
    return bytesOf(bits) == bytes.decoded ? std::optional(bits) : std::nullopt;
}

} // namespace puzzlebox::maze
