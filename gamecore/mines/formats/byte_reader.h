#pragma once

#include <QByteArray>
#include <cstdint>

namespace puzzlebox::mines {

/// Reads big-endian fields. Past the end it gives zeros, and remembers that it ran out.
class ByteReader {
public:
    explicit ByteReader(QByteArray bytes) : bytes_(std::move(bytes)) {}

    bool ranOut() const { return ranOut_; }
    qsizetype offset() const { return at_; }
    qsizetype left() const { return bytes_.size() - at_; }

    void skip(std::int64_t count) {
        ranOut_ = ranOut_ || count > left();
        at_ += std::min<std::int64_t>(count, left());
    }
    QByteArray take(std::int64_t count) {
        const qsizetype from = at_;
        skip(count);
        return bytes_.sliced(from, at_ - from);
    }
    /// Up to a zero byte, which is passed over.
    QByteArray text() {
        const qsizetype end = bytes_.indexOf('\0', at_);
        QByteArray found = take(end < 0 ? left() : end - at_);
        skip(1);
        return found;
    }

    int byte() {
        const int value = left() > 0 ? static_cast<std::uint8_t>(bytes_.at(at_)) : 0;
        skip(1);
        return value;
    }
    int word() { return static_cast<int>(number(2)); }
    int signedWord() { return static_cast<std::int16_t>(word()); }
    /// Of up to four bytes.
    std::int64_t number(int width) {
        std::int64_t value = 0;
        for (; width > 0; --width)
            value = value << 8 | byte();
        return value;
    }

private:
    QByteArray bytes_;
    qsizetype at_ = 0;
    bool ranOut_ = false;
};

/// Appends the lowest `width` bytes of the value, high byte first.
inline void appendNumber(QByteArray& bytes, std::int64_t value, int width) {
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8)
        bytes += static_cast<char>(value >> shift);
}

} // namespace puzzlebox::mines
