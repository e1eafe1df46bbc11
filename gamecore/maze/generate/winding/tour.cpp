#include "gamecore/maze/generate/winding/tour.h"

#include <queue>

namespace puzzlebox::maze {
namespace {

std::vector<int> spreadFrom(const Web& web, int first, std::vector<bool> isTaken) {
    std::vector<int> cells{first};
    isTaken[first] = true;
    for (size_t head = 0; head < cells.size(); ++head)
        for (const int next : web.links[cells[head]])
            if (!isTaken[next]) {
                isTaken[next] = true;
                cells.push_back(next);
            }
    return cells;
}

/// The entry, the stops and the exit, in an order that does not cross itself.
std::vector<int> itineraryOf(const Web& web, int stops, Random& random) {
    std::vector<int> cells = reachableCells(web);
    std::erase_if(cells, [&](int cell) { return web.isPinned[cell] || web.links[cell].size() < 4; });
    const auto gap = [&](int a, int b) { return normOf(web.places[a] - web.places[b]); };
    std::vector<int> order{Web::Entry, Web::Exit};
    for (; stops > 0 && !cells.empty(); --stops) {
        // The loneliest of a few: spread out, but never the same twice.
        std::pair loneliest(0.0, 0);
        for (int left = 8; left > 0; --left) {
            std::pair nearest(std::numeric_limits<double>::max(),
                              cells[random.below(static_cast<int>(cells.size()))]);
            for (const int stop : order)
                nearest.first = std::min(nearest.first, gap(stop, nearest.second));
            loneliest = std::max(loneliest, nearest);
        }
        if (loneliest.first > 0)
            order.insert(order.end() - 1, loneliest.second);
    }
    for (bool shortened = true; std::exchange(shortened, false);)
        for (auto first = order.begin() + 1; first + 1 < order.end(); ++first)
            for (auto last = first + 1; last + 1 < order.end(); ++last)
                if (gap(first[-1], *last) + gap(*first, last[1]) <
                    gap(first[-1], *first) + gap(*last, last[1]) - 1e-6) {
                    std::reverse(first, last + 1);
                    shortened = true;
                }
    return order;
}

class TourWalker {
public:
    TourWalker(const Web& web, Random& random) : web_(web), isTaken_(web.cells()), tolls_(web.cells()) {
        for (int cell = 0; cell < web.cells(); ++cell)
            tolls_[cell] = 1 + random.below(100) / 70.0 + (web.links[cell].size() < 5 ? 0.5 : 0);
        take({Web::Start, Web::Entry});
    }

    const Route& route() const { return route_; }

    /// Leaves out a stop after which the exit would be out of reach.
    bool walkTo(int stop) {
        const Route leg = legTo(stop);
        if (leg.empty())
            return false;
        std::vector<bool> isTaken = isTaken_;
        for (const int cell : leg)
            isTaken[cell] = true;
        if (stop != Web::Exit && std::ranges::count(spreadFrom(web_, stop, isTaken), Web::Exit) == 0)
            return false;
        take(leg);
        return true;
    }

private:
    void take(const Route& cells) {
        for (const int cell : cells) {
            route_.push_back(cell);
            isTaken_[cell] = true;
            for (const int beside : web_.links[cell])
                tolls_[beside] += 0.8;
        }
    }

    /// The cheapest way on, by Dijkstra's method. It has no first cell.
    Route legTo(int stop) const {
        const int first = route_.back();
        std::vector<int> before(web_.cells(), Web::noCell);
        std::vector<double> costs(web_.cells(), std::numeric_limits<double>::max());
        using Entry = std::pair<double, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        queue.emplace(costs[first] = 0, first);
        before[first] = route_[route_.size() - 2];
        for (; !queue.empty() && queue.top().second != stop;) {
            const auto [cost, cell] = queue.top();
            queue.pop();
            if (cost > costs[cell] || cell == Web::Exit)
                continue;
            const int across = web_.across[cell];
            for (const int next : web_.links[cell]) {
                if (isTaken_[next] || (across != Web::noCell && across != before[cell] && across != next))
                    continue;
                const double bend =
                    1 + cosineAt(web_.places[cell], web_.places[before[cell]], web_.places[next]);
                // A bridge is worth going out of the way for.
                const double further = cost + (next == across ? 0 : tolls_[next] + bend * bend * bend * 2);
                if (further < costs[next]) {
                    queue.emplace(costs[next] = further, next);
                    before[next] = cell;
                }
            }
        }
        Route leg;
        for (int cell = stop; cell != first && !queue.empty(); cell = before[cell])
            leg.push_back(cell);
        std::ranges::reverse(leg);
        return leg;
    }

    const Web& web_;
    Route route_;
    std::vector<bool> isTaken_;
    std::vector<double> tolls_;
};

} // namespace

std::vector<int> reachableCells(const Web& web) {
    return spreadFrom(web, Web::Entry, std::vector<bool>(web.cells()));
}

Route tourOf(const Web& web, int stops, Random& random, const Job& job) {
    TourWalker walker(web, random);
    bool arrived = false;
    for (const int stop : itineraryOf(web, stops, random))
        arrived = !job.cancelled() && walker.walkTo(stop);
    if (!arrived)
        return {};
    Route route = walker.route();
    route.push_back(Web::Goal);
    return route;
}

} // namespace puzzlebox::maze
