#include "gamecore/maze/generate/winding/branches.h"

namespace puzzlebox::maze {
namespace {

/// Cosines of about 80 and 55 degrees.
constexpr double sharpestBend = 0.17;
constexpr double sharpestFork = 0.57;

class Grower {
public:
    Grower(const Web& web, const Route& route, int deepest, Random& random)
        : web_(web), random_(random), deepest_(deepest), tree_(web.cells()), depths_(web.cells()) {
        for (size_t step = 1; step < route.size(); ++step)
            join(route[step - 1], route[step]);
    }

    /// Starts a branch at `cell`, unless it would be a stub at a sharp angle or shorter than `shortest`.
    bool fork(int cell, size_t shortest) {
        const auto isFork = [&](int other) { return tree_[other].size() > 2; };
        if (tree_[cell].size() != 2 || web_.across[cell] != Web::noCell ||
            std::ranges::any_of(tree_[cell], isFork))
            return false;
        const int next = bestWayOn(cell, sharpestFork);
        if (next == Web::noCell)
            return false;
        if (sharpnessOf(web_, tree_, cell, web_.places[next]) > 0)
            shortest = std::max<size_t>(shortest, 2);
        const size_t before = grown_.size();
        const int tip = run(step(cell, next), shortest - 1);
        if (grown_.size() - before >= shortest) {
            tips_.push_back(tip);
            return true;
        }
        for (; grown_.size() > before; grown_.pop_back()) {
            std::erase(tree_[tree_[grown_.back()].front()], grown_.back());
            tree_[grown_.back()].clear();
        }
        return false;
    }

    /// Branches run on by turns. When all are stuck, they fork wherever they can: the long forks first.
    void fill() {
        runTips();
        for (const size_t shortest : {3, 2, 1})
            for (size_t tried = 0; tried < grown_.size(); ++tried) {
                std::swap(grown_[tried],
                          grown_[tried + random_.below(static_cast<int>(grown_.size() - tried))]);
                if (fork(grown_[tried], shortest))
                    runTips();
            }
    }

    Tree tree() && { return std::move(tree_); }

private:
    void join(int a, int b) {
        tree_[a].push_back(b);
        tree_[b].push_back(a);
    }

    /// Returns where the step ends, which is on the far side of a bridge.
    int step(int from, int to) {
        join(from, to);
        depths_[to] = depths_[from] + 1;
        grown_.push_back(to);
        return web_.across[to] == Web::noCell || web_.across[to] == from ? to : step(to, web_.across[to]);
    }

    int bestWayOn(int cell, double sharpest) {
        std::pair best(std::numeric_limits<double>::max(), Web::noCell);
        for (const int next : web_.links[cell]) {
            if (!tree_[next].empty() || depths_[cell] >= deepest_)
                continue;
            const double sharpness = sharpnessOf(web_, tree_, cell, web_.places[next]);
            const int across = web_.across[next];
            const bool isBridge = across != Web::noCell;
            if (sharpness > sharpest)
                continue;
            // Keeping close to other paths leaves no gaps that are too small to use.
            const auto free =
                std::ranges::count_if(web_.links[next], [&](int other) { return tree_[other].empty(); });
            const double cost = sharpness + 0.12 * static_cast<double>(free) + random_.below(100) / 90.0;
            best = std::min(best, {isBridge ? cost - 2 : cost, next});
        }
        return best.second;
    }

    int run(int tip, size_t steps) {
        for (; steps > 0; --steps) {
            int next = bestWayOn(tip, sharpestBend);
            if (next == Web::noCell && tree_[tree_[tip].front()].size() == 2)
                next = bestWayOn(tip, sharpestFork);
            if (next == Web::noCell)
                break;
            tip = step(tip, next);
        }
        return tip;
    }

    void runTips() {
        while (!tips_.empty()) {
            std::swap(tips_[random_.below(static_cast<int>(tips_.size()))], tips_.back());
            if (const int tip = run(tips_.back(), 1 + random_.below(5));
                tip == std::exchange(tips_.back(), tip))
                tips_.pop_back();
        }
    }

    const Web& web_;
    Random& random_;
    int deepest_;
    Tree tree_;
    std::vector<int> depths_; ///< From the route.
    std::vector<int> grown_;
    std::vector<int> tips_;
};

} // namespace

double sharpnessOf(const Web& web, const Tree& tree, int cell, QPointF point) {
    double sharpest = -1;
    for (const int joined : tree[cell])
        sharpest = std::max(sharpest, cosineAt(web.places[cell], web.places[joined], point));
    return sharpest;
}

Tree branchOut(const Web& web, const Route& route, Branching wanted, Random& random) {
    Grower grower(web, route, wanted.deepest, random);
    Route forks(route.begin() + 1, route.end() - 2);
    random.shuffle(forks);
    for (const size_t shortest : {3, 2})
        for (const int cell : forks)
            wanted.count -= wanted.count > 0 && grower.fork(cell, shortest) ? 1 : 0;
    grower.fill();
    if (wanted.fillsPockets) {
        for (const int cell : forks)
            grower.fork(cell, 3);
        grower.fill();
    }
    return std::move(grower).tree();
}

} // namespace puzzlebox::maze
