#pragma once

#include "gamecore/base/random.h"
#include "gamecore/mines/solver/sweep.h"
#include "gamecore/mines/solver/weight.h"

namespace puzzlebox::mines {

/// Counts the layouts of a whole board, and each cell's share of them.
///
/// Every node of the sweep holds, for each number of mines used so far, the ways to get there. The parts
/// are multiplied in pairs up to one total, which meets the sea (the cells that touch no clue) through the
/// mine count. A pass back gives each node the ways to finish from it, and so each edge its weight.
class Census {
public:
    enum class Outcome : std::uint8_t { Counted, Impossible, OverBudget };

    struct Share {
        double chance = 0; ///< Of a mine, in each cell.
        Possible possible{false, false};
    };

    /// Keeps a count to about a second and 200 MB.
    static constexpr int defaultNodeBudget = 1'000'000;

    explicit Census(Size size, int nodeBudget = defaultNodeBudget)
        : sweep_(size, nodeBudget), nodeBudget_(nodeBudget) {}

    /// The first half of the work, which is all that reasoning without the mine count needs.
    const Sweep& sweep(std::span<const Clue> clues);
    /// The second half: `mines` lie in `cells` undecided cells, those of the clues among them.
    Outcome count(int cells, int mines);
    /// The third: fills in `box` and `sea`, once counted.
    void shareOut();
    /// Once counted: the mines in each box, in one layout drawn uniformly from them all.
    std::vector<int> drawBoxes(Random& random) const;

    const Sweep& sweep() const { return sweep_; }
    const Frontier& frontier() const { return sweep_.frontier(); }
    Weight layouts() const { return layouts_; }
    const Share& box(int index) const { return boxes_[index]; }
    const Share& sea() const { return sea_; }
    int seaSize() const { return seaSize_; }
    /// The size of the last count, in sums and products.
    std::int64_t effort() const { return std::ssize(ways_) + products_; }
    /// The mines in a part, if its clues allow only one total.
    std::optional<int> fixedMinesOf(int part) const;

private:
    /// Where a node's counts lie in `ways_` and `rest_`: one for each total of mines.
    struct Row {
        int fewest = 0;
        int most = -1;
        int at = 0;

        int length() const { return most - fewest + 1; }
    };

    bool layOutRows();
    void countForward();
    void meetSea(int mines);
    void handDown(const Row& product, const Row& factor, const Row& other);

    Sweep sweep_;
    int nodeBudget_;
    std::vector<Row> rows_;    ///< By node.
    std::vector<Row> factors_; ///< One, the parts, then the products of each two in turn.
    std::vector<Weight> ways_;
    std::vector<Weight> rest_;
    std::vector<Share> boxes_;
    Weight layouts_;
    Share sea_;
    std::int64_t products_ = 0;
    int seaSize_ = 0;
    int mines_ = 0;
};

} // namespace puzzlebox::mines
