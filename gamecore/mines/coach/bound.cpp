#include "gamecore/mines/coach/bound.h"

namespace puzzlebox::mines {
namespace {

class BoundSearch {
public:
    explicit BoundSearch(std::span<const Demand> demands) : demands_(demands) {}

    bool isSpent() const { return workLeft_ <= 0; }

    /// Takes the most telling neighbour first, for as long as one tells anything.
    Bound on(std::vector<int> cells, const Demand& from, bool atLeast, int depth) {
        std::vector<int> rest = cellsWithout(from.cells, cells);
        workLeft_ -= 8 + std::ssize(from.cells);
        Bound bound{&from, atLeast, from.need - (atLeast ? static_cast<int>(rest.size()) : 0),
                    std::move(cells)};
        path_.push_back(&from);
        while (depth > 0 && !isDecisive(bound)) {
            auto reason = bestOn(rest, !atLeast, depth - 1);
            if (!reason)
                break;
            bound.mines += atLeast ? gainOf(*reason) : -gainOf(*reason);
            rest = cellsWithout(rest, reason->cells);
            bound.reasons.push_back(std::move(*reason));
        }
        path_.pop_back();
        return bound;
    }

    static bool isDecisive(const Bound& bound) {
        return bound.mines == (bound.atLeast ? std::ssize(bound.cells) : 0);
    }

private:
    static int gainOf(const Bound& bound) {
        return bound.atLeast ? bound.mines : static_cast<int>(bound.cells.size()) - bound.mines;
    }

    std::optional<Bound> bestOn(const std::vector<int>& cells, bool atLeast, int depth) {
        std::optional<Bound> best;
        const auto rank = [](const Bound& bound) {
            return std::tuple(gainOf(bound), -std::ssize(bound.reasons), -std::ssize(bound.cells));
        };
        for (const Demand& demand : demands_) {
            if (isSpent() || std::ranges::count(path_, &demand) > 0)
                continue;
            std::vector<int> shared = sharedCells(demand.cells, cells);
            workLeft_ -= 1 + std::ssize(cells) / 8;
            if (shared.size() < 2)
                continue;
            Bound bound = on(std::move(shared), demand, atLeast, depth);
            if (gainOf(bound) > 0 && (!best || rank(bound) > rank(*best)))
                best = std::move(bound);
        }
        return best;
    }

    std::span<const Demand> demands_;
    std::vector<const Demand*> path_;
    std::ptrdiff_t workLeft_ = 100'000;
};

} // namespace

std::optional<Bound> boundSettling(int cell, bool mine, std::span<const Demand> demands) {
    BoundSearch search(demands);
    for (int depth = 0; depth < std::ssize(demands) && !search.isSpent(); ++depth)
        for (const Demand& demand : demands) {
            if (!std::ranges::binary_search(demand.cells, cell))
                continue;
            Bound bound = search.on({cell}, demand, mine, depth);
            if (!BoundSearch::isDecisive(bound))
                continue;
            bound.cells = demand.cells;
            for (const Bound& reason : bound.reasons)
                bound.cells = cellsWithout(bound.cells, reason.cells);
            bound.mines = mine ? static_cast<int>(bound.cells.size()) : 0;
            return bound;
        }
    return std::nullopt;
}

} // namespace puzzlebox::mines
