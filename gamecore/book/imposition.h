#pragma once

#include "gamecore/base/result.h"

#include <vector>

/// Which pages go on which side of which sheet.
namespace puzzlebox::book {

/// A printer that prints on one side takes a booklet in two passes.
enum class Pass : std::uint8_t { Both, Fronts, Backs, BacksReversed };
/// The stored name of each Pass.
inline constexpr std::array passKeys{"both", "fronts", "backs", "backs-reversed"};

/// The pages on one side of a sheet, left to right, counted from 0. One past the book's end is blank.
using Side = std::vector<int>;

/// Whether each page is in a range such as "1, 4-7, 20-". An empty range is all of them.
Result<std::vector<bool>> pagesIn(const QString& range, int pages);

/// The sides to print, in order. A booklet's sheet is printed whole if any page on it is wanted.
std::vector<Side> impose(const std::vector<bool>& wanted, bool booklet, Pass pass = Pass::Both);

} // namespace puzzlebox::book
