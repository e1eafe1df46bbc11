#include "gamecore/slide/solver/stage_solver.h"

#include "gamecore/base/random.h"
#include "gamecore/slide/solver/short_way.h"

#include <span>

// The beam finds a short way, and IDA* looks for a shorter one. Most steps of a stage only take the gap round
// a tile, which Manhattan distance does not see, so the bound comes from tables that count every step.

namespace puzzlebox::slide {
namespace {

/// The fewest steps that bring a few tiles home, wherever they and the gap are.
class GroupTable {
public:
    /// An index has one digit for the gap's cell, the lowest, and then one for each tile's.
    GroupTable(std::span<const int> tiles, const std::vector<Neighbours>& neighbours, Budget& budget)
        : tiles_(tiles.begin(), tiles.end()), cells_(static_cast<int>(neighbours.size())) {
        int entries = cells_;
        int solved = 0;
        for (const int tile : tiles) {
            solved += (tile - 1) * entries;
            entries *= cells_;
        }
        steps_.assign(entries, unreachable);
        std::vector<int> layer;
        for (int gap = 0; gap < cells_; ++gap)
            if (std::ranges::count(tiles, gap + 1) == 0)
                reach(solved + gap, 0, layer);
        for (int steps = 1; !layer.empty(); ++steps)
            for (const int index : std::exchange(layer, {}))
                if (budget.spend())
                    spread(index, neighbours[index % cells_], steps, layer);
    }

    int stepsFrom(const std::vector<int>& cellOf) const {
        int index = 0;
        for (std::size_t member = tiles_.size(); member-- > 0;)
            index = (index + cellOf[tiles_[member]]) * cells_;
        return steps_[index + cellOf[0]];
    }

private:
    static constexpr int unreachable = 255;

    void reach(int index, int steps, std::vector<int>& layer) {
        if (steps_[index] != unreachable)
            return;
        steps_[index] = static_cast<std::uint8_t>(std::min(steps, unreachable - 1));
        layer.push_back(index);
    }

    void spread(int index, const Neighbours& around, int steps, std::vector<int>& layer) {
        const int gap = index % cells_;
        for (const int cell : around) {
            int next = index + cell - gap;
            for (int rest = index / cells_, place = cells_; place < std::ssize(steps_); place *= cells_) {
                next += rest % cells_ == cell ? (gap - cell) * place : 0;
                rest /= cells_;
            }
            reach(next, steps, layer);
        }
    }

    std::vector<int> tiles_;
    int cells_;
    std::vector<std::uint8_t> steps_;
};

class StageSearch {
public:
    StageSearch(const Board& board, const Stage& stage, Budget& budget)
        : size_(board.size()), neighbours_(neighboursOf(size_, stage)), tiles_(size_.cells()),
          cellOf_(size_.cells()), budget_(budget) {
        cellOf_[0] = board.gap();
        for (int cell = 0; cell < size_.cells(); ++cell) {
            if (const int tile = board.tileAt(cell); std::ranges::count(stage.tiles, tile) > 0) {
                tiles_[cell] = tile;
                cellOf_[tile] = cell;
                distance_ += cellsApart(size_, cell, tile - 1);
            }
        }
        constexpr std::int64_t mostEntries = 1 << 20;
        std::size_t members = 0;
        for (std::int64_t entries = size_.cells(); (entries *= size_.cells()) <= mostEntries;)
            ++members;
        // From the end, since the last tiles of a line are the ones that hinder each other.
        for (std::span rest(stage.tiles); !rest.empty() && !budget.ranOut();) {
            const std::size_t left = rest.size() - std::min(members, rest.size());
            tables_.emplace_back(rest.subspan(left), neighbours_, budget);
            rest = rest.first(left);
        }
    }

    std::optional<Steps> solveIn(int length) {
        return descend(1, -1, distance_, length) ? std::optional(steps_) : std::nullopt;
    }

private:
    struct Visit {
        std::uint64_t hash = 0;
        int left = 0;
    };

    static std::uint64_t keyOf(int tile, int cell) {
        return Random(static_cast<std::uint64_t>(tile) << 32U | static_cast<unsigned>(cell)).next();
    }

    bool isHopeless(std::uint64_t hash, int distance, int left) {
        if (distance > left || std::ranges::any_of(tables_, [&](const GroupTable& table) {
                return table.stepsFrom(cellOf_) > left;
            }))
            return true;
        Visit& visit = visits_[hash % visitCount];
        if (visit.hash == hash && visit.left >= left)
            return true;
        visit = {hash, left};
        return false;
    }

    bool descend(std::uint64_t hash, int previous, int distance, int left) {
        if (distance == 0)
            return true;
        if (isHopeless(hash, distance, left))
            return false;
        const int gap = cellOf_[0];
        for (const int cell : neighbours_[gap]) {
            if (cell == previous || !budget_.spend())
                continue;
            const int tile = tiles_[cell];
            std::uint64_t next = hash ^ keyOf(0, gap) ^ keyOf(0, cell);
            int after = distance;
            if (tile != 0) {
                next ^= keyOf(tile, gap) ^ keyOf(tile, cell);
                after += cellsApart(size_, gap, tile - 1) - cellsApart(size_, cell, tile - 1);
            }
            steps_.push_back(cell);
            moveGapTo(cell);
            if (descend(next, gap, after, left - 1))
                return true;
            moveGapTo(gap);
            steps_.pop_back();
        }
        return false;
    }

    void moveGapTo(int cell) {
        const int gap = cellOf_[0];
        std::swap(tiles_[gap], tiles_[cell]);
        cellOf_[tiles_[gap]] = gap;
        cellOf_[0] = cell;
    }

    static constexpr std::size_t visitCount = 1U << 16U;

    Size size_;
    std::vector<Neighbours> neighbours_;
    std::vector<int> tiles_; ///< Those outside the stage are 0, like the gap.
    std::vector<int> cellOf_;
    int distance_ = 0;
    std::vector<GroupTable> tables_;
    std::vector<Visit> visits_ = std::vector<Visit>(visitCount);
    Budget& budget_;
    Steps steps_;
};

} // namespace

std::optional<Solution> stageSolution(const Board& board, const Stage& stage, Budget& budget) {
    constexpr int widthTimesCells = 25'000;
    // No table counts further, so nothing longer could be proved.
    constexpr int longestProof = 254;
    Budget forBeam(Budget::unlimited, budget.job());
    std::optional<Steps> found = shortWay(board, stage, {widthTimesCells / board.size().cells()}, forBeam);
    const int longest = found ? static_cast<int>(found->size()) - 1 : longestProof;
    if (longest < 0 || longest > longestProof)
        return Solution{std::move(*found), longest < 0};
    StageSearch search(board, stage, budget);
    for (int length = 1; length <= longest && !budget.ranOut(); ++length)
        if (std::optional<Steps> steps = search.solveIn(length))
            return Solution{std::move(*steps), true};
    return found ? std::optional(Solution{std::move(*found), !budget.ranOut()}) : std::nullopt;
}

} // namespace puzzlebox::slide
