#pragma once

#include "widgets/paint/paper/lettering.h"

#include <array>

/// What dresses the cover and the pages around the puzzles.
namespace puzzlebox::book {

inline constexpr QColor gold(255, 205, 60);
/// Grounds on which black type is clear.
inline constexpr std::array pastels{QColor(255, 224, 122), QColor(160, 218, 250), QColor(255, 190, 200),
                                    QColor(180, 230, 165), QColor(212, 196, 250)};

/// Sizes on a cover are given for A4, in units of this.
double unitOf(QSizeF page);

/// A double line round the page, with three stars set into its top.
void paintBorder(QPainter& painter, const QRectF& area, const QColor& stars);

/// Fat letters in all colours, or white ones to colour in.
Lettering headline(double size, bool inColour);

} // namespace puzzlebox::book
