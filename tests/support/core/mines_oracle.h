#pragma once

#include "gamecore/base/random.h"
#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/model/position.h"
#include "gamecore/mines/model/technique.h"

#include <numeric>
#include <set>

/// Minesweeper reasoning done the slow and obvious way, for checking the real thing on small boards.
namespace puzzlebox::oracle {

using mines::Layout;
using mines::Position;
using mines::Technique;
using Cells = std::vector<int>;

Position positionOf(const char* rows, int mineCount);
Layout randomLayout(Size size, int mineCount, Random& random);
void flood(Position& position, const Layout& layout, int cell);

inline Cells cellsWhere(Size size, const auto& holds) {
    Cells cells;
    for (int cell = 0; cell < size.cells(); ++cell)
        if (holds(cell))
            cells.push_back(cell);
    return cells;
}

Cells openCells(const Position& position);

/// Lists the layouts that fit some of a position's numbers, by trying each cell both ways.
class Listing {
public:
    /// Without the mine count, only the cells that touch the numbers are tried.
    Listing(const Position& position, const Cells& numbers, const std::set<int>& knownMines, bool withCount);
    double chance(int cell) const;
    bool settles(int cell) const;

    Cells cells;
    std::vector<Cells> layouts; ///< By cell, 1 for a mine.

private:
    static constexpr int untried = -1;

    bool fits() const;
    void extend(int next, int minesLeft);

    const Position& position_;
    Cells numbers_;
    bool withCount_;
    Cells state_;
};

/// The cells that the technique settles, each with whether it is a mine.
std::set<std::pair<int, bool>> settledBy(Technique technique, const Position& position,
                                         const std::set<int>& knownMines);

/// The hardest technique needed to finish from the position; nothing if that takes a guess.
std::optional<Technique> hardestStep(Position position, const Layout& layout);
std::optional<Technique> hardestStep(const Layout& layout, int start);

/// A board of at most 24 cells, of any shape, with a few safe cells opened.
Position smallPosition(Random& random);

} // namespace puzzlebox::oracle
