#pragma once

#include <QDataStream>
#include <QIODevice>

/// The fields of the binary formats. Past its end a QDataStream gives zeros, and remembers that it ran out.
namespace puzzlebox::mines {

template <typename Number>
Number next(QDataStream& in) {
    Number number = 0;
    in >> number;
    return number;
}

inline int nextThreeBytes(QDataStream& in) {
    const int high = next<quint8>(in);
    return high << 16 | next<quint16>(in);
}

inline QByteArray nextBytes(QDataStream& in, int count) {
    QByteArray bytes(count, 0);
    bytes.resize(std::max<qint64>(0, in.readRawData(bytes.data(), count)));
    return bytes;
}

/// Up to a zero byte, which is passed over.
inline QByteArray nextText(QDataStream& in) {
    QByteArray text;
    while (const qint8 byte = next<qint8>(in))
        text += static_cast<char>(byte);
    return text;
}

inline bool ranOut(const QDataStream& in) {
    return in.status() != QDataStream::Ok;
}

} // namespace puzzlebox::mines
