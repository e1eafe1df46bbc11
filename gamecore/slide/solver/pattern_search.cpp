#include "gamecore/slide/solver/patterns.h"

#include "gamecore/slide/solver/steps.h"

#include <cmath>

// IDA* whose bound is the better of two views of the board: two splits into groups or, on a square board,
// one split applied to the board and to its mirror image. A step moves one tile, so it costs one look-up
// in each view, and none in the second if the first rules it out. Boards lately
// searched are remembered, which prunes the short cycles that would otherwise be searched twice.

namespace puzzlebox::slide {
namespace {

constexpr int mostCells = Placements::mostCells;
constexpr int viewCount = 2;
constexpr unsigned visitBits = 15; // Larger tables save nodes but fall out of the cache.

/// A board, four bits to a cell.
using Packed = std::uint64_t;

constexpr Packed placed(int tile, int cell) {
    return static_cast<Packed>(tile) << (4U * cell);
}

constexpr int tileIn(Packed board, int cell) {
    return static_cast<int>((board >> (4U * cell)) % 16);
}

struct View {
    std::array<std::uint8_t, mostCells> cellOf{};
    std::array<std::uint8_t, mostCells> groupOf{};
    std::array<const PatternTable*, mostCells> tableOf{};
    std::array<PatternTable::Position, Patterns::mostGroups> positions{};
    int distance = 0;
};

View viewOf(const Board& board, const Patterns::Split& split, bool mirrored) {
    View view;
    for (int cell = 0; cell < board.size().cells(); ++cell)
        view.cellOf[cell] = mirrored ? transposedCell(board.size(), cell) : cell;
    for (std::size_t group = 0; group < split.size(); ++group) {
        for (const int seen : split[group].tiles()) {
            const int tile = view.cellOf[seen - 1] + 1;
            view.groupOf[tile] = group;
            view.tableOf[tile] = &split[group];
        }
        view.positions[group] = split[group].positionOn(mirrored ? transposed(board) : board);
        view.distance += view.positions[group].distance;
    }
    return view;
}

class PatternSearch {
public:
    PatternSearch(const Board& board, const Patterns& patterns, Budget& budget)
        : views_{viewOf(board, patterns.splits.front(), false),
                 viewOf(board, patterns.splits.back(), board.size().columns == board.size().rows)},
          neighbours_(neighboursOf(board.size())), budget_(budget) {
        for (int cell = 0; cell < board.size().cells(); ++cell)
            start_ |= placed(board.tileAt(cell), cell);
    }

    int lowerBound() const { return std::ranges::max_element(views_, {}, &View::distance)->distance; }

    std::optional<Steps> solveIn(int length, int gap) {
        if (!descend(start_, gap, -1, length))
            return {};
        return Steps(backwards_.rbegin(), backwards_.rend());
    }

private:
    /// In each view, the position of the group that holds the moving tile.
    using Positions = std::array<PatternTable::Position, viewCount>;

    struct Visit {
        Packed board = 0;
        int left = 0;
    };

    bool descend(Packed board, int gap, int previous, int left) {
        if (left == 0)
            return true;
        if (isRepeat(board, left))
            return false;
        for (const int cell : neighbours_[gap]) {
            if (cell == previous || !budget_.spend())
                continue;
            const int tile = tileIn(board, cell);
            Positions moved;
            if (!staysInReach(tile, cell, gap, left - 1, moved))
                continue;
            exchange(tile, moved);
            if (descend(board ^ placed(tile, cell) ^ placed(tile, gap), cell, gap, left - 1)) {
                backwards_.push_back(cell);
                return true;
            }
            exchange(tile, moved);
        }
        return false;
    }

    bool isRepeat(Packed board, int left) {
        Visit& visit = visits_[(board * 0x9E3779B97F4A7C15U) >> (64U - visitBits)];
        if (visit.board == board && visit.left >= left)
            return true;
        visit = {board, left};
        return false;
    }

    bool staysInReach(int tile, int from, int gap, int left, Positions& moved) const {
        for (int index = 0; index < viewCount; ++index) {
            const View& view = views_[index];
            const PatternTable::Position now = view.positions[view.groupOf[tile]];
            moved[index] = view.tableOf[tile]->after(now, view.cellOf[from], view.cellOf[gap]);
            if (view.distance + moved[index].distance - now.distance > left)
                return false;
        }
        return true;
    }

    void exchange(int tile, Positions& moved) {
        for (int index = 0; index < viewCount; ++index) {
            View& view = views_[index];
            PatternTable::Position& position = view.positions[view.groupOf[tile]];
            view.distance += moved[index].distance - position.distance;
            std::swap(position, moved[index]);
        }
    }

    Packed start_ = 0;
    std::vector<Visit> visits_ = std::vector<Visit>(1U << visitBits);
    std::array<View, viewCount> views_;
    std::vector<Neighbours> neighbours_;
    Budget& budget_;
    Steps backwards_;
};

/// A guess at the nodes of the next rounds. Each takes some six times as many as the one before.
std::int64_t nodesOfRounds(int rounds, std::int64_t lastRound) {
    constexpr double growth = 6;
    const double nodes =
        static_cast<double>(lastRound) * growth * (std::pow(growth, std::min(rounds, 30)) - 1) / (growth - 1);
    return static_cast<std::int64_t>(std::min(nodes, 1e15));
}

} // namespace

std::optional<Steps> patternSearch(const Board& board, const Patterns& patterns, Budget& budget,
                                   int longest) {
    PatternSearch search(board, patterns, budget);
    for (int length = search.lowerBound(); length <= longest && !budget.ranOut(); length += 2) {
        const std::int64_t before = budget.spent();
        if (std::optional<Steps> steps = search.solveIn(length, board.gap()))
            return steps;
        if (budget.isExpecting())
            budget.expect(nodesOfRounds((longest - length) / 2, budget.spent() - before));
    }
    return {};
}

} // namespace puzzlebox::slide
