#pragma once

#include "gamecore/maze/formats/picture/survey.h"

namespace puzzlebox::maze::scan {

/// The cells that hold a dot, a letter or a figure, from the top. Of a drawn route, only the ends count.
/// A wall that a mark may hide is noted as unclear.
std::vector<Point> findMarks(Survey& survey);

/// Blocks. What is not given is left to custom.
struct ChosenEnds {
    std::optional<Point> start;
    std::vector<Point> goals;
    std::vector<Point> unexplained; ///< Marks that are neither.
};

/// Two gaps are the ends, and marks make up for any that is missing. Both are given by their cells.
ChosenEnds chooseEnds(const Survey& survey, const std::vector<Point>& gaps, std::vector<Point> marks);

} // namespace puzzlebox::maze::scan
