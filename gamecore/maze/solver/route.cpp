#include "gamecore/maze/solver/route.h"

#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {
namespace {

/// A breadth-first search over positions. It keeps one byte for each cell, in one layer for each set of
/// things that turns out to be possible. The beat matters only on and beside an enemy's round: anywhere
/// else it is best to come early, since the waiting can be done beside the round.
class Search {
public:
    Search(const Maze& maze, Items wanted) : maze_(maze), wanted_(wanted), isSpecial_(maze.lattice.cells()) {
        const auto mark = [this](const auto& cells) {
            for (const int cell : cells)
                isSpecial_[cell] = true;
        };
        mark(maze.goals);
        mark(maze.stars);
        for (const Lock& lock : maze.locks)
            mark(std::array{lock.key, lock.door});
        for (const Patrol& round : maze.patrols)
            for (const int cell : round) {
                timed_.push_back(cell);
                maze.forEachJoined(cell, [this](int beside) { timed_.push_back(beside); });
            }
        std::ranges::sort(timed_);
        timed_.erase(std::unique(timed_.begin(), timed_.end()), timed_.end());
        mark(timed_);
    }

    /// `visit` gets each position as the search takes it up.
    template <typename Visit>
    Route from(Position first, const Job& job, Visit visit) {
        first.held &= allKeys | wanted_;
        markOf(first) = waited;
        for (next_ = {first}; !next_.empty() && !job.cancelled();) {
            std::swap(current_, next_);
            next_.clear();
            for (const Position position : current_) {
                visit(position);
                if (!isSpecial_[position.cell] || !maze_.isGoal(position.cell))
                    expand(position);
                else if ((position.held & wanted_) == wanted_)
                    return trace(first, position);
            }
        }
        return {};
    }

private:
    // A mark is one of the first two, with the side that leads back, and perhaps the third.
    static constexpr std::uint8_t stepped = 8;
    static constexpr std::uint8_t waited = 16;
    static constexpr std::uint8_t pickedUp = 32;

    std::uint8_t& markOf(Position position) {
        std::vector<std::uint8_t>& layer = layers_[position.held];
        if (layer.empty())
            layer.resize(maze_.lattice.cells() + timed_.size() * beatsInRound);
        if (!isTimed(position.cell))
            return layer[position.cell];
        const auto index = std::ranges::lower_bound(timed_, position.cell) - timed_.begin();
        return layer[maze_.lattice.cells() + index * beatsInRound + position.beat];
    }

    bool isTimed(int cell) const { return isSpecial_[cell] && std::ranges::binary_search(timed_, cell); }

    void expand(Position from) {
        forEachSide(maze_.open[from.cell], [&](int side) {
            enter(from, maze_.lattice.neighbour(from.cell, side), stepped | opposite(side));
        });
        if (isTimed(from.cell))
            enter(from, from.cell, waited);
    }

    void enter(Position from, int cell, std::uint8_t mark) {
        Position to{cell, from.held, (from.beat + 1) % beatsInRound};
        if (isSpecial_[cell]) {
            if ((maze_.keyFor(cell) & ~from.held) || maze_.meetsEnemy(from.cell, cell, from.beat))
                return;
            to.held |= maze_.itemsAt(cell) & (allKeys | wanted_);
        }
        if (std::uint8_t& known = markOf(to); known == 0) {
            known = mark | (to.held == from.held ? 0 : pickedUp);
            next_.push_back(to);
        }
    }

    Route trace(Position first, Position position) {
        Route route{position.cell};
        while (position != first) {
            const std::uint8_t mark = markOf(position);
            if (mark & pickedUp)
                position.held &= ~maze_.itemsAt(position.cell);
            if (mark & stepped)
                position.cell = maze_.lattice.neighbour(position.cell, mark % sideCount);
            position.beat = (position.beat + beatsInRound - 1) % beatsInRound;
            route.push_back(position.cell);
        }
        std::ranges::reverse(route);
        return route;
    }

    const Maze& maze_;
    Items wanted_;
    std::vector<bool> isSpecial_;
    std::vector<int> timed_;
    std::array<std::vector<std::uint8_t>, starBit(mostStars)> layers_;
    std::vector<Position> current_;
    std::vector<Position> next_;
};

} // namespace

Route shortestRoute(const Maze& maze, Position from, Items wanted, const Job& job) {
    if (!maze.locks.empty() || !maze.patrols.empty() || (wanted & ~from.held))
        return Search(maze, wanted).from(from, job, [](Position) {});
    const Flood flood(maze, std::array{from.cell}, maze.goals, job);
    return flood.metTarget() ? flood.routeTo(flood.order().back()) : Route();
}

Route routeWithoutEnemies(const Maze& maze, const Job& job) {
    if (maze.patrols.empty())
        return shortestRoute(maze, {maze.start}, 0, job);
    Maze calm = maze;
    calm.patrols.clear();
    return shortestRoute(calm, {calm.start}, 0, job);
}

Route answerRoute(const Maze& maze) {
    Maze calm = maze;
    calm.patrols.clear();
    const Items stars = maze.allStars();
    const Route route = shortestRoute(calm, {maze.start}, stars);
    return route.empty() ? shortestRoute(calm) : route;
}

std::vector<int> searchOrder(const Maze& maze, const Job& job) {
    std::vector<int> order;
    std::vector<bool> listed(maze.lattice.cells());
    Search(maze, 0).from({maze.start}, job, [&](Position position) {
        if (!listed[position.cell])
            order.push_back(position.cell);
        listed[position.cell] = true;
    });
    return order;
}

} // namespace puzzlebox::maze
