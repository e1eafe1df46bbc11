#include "gamecore/maze/edit/winding_paths.h"

#include "gamecore/maze/edit/things.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/network_json.h"
#include "gamecore/maze/model/plane.h"

namespace puzzlebox::maze {
namespace {

double distanceFrom(const Network& network, Link link, QPointF point) {
    return normOf(offsetFromLine(point, network.places[link.a], network.places[link.b]));
}

bool touches(Link link, int cell) {
    return link.a == cell || link.b == cell;
}

auto linksAt(const Network& network, int cell) {
    return std::ranges::count_if(network.links, [cell](Link link) { return touches(link, cell); });
}

/// The maze on another network, without the cells that no link leads to or what lay in them.
Maze onNetwork(Maze old, Network network) {
    std::vector<int> numbers(network.places.size(), -1);
    for (const auto [a, b] : network.links)
        numbers[a] = numbers[b] = 0;
    std::vector<QPointF> places;
    for (int cell = 0; cell < std::ssize(numbers); ++cell) {
        if (numbers[cell] < 0) {
            removeThing(old, cell);
        } else {
            numbers[cell] = static_cast<int>(places.size());
            places.push_back(network.places[cell]);
        }
    }
    network.places = std::move(places);
    const auto renumber = [&](int& cell) { cell = numbers[cell]; };
    const auto renumberLink = [&](Link& link) { link = {numbers[link.a], numbers[link.b]}; };
    std::ranges::for_each(network.links, renumberLink);
    for (Bridge& bridge : network.bridges) {
        renumberLink(bridge.over);
        renumberLink(bridge.under);
    }
    renumber(old.start);
    std::ranges::for_each(old.goals, renumber);
    std::ranges::for_each(old.stars, renumber);
    for (Lock& lock : old.locks)
        lock = {numbers[lock.key], numbers[lock.door]};
    for (Patrol& round : old.patrols)
        std::ranges::for_each(round, renumber);
    old.lattice = Lattice(std::move(network));
    old.open = old.inner = old.lattice.innerSides();
    dropBlockedEnemies(old);
    return old;
}

void removeLink(Network& network, Link gone) {
    const auto isIt = [gone](Link link) { return link.joins(gone.a, gone.b); };
    std::erase_if(network.links, isIt);
    std::erase_if(network.bridges,
                  [&](const Bridge& bridge) { return isIt(bridge.over) || isIt(bridge.under); });
}

/// Whether a new passage from a cell to `end` would keep clear of the others. `to` is the cell there, if any.
bool hasRoom(const Network& network, int from, QPointF end, std::optional<int> to) {
    constexpr double longest = 2.5 * drawnStep;
    constexpr double besideOthers = 1.35;
    constexpr double besideItsOwn = 0.6;
    const QLineF passage(network.places[from], end);
    if (passage.length() < 1.05 || passage.length() > longest)
        return false;
    const auto isInTheWay = [&](Link link) {
        if (!to && distanceFrom(network, link, end) < besideOthers)
            return true;
        if (touches(link, from) || (to && touches(link, *to)))
            return distanceFrom(network, link, passage.center()) <
                   std::min(besideItsOwn, passage.length() / 3);
        const QLineF other(network.places[link.a], network.places[link.b]);
        return passage.intersects(other) == QLineF::BoundedIntersection ||
               std::ranges::any_of(std::array{other.p1(), other.p2()}, [&](QPointF place) {
                   return normOf(offsetFromLine(place, passage.p1(), end)) < 1;
               });
    };
    return std::ranges::none_of(network.links, isInTheWay) && linksAt(network, from) < mostLinksAtACell &&
           (!to || linksAt(network, *to) < mostLinksAtACell);
}

std::optional<int> placeNear(const Network& network, QPointF point) {
    const auto away = [point](QPointF place) { return dot(place - point, place - point); };
    const auto nearest = std::ranges::min_element(network.places, {}, away);
    return away(*nearest) < 1 ? std::optional(static_cast<int>(nearest - network.places.begin()))
                              : std::nullopt;
}

/// Joins a path that has run into the traveller or the goal to the cell under that figure, if there is room.
std::optional<int> joinFigure(Network& network, int from, QPointF point) {
    for (const QRectF& figure : {network.traveller, network.goal}) {
        const auto to = figure.contains(point) ? placeNear(network, figure.center()) : std::nullopt;
        if (to && hasRoom(network, from, network.places[*to], to)) {
            network.links.push_back({from, *to});
            return to;
        }
    }
    return std::nullopt;
}

/// Draws on from a cell to where the pointer is, and gives the cell that the path has come to.
int drawOn(Network& network, int from, QPointF point) {
    if (const auto to = joinFigure(network, from, point))
        return *to;
    if (const auto to = placeNear(network, point)) {
        const bool isJoined =
            std::ranges::any_of(network.links, [&](Link link) { return link.joins(from, *to); });
        if (!isJoined && hasRoom(network, from, network.places[*to], to))
            network.links.push_back({from, *to});
        return *to;
    }

    const QPointF place(inHundredths(point.x()), inHundredths(point.y()));
    const int added = static_cast<int>(network.places.size());
    if (normOf(place - network.places[from]) < drawnStep || added >= mostWindingCells ||
        !QRectF({}, network.extent).adjusted(0.6, 0.6, -0.6, -0.6).contains(place) ||
        !hasRoom(network, from, place, {}))
        return from;
    network.places.push_back(place);
    network.links.push_back({from, added});
    return added;
}

} // namespace

std::optional<Maze> withPathDrawn(const Maze& maze, const Stroke& stroke) {
    Network network = maze.lattice.network();
    const std::vector<QPointF> points = filledIn(stroke);
    const auto touch =
        std::ranges::find_if(points, [&](QPointF point) { return cellAt(maze.lattice, point).has_value(); });
    if (touch == points.end())
        return std::nullopt;
    // A stroke that began on bare ground grows both ways from where it met a path.
    const int first = *cellAt(maze.lattice, *touch);
    const auto drawAlong = [&](auto point, const auto& end) {
        for (int cell = first; point != end; ++point)
            cell = drawOn(network, cell, *point);
    };
    drawAlong(std::make_reverse_iterator(touch), points.rend());
    drawAlong(touch + 1, points.end());
    if (network.links.size() == maze.lattice.network().links.size())
        return std::nullopt;
    return onNetwork(maze, std::move(network));
}

std::optional<Maze> withPathsRubbedOut(const Maze& maze, const Stroke& stroke) {
    const Network& before = maze.lattice.network();
    Network network = before;
    for (const QPointF point : filledIn(stroke)) {
        const Link link =
            std::ranges::min(before.links, {}, [&](Link each) { return distanceFrom(before, each, point); });
        // A stroke along a path passes the mouths of its branches, and leaves them be.
        const bool isAtMouth = stroke.size() > 1 && std::min(normOf(before.places[link.a] - point),
                                                             normOf(before.places[link.b] - point)) < 0.55;
        const auto isLastOfAnEnd = [&](int cell) {
            return (cell == maze.start || maze.isGoal(cell)) && linksAt(network, cell) == 1;
        };
        if (distanceFrom(before, link, point) < 0.7 && !isAtMouth && !isLastOfAnEnd(link.a) &&
            !isLastOfAnEnd(link.b))
            removeLink(network, link);
    }
    if (network.links.size() == before.links.size())
        return std::nullopt;
    return onNetwork(maze, std::move(network));
}

Maze withoutPaths(const Maze& maze) {
    Network network = maze.lattice.network();
    network.bridges.clear();
    std::erase_if(network.links, [&](Link link) {
        return !touches(link, maze.start) && !maze.isGoal(link.a) && !maze.isGoal(link.b);
    });
    return onNetwork(maze, std::move(network));
}

} // namespace puzzlebox::maze
