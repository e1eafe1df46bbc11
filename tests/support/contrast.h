#pragma once

#include <QColor>
#include <cmath>

namespace puzzlebox::testing {

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b);

} // namespace puzzlebox::testing
