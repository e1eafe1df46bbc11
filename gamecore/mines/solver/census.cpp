#include "gamecore/mines/solver/census.h"

#include <limits>

namespace puzzlebox::mines {
namespace {

constexpr int countsPerNode = 4;
constexpr int productsPerNode = 50;

constexpr auto binomials = [] {
    std::array<std::array<double, 9>, 9> table{};
    for (int count = 0; count < 9; ++count) {
        table[count][0] = 1;
        for (int chosen = 1; chosen <= count; ++chosen)
            table[count][chosen] = table[count - 1][chosen - 1] + table[count - 1][chosen];
    }
    return table;
}();

/// One of `count` choices, at least one of which has a weight.
template <typename WeightOf>
int choose(int count, Random& random, WeightOf weightOf) {
    constexpr int resolution = 1 << 30;
    Weight total;
    int chosen = 0;
    for (int index = 0; index < count; ++index) {
        const Weight weight = weightOf(index);
        total += weight;
        if (!weight.isZero() && random.below(resolution) < weight.over(total) * resolution)
            chosen = index;
    }
    return chosen;
}

} // namespace

const Sweep& Census::sweep(std::span<const Clue> clues) {
    sweep_.run(clues);
    return sweep_;
}

Census::Outcome Census::count(int cells, int mines) {
    layouts_ = {};
    if (sweep_.conflict() || mines < 0 || mines > cells)
        return Outcome::Impossible;
    if (!sweep_.complete() || !layOutRows())
        return Outcome::OverBudget;
    seaSize_ = cells - frontier().cellCount();
    mines_ = mines;
    countForward();
    meetSea(mines);
    return layouts_.isZero() ? Outcome::Impossible : Outcome::Counted;
}

std::optional<int> Census::fixedMinesOf(int part) const {
    const Row& row = factors_[part + 1];
    return row.length() == 1 ? std::optional(row.fewest) : std::nullopt;
}

bool Census::layOutRows() {
    rows_.assign(sweep_.nodeCount(), {std::numeric_limits<int>::max(), -1, 0});
    for (const Sweep::Ends ends : sweep_.ends())
        rows_[ends.first] = {0, 0, 0};
    for (const Sweep::Edge& edge : sweep_.edges()) {
        Row& to = rows_[edge.to];
        to.fewest = std::min(to.fewest, rows_[edge.from].fewest + edge.mines);
        to.most = std::max(to.most, rows_[edge.from].most + edge.mines);
    }
    const std::int64_t budget = nodeBudget_;
    int used = 1;
    for (Row& row : rows_) {
        row.at = used;
        used += row.most < 0 ? 0 : row.length();
        if (used > countsPerNode * budget)
            return false;
    }

    factors_.assign(1, {0, 0, 0});
    for (const Sweep::Ends ends : sweep_.ends())
        factors_.push_back(rows_[ends.last]);
    products_ = 0;
    for (size_t pair = 0; pair + 1 < factors_.size(); pair += 2) {
        const Row a = factors_[pair];
        const Row b = factors_[pair + 1];
        factors_.push_back({a.fewest + b.fewest, a.most + b.most, used});
        used += factors_.back().length();
        products_ += std::int64_t{a.length()} * b.length();
    }
    if (products_ > productsPerNode * budget)
        return false;
    ways_.assign(used, {});
    rest_.assign(used, {});
    return true;
}

void Census::countForward() {
    ways_[0] = Weight(1);
    for (const Sweep::Ends ends : sweep_.ends())
        ways_[rows_[ends.first].at] = Weight(1);
    for (const Sweep::Edge& edge : sweep_.edges()) {
        const Row from = rows_[edge.from];
        const int to = rows_[edge.to].at + from.fewest + edge.mines - rows_[edge.to].fewest;
        const Weight choices(binomials[frontier().boxes()[edge.box].size()][edge.mines]);
        for (int index = 0; index < from.length(); ++index)
            ways_[to + index] += ways_[from.at + index] * choices;
    }
    size_t product = sweep_.ends().size() + 1;
    for (size_t pair = 0; product < factors_.size(); pair += 2, ++product) {
        const Row a = factors_[pair];
        const Row b = factors_[pair + 1];
        for (int inA = 0; inA < a.length(); ++inA)
            for (int inB = 0; inB < b.length(); ++inB)
                ways_[factors_[product].at + inA + inB] += ways_[a.at + inA] * ways_[b.at + inB];
    }
}

void Census::meetSea(int mines) {
    const Row all = factors_.back();
    const int fewest = std::max(all.fewest, mines - seaSize_);
    Weight inSea = Weight::choose(seaSize_, mines - fewest);
    for (int used = fewest; used <= std::min(all.most, mines); ++used) {
        const int index = all.at + used - all.fewest;
        rest_[index] = inSea;
        layouts_ += ways_[index] * inSea;
        const int left = mines - used;
        inSea = inSea.scaled(static_cast<double>(left) / (seaSize_ - left + 1));
    }
}

void Census::handDown(const Row& product, const Row& factor, const Row& other) {
    for (int own = 0; own < factor.length(); ++own)
        for (int theirs = 0; theirs < other.length(); ++theirs)
            rest_[factor.at + own] += ways_[other.at + theirs] * rest_[product.at + own + theirs];
}

void Census::shareOut() {
    const auto add = [this](Share& share, Weight weight, int mines, int cells) {
        if (weight.isZero() || cells == 0)
            return;
        share.chance += weight.over(layouts_) * mines / cells;
        share.possible.mine |= mines > 0;
        share.possible.safe |= mines < cells;
    };

    sea_ = {};
    const Row all = factors_.back();
    for (int index = 0; index < all.length(); ++index)
        add(sea_, ways_[all.at + index] * rest_[all.at + index], mines_ - all.fewest - index, seaSize_);

    for (size_t product = factors_.size() - 1, pair = product; pair > 0; --product) {
        pair -= 2;
        handDown(factors_[product], factors_[pair], factors_[pair + 1]);
        handDown(factors_[product], factors_[pair + 1], factors_[pair]);
    }

    boxes_.assign(frontier().boxes().size(), {});
    const auto edges = sweep_.edges();
    for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge) {
        const Row from = rows_[edge->from];
        const int to = rows_[edge->to].at + from.fewest + edge->mines - rows_[edge->to].fewest;
        const int size = frontier().boxes()[edge->box].size();
        const Weight choices(binomials[size][edge->mines]);
        Weight through;
        for (int index = 0; index < from.length(); ++index) {
            const Weight onward = rest_[to + index] * choices;
            rest_[from.at + index] += onward;
            through += ways_[from.at + index] * onward;
        }
        add(boxes_[edge->box], through, edge->mines, size);
    }
}

