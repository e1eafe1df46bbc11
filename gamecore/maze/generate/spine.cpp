#include "gamecore/maze/generate/spine.h"

#include "gamecore/maze/generate/carve/carver.h"
#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {
namespace {

/// A straight way from the outer wall to the figure.
struct Stem {
    int inward = 0;
    int foot = 0; ///< The block at the wall.
    int head = 0; ///< The first block of the figure.
    int length = 0;
};

class SpineFinder {
public:
    SpineFinder(const Maze& grid, const std::vector<bool>& isFigure, Random& random)
        : figure_(grid), isFigure_(isFigure), size_(grid.lattice.size()), random_(random) {
        for (int block = 0; block < size_.cells(); ++block)
            if (!isFigure[block])
                figure_.cutAway(block);
        figure_.open = figure_.inner;
    }

    /// Nothing if it misses the figure.
    std::optional<Stem> stemAlong(int inward, Point line) const {
        const bool isAcross = inward <= West;
        const int count = isAcross ? size_.columns : size_.rows;
        const int edge = inward == East || inward == South ? 0 : count - 1;
        const int foot = size_.cellAt(isAcross ? Point{edge, line.y} : Point{line.x, edge});
        for (int length = 0, block = foot; length < count; ++length, block = next(block, inward))
            if (isFigure_[block])
                return Stem{inward, foot, block, length};
        return std::nullopt;
    }

    /// A few of the shortest from each side.
    std::vector<Stem> shortStems() {
        constexpr std::ptrdiff_t fromEachSide = 6;
        std::vector<Stem> shortest;
        for (const int inward : {East, West, South, North}) {
            std::vector<Stem> stems;
            for (int line = 0; line < (inward <= West ? size_.rows : size_.columns); ++line)
                if (const auto stem = stemAlong(inward, {line, line}))
                    stems.push_back(*stem);
            random_.shuffle(stems);
            std::ranges::stable_sort(stems, {}, &Stem::length);
            std::copy_n(stems.begin(), std::min(std::ssize(stems), fromEachSide),
                        std::back_inserter(shortest));
        }
        return shortest;
    }

    /// Paper has its room for the traveller and the goal above and below.
    double meritOf(const Stem& in, const Stem& out) const {
        const auto cost = [](const Stem& stem) { return 4 * stem.length + (stem.inward <= West ? 3 : 0); };
        const Point a = size_.pointOf(in.foot);
        const Point b = size_.pointOf(out.foot);
        return std::abs(a.x - b.x) * 0.7 + std::abs(a.y - b.y) - cost(in) - cost(out);
    }

    /// By a shortest way. `lane` says by which of a block's two cells it comes in.
    Spine between(const Stem& in, const Stem& out, int lane) {
        const std::vector<int> steps = Flood(figure_, std::array{out.head}).distances();

        Spine spine{in.inward, {}};
        Point entry = in.inward <= West ? Point{in.inward == West, lane} : Point{lane, in.inward == North};
        int block = in.foot;
        const auto go = [&](int side) {
            const int goal = side == East || side == South ? 1 : 0;
            const bool crosses = (side <= West ? entry.x : entry.y) != goal;
            const Point exit =
                crosses == (side <= West) ? Point{1 - entry.x, entry.y} : Point{entry.x, 1 - entry.y};
            spine.links.push_back({block, entry, exit, side});
            entry = side <= West ? Point{1 - exit.x, exit.y} : Point{exit.x, 1 - exit.y};
            block = next(block, side);
        };
        while (block != in.head)
            go(in.inward);
        while (block != out.head) {
            Sides nearer = 0;
            forEachSide(figure_.open[block], [&](int side) {
                nearer |= steps[next(block, side)] < steps[block] ? sideBit(side) : 0;
            });
            go(anySide(nearer, random_));
        }
        for (int step = 0; step <= out.length; ++step)
            go(opposite(out.inward));
        return spine;
    }

    /// Where the spine runs straight through a block, the route leaves out one of its edges, and nothing can
    /// be spliced on there.
    bool carriesTheFigure(const Spine& spine) const {
        Maze spliceable = figure_;
        std::vector<int> blocks;
        for (const Spine::Link& link : spine.links) {
            const int bare =
                link.entry.x == link.exit.x ? (link.entry.x ? East : West) : (link.entry.y ? South : North);
            if (spliceable.open[link.block] & sideBit(bare))
                spliceable.wallUp(link.block, bare);
            blocks.push_back(link.block);
        }
        const Flood flood(spliceable, blocks);
        const auto isInFigure = [this](int block) { return isFigure_[block]; };
        const bool crossesItself = flood.order().size() - flood.beyondSources().size() < blocks.size();
        return !crossesItself &&
               std::ranges::count_if(flood.order(), isInFigure) == std::ranges::count(isFigure_, true);
    }

private:
    int next(int block, int side) const { return figure_.lattice.neighbour(block, side); }

    Maze figure_; ///< With no walls inside it.
    const std::vector<bool>& isFigure_;
    Size size_;
    Random& random_;
};

} // namespace

int Spine::Link::directWay() const {
    if (entry.x == exit.x)
        return entry.y == 0 ? South : North;
    return entry.x == 0 ? East : West;
}

Spine spineThrough(const Maze& grid, const std::vector<bool>& isFigure, Random& random, const Job& job) {
    SpineFinder finder(grid, isFigure, random);
    const std::vector<Stem> stems = finder.shortStems();
    std::vector<std::pair<Stem, Stem>> pairs;
    for (const Stem& in : stems)
        for (const Stem& out : stems)
            pairs.emplace_back(in, out);
    std::ranges::stable_sort(pairs, std::greater(),
                             [&](const auto& pair) { return finder.meritOf(pair.first, pair.second); });
    constexpr size_t blockBudget = 10'000'000;
    pairs.resize(std::min(pairs.size(), blockBudget / isFigure.size()));
    for (auto pair = pairs.begin(); pair != pairs.end() && !job.cancelled(); ++pair)
        for (const int lane : {0, 1})
            if (Spine spine = finder.between(pair->first, pair->second, lane); finder.carriesTheFigure(spine))
                return spine;
    // A spine that only turns in the figure's first block carries any figure.
    const auto first = static_cast<int>(std::find(isFigure.begin(), isFigure.end(), true) - isFigure.begin());
    const Point corner = grid.lattice.placeOf(first);
    return finder.between(*finder.stemAlong(South, corner), *finder.stemAlong(East, corner), 0);
}

} // namespace puzzlebox::maze
