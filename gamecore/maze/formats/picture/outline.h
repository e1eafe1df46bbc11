#pragma once

#include "gamecore/maze/formats/picture/survey.h"

namespace puzzlebox::maze::scan {

/// Finds the outer wall, of a rectangle or of any shape, and makes all that lies outside it solid. Gives the
/// cell inside each of its gaps: those at the top first, then the left, the right and the bottom.
Result<std::vector<Point>> cutToOutline(Survey& survey, bool mayHaveAnyShape);

} // namespace puzzlebox::maze::scan
