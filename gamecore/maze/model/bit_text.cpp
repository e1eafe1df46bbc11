#include "gamecore/maze/model/bit_text.h"

namespace puzzlebox::maze {

QString bitsToText(const std::vector<bool>& bits) {
    QByteArray bytes((std::ssize(bits) + 7) / 8, 0);
    auto* const data = reinterpret_cast<unsigned char*>(bytes.data());
    size_t index = 0;
    for (const bool bit : bits) {
        data[index / 8] |= static_cast<unsigned>(bit) << (index % 8);
        ++index;
    }
    return QString::fromLatin1(bytes.toBase64());
}

std::optional<std::vector<bool>> bitsFromText(const QString& text, int count) {
    const int byteCount = (count + 7) / 8;
    if (text.size() != (byteCount + 2) / 3 * 4)
        return std::nullopt;
    const auto bytes =
        QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes || bytes.decoded.size() != byteCount)
        return std::nullopt;
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes.decoded.constData());
    if (count % 8 != 0 && data[byteCount - 1] >> (count % 8) != 0)
        return std::nullopt;
    std::vector<bool> bits(count);
    for (int index = 0; index < count; ++index)
        bits[index] = (data[index / 8] >> (index % 8) & 1) != 0;
    return bits;
}

} // namespace puzzlebox::maze