// A draw walks the count backwards: each choice is made in proportion to the layouts that it leaves.
std::vector<int> Census::drawBoxes(Random& random) const {
    const auto waysTo = [this](const Row& row, int mines) {
        return mines >= row.fewest && mines <= row.most ? ways_[row.at + mines - row.fewest] : Weight();
    };
    std::vector<int> minesOf(factors_.size());
    const Row all = factors_.back();
    minesOf.back() = all.fewest + choose(all.length(), random, [&](int index) {
                         return ways_[all.at + index] * rest_[all.at + index];
                     });
    for (size_t product = factors_.size() - 1, pair = product; pair > 0; --product) {
        pair -= 2;
        const Row first = factors_[pair];
        minesOf[pair] = first.fewest + choose(first.length(), random, [&](int index) {
                            return ways_[first.at + index] *
                                   waysTo(factors_[pair + 1], minesOf[product] - first.fewest - index);
                        });
        minesOf[pair + 1] = minesOf[product] - minesOf[pair];
    }

    std::vector<int> inBox(frontier().boxes().size());
    auto edges = sweep_.edges();
    for (auto part = std::ssize(sweep_.ends()) - 1; part >= 0; --part) {
        int node = sweep_.ends()[part].last;
        int mines = minesOf[part + 1];
        for (int box = frontier().parts()[part].endBox - 1; box >= frontier().parts()[part].firstBox; --box) {
            const auto layer =
                edges.last(edges.end() - std::ranges::lower_bound(edges, box, {}, &Sweep::Edge::box));
            edges = edges.first(edges.size() - layer.size());
            const Sweep::Edge taken = layer[choose(static_cast<int>(layer.size()), random, [&](int index) {
                const Sweep::Edge& edge = layer[index];
                return edge.to != node ? Weight()
                                       : waysTo(rows_[edge.from], mines - edge.mines) *
                                             Weight::choose(frontier().boxes()[box].size(), edge.mines);
            })];
            inBox[box] = taken.mines;
            mines -= taken.mines;
            node = taken.from;
        }
    }
    return inBox;
}

} // namespace puzzlebox::mines
