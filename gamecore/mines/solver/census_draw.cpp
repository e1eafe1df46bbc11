// A draw walks the count backwards: each choice is made in proportion to the layouts that it leaves.
#include "gamecore/mines/solver/census.h"

namespace puzzlebox::mines {
namespace {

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
