#pragma once

#include <QImage>

namespace puzzlebox::testing {

/// How many pixels of two pictures of one size differ in grey by more than `tolerance`, out of 255.
inline int pixelsThatDiffer(const QImage& one, const QImage& other, int tolerance) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > tolerance ? 1 : 0;
    return count;
}

} // namespace puzzlebox::testing
