#pragma once

#include "gamecore/base/result.h"

#include <vector>

/// Which pages go on which side of which sheet.
namespace puzzlebox::book {

/// A printer that prints on one side takes two-sided work in two passes.
enum class Pass : std::uint8_t { Both, Fronts, Backs, BacksReversed };
/// The stored name of each Pass.
inline constexpr std::array passKeys{"both", "fronts", "backs", "backs-reversed"};

/// The pages on one side of a sheet, left to right, counted from 0.
using Side = std::vector<int>;
constexpr int blankPage = -1;

/// Whether each page is in a range such as "1, 4-7, 20-". An empty range is all of them.
Result<std::vector<bool>> pagesIn(const QString& range, int pages);

/// Where a page may lie on paper that is printed on both sides.
enum class Placing : std::uint8_t {
    Anywhere,
    OnAFront, ///< It begins what is handed to somebody else.
    Alone,    ///< It is for scissors, which would spoil whatever was printed behind it.
};

struct Imposition {
    std::vector<bool> wanted;      ///< For each page.
    std::vector<Placing> placings; ///< The same, or empty if any page may lie anywhere.
    bool booklet = false;
    Pass pass = Pass::Both;
    bool twoSided = false; ///< A booklet and a pass are so in any case.
    bool lastFirst = false;
};

/// The sides to print, in order. A booklet's sheet is printed whole if any page on it is wanted.
std::vector<Side> impose(const Imposition& imposition);

} // namespace puzzlebox::book
