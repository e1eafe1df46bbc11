#pragma once

#include <QImage>

namespace puzzlebox::testing {

/// How many pixels of two pictures of one size differ in grey by more than `tolerance`, out of 255.
int pixelsThatDiffer(const QImage& one, const QImage& other, int tolerance);

} // namespace puzzlebox::testing
