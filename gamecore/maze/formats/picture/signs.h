#pragma once

#include "gamecore/maze/formats/picture/survey.h"

namespace puzzlebox::maze::scan {

/// Of two letters in the walls' colour, puts S or A before E, F, G or B. False if it cannot be sure.
bool orderByLetters(std::vector<Point>& marks, const Survey& survey, const Inks& inks,
                    const PictureGrid& grid);
/// Of two gaps, given by their cells, puts first the one that an arrow points into.
void orderByArrows(std::vector<Point>& gaps, const Survey& survey, const Inks& inks, const PictureGrid& grid);

} // namespace puzzlebox::maze::scan
