#include "gamecore/mines/coach/supposition.h"

#include <set>

namespace puzzlebox::mines {
namespace {

constexpr size_t mostThoughts = 60;
constexpr size_t mostCellsSupposed = 400;

/// What the demands still ask under some suppositions.
class Supposed {
public:
    explicit Supposed(std::span<const Demand> demands)
        : demands_(demands), left_(demands.begin(), demands.end()) {}

    void think(Thought thought, std::vector<Thought>& thoughts) {
        for (Demand& demand : left_) {
            const auto settled = std::erase_if(
                demand.cells, [&](int cell) { return std::ranges::binary_search(thought.cells, cell); });
            demand.need -= thought.mine ? static_cast<int>(settled) : 0;
        }
        thoughts.push_back(std::move(thought));
    }

    /// Follows single demands. True if one of them fails.
    bool follow(std::vector<Thought>& thoughts) {
        while (true) {
            if (auto failed = failure()) {
                thoughts.push_back(std::move(*failed));
                return true;
            }
            const auto forced = std::ranges::find_if(left_, [](const Demand& demand) {
                return !demand.cells.empty() && (demand.need == 0 || demand.need == std::ssize(demand.cells));
            });
            if (forced == left_.end())
                return false;
            think({Thought::Kind::Then, forced->need > 0, forced->cells, {original(*forced)}}, thoughts);
        }
    }

    /// Where single demands stall, it supposes one thing more.
    bool refute(std::vector<Thought>& thoughts) {
        while (!follow(thoughts)) {
            const auto next = nextSupposition();
            if (!next || thoughts.size() > mostThoughts)
                return false;
            Supposed inner = *this;
            inner.think(*next, thoughts);
            if (!inner.refute(thoughts))
                return false;
            think({Thought::Kind::Instead, !next->mine, next->cells}, thoughts);
        }
        return true;
    }

private:
    const Demand* original(const Demand& demand) const { return &demands_[&demand - left_.data()]; }

    std::optional<Thought> failure() const {
        for (const Demand& demand : left_)
            if (demand.need < 0 || demand.need > std::ssize(demand.cells))
                return Thought{Thought::Kind::Fails, demand.need < 0, {}, {original(demand)}};
        const auto count = std::ranges::find_if(left_, [](const Demand& demand) { return !demand.number; });
        if (count == left_.end())
            return std::nullopt;
        // Numbers that share no cell add up.
        Thought sum{Thought::Kind::Fails, false, {}, {original(*count)}};
        Demand rest = *count;
        for (const Demand& demand : left_)
            if (demand.number && !demand.cells.empty() && std::ranges::includes(rest.cells, demand.cells)) {
                rest = {{}, rest.need - demand.need, cellsWithout(rest.cells, demand.cells)};
                sum.demands.push_back(original(demand));
            }
        sum.mine = rest.need < 0;
        return sum.mine || rest.need > std::ssize(rest.cells) ? std::optional(sum) : std::nullopt;
    }

    /// The one that fails soonest, or else any in the tightest number.
    std::optional<Thought> nextSupposition() const {
        std::optional<Thought> best;
        size_t shortest = SIZE_MAX;
        for (const Demand& demand : left_)
            for (const int cell : demand.number ? demand.cells : std::vector<int>()) {
                const Thought supposition{Thought::Kind::Suppose, true, {cell}};
                std::vector<Thought> thoughts;
                Supposed inner = *this;
                inner.think(supposition, thoughts);
                const bool fails = inner.follow(thoughts);
                if (const size_t length = fails ? thoughts.size() : 1000 - thoughts.size();
                    length < shortest) {
                    shortest = length;
                    best = supposition;
                }
            }
        return best;
    }

    std::span<const Demand> demands_;
    std::vector<Demand> left_;
};

/// Leaves out what was forced but led nowhere.
std::vector<Thought> neededThoughts(const std::vector<Thought>& thoughts) {
    std::vector<Thought> needed;
    std::set<int> used;
    for (auto thought = thoughts.rbegin(); thought != thoughts.rend(); ++thought) {
        if (thought->kind == Thought::Kind::Then &&
            std::ranges::none_of(thought->cells, [&](int cell) { return used.contains(cell); }))
            continue;
        for (const Demand* demand : thought->demands)
            used.insert(demand->cells.begin(), demand->cells.end());
        needed.push_back(*thought);
    }
    std::ranges::reverse(needed);
    return needed;
}

} // namespace

std::vector<Thought> refutation(int cell, bool mine, std::span<const Demand> demands) {
    size_t cells = 0;
    for (const Demand& demand : demands)
        cells += demand.cells.size();
    if (cells > mostCellsSupposed)
        return {};
    std::vector<Thought> thoughts;
    Supposed supposed(demands);
    supposed.think({Thought::Kind::Suppose, !mine, {cell}}, thoughts);
    return supposed.refute(thoughts) ? neededThoughts(thoughts) : std::vector<Thought>();
}

} // namespace puzzlebox::mines
