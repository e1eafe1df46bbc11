#include "gamecore/maze/generate/winding/smoothing.h"

#include "gamecore/maze/generate/winding/branches.h"

namespace puzzlebox::maze {
namespace {

/// No cell ends farther than this from where it was packed, so its surroundings need finding only once.
constexpr double leash = 0.5;

class Smoother {
public:
    Smoother(Web& web, const Tree& tree, const Ground& ground)
        : web_(web), places_(web.places), homes_(web.places), tree_(tree), ground_(ground),
          near_(web.cells()) {
        const double reach = std::hypot(longestLink, clearance) + 2 * leash;
        const Buckets buckets(extentOf(ground), reach, places_);
        for (int cell = 0; cell < web.cells(); ++cell)
            buckets.forEachNear(places_[cell], [&](int other) {
                const QPointF gap = places_[other] - places_[cell];
                if (other != cell && !tree[other].empty() && dot(gap, gap) < reach * reach)
                    near_[cell].push_back(other);
            });
    }

    void nudge(int cell) {
        const QPointF pull = pullOn(cell);
        if (pull.manhattanLength() < 0.015)
            return;
        for (const double share : {1.0, 0.4})
            if (const QPointF place = ground_.nearestTo(places_[cell] + pull * share); allows(cell, place)) {
                places_[cell] = place;
                return;
            }
    }

    /// Whether a passage from `a`, at `from`, to `b` would be short and keep clear of other cells.
    bool isClearWay(int a, QPointF from, int b) const {
        const QPointF to = places_[b];
        const double length = normOf(to - from);
        const auto isClear = [&, middle = (from + to) / 2, reach = length / 2 + clearance](int other) {
            const QPointF gap = places_[other] - middle;
            return dot(gap, gap) > reach * reach || other == b || isClearOf(places_[other], from, to);
        };
        return length < longestLink && length > clearance && std::ranges::all_of(near_[a], isClear) &&
               ground_.carries(from, to);
    }

private:
    /// From a cell to the middle of its neighbours: how much its path bends there.
    QPointF bendAt(int cell) const {
        QPointF sum;
        for (const int other : tree_[cell])
            sum += places_[other] - places_[cell];
        return tree_[cell].size() == 2 ? sum / 2 : QPointF();
    }

    QPointF pullOn(int cell) const {
        const QPointF place = places_[cell];
        const std::vector<int>& joined = tree_[cell];
        // Bending as much as the neighbours do makes arcs, where straightening would make corners.
        QPointF pull = bendAt(cell) * 0.5;
        for (const int other : joined) {
            const QPointF way = places_[other] - place;
            pull += way * (1 - 1.05 / normOf(way)) * 0.15;
            if (joined.size() == 2 && !web_.isPinned[other])
                pull -= bendAt(other) * 0.24;
            for (const int beyond : tree_[other])
                if (beyond != cell)
                    pull += keepOff(place - places_[beyond], tree_[other].size() > 2 ? 1.6 : 1.4) * 0.3;
        }
        for (const int a : near_[cell]) {
            if (dot(places_[a] - place, places_[a] - place) > 2.3 || std::ranges::count(joined, a) > 0)
                continue;
            for (const int b : tree_[a])
                pull +=
                    keepOff(offsetFromLine(place, places_[a], (places_[a] + places_[b]) / 2), 1.15) * 0.22;
        }
        return pull;
    }

    static QPointF keepOff(QPointF offset, double wanted) {
        return dot(offset, offset) < wanted * wanted ? offset * (wanted / normOf(offset) - 1) : QPointF();
    }

    bool allows(int cell, QPointF place) const {
        if (normOf(place - homes_[cell]) > leash || ground_.roomAt(place) < -0.03)
            return false;
        const auto clears = [&](int a, int b) {
            return b == cell || isClearOf(place, places_[a], places_[b]);
        };
        return std::ranges::all_of(
                   near_[cell],
                   [&](int a) {
                       return dot(places_[a] - place, places_[a] - place) > 2 * clearance * clearance ||
                              std::ranges::all_of(tree_[a], [&](int b) { return clears(a, b); });
                   }) &&
               std::ranges::all_of(tree_[cell], [&](int other) { return isClearWay(cell, place, other); }) &&
               std::ranges::all_of(web_.spans, [&](Link span) { return clears(span.a, span.b); });
    }

    const Web& web_;
    std::vector<QPointF>& places_;
    std::vector<QPointF> homes_;
    const Tree& tree_;
    const Ground& ground_;
    std::vector<std::vector<int>> near_;
};

} // namespace

void smooth(Web& web, const Tree& tree, const Ground& ground, const Job& job) {
    constexpr int rounds = 10;
    Smoother smoother(web, tree, ground);
    for (int round = 0; round < rounds && !job.cancelled(); ++round)
        for (int cell = 0; cell < web.cells(); ++cell)
            if (!web.isPinned[cell] && !tree[cell].empty())
                smoother.nudge(cell);

    Tree kept = tree;
    for (int end = 0; end < web.cells(); ++end)
        for (const int other : web.links[end]) {
            constexpr double sharpest = 0.45;
            if (kept[end].size() == 1 && !kept[other].empty() && kept[other].size() < 3 &&
                web.across[other] == Web::noCell &&
                sharpnessOf(web, kept, end, web.places[other]) < sharpest &&
                sharpnessOf(web, kept, other, web.places[end]) < sharpest &&
                smoother.isClearWay(end, web.places[end], other)) {
                kept[end].push_back(other);
                kept[other].push_back(end);
            }
        }
    web.links = std::move(kept);
}

} // namespace puzzlebox::maze
