#include "gamecore/maze/generate/winding/linking.h"

#include "gamecore/maze/model/disjoint_sets.h"

#include <QLineF>

namespace puzzlebox::maze {
namespace {

void link(Web& web, Link ends) {
    web.links[ends.a].push_back(ends.b);
    web.links[ends.b].push_back(ends.a);
}

void linkSpan(Web& web, Link span) {
    link(web, span);
    web.isPinned[span.a] = web.isPinned[span.b] = true;
}

bool mayBeLinked(int cell) {
    return cell != Web::Start && cell != Web::Goal;
}

/// A path runs on from a bridge, and does not curl back beside it.
bool mayLead(const Web& web, int from, int to) {
    const int across = web.across[from];
    return mayBeLinked(from) &&
           (across == Web::noCell || cosineAt(web.places[from], web.places[across], web.places[to]) < -0.2);
}

bool isClearStem(const Web& web, Link stem) {
    const QLineF line(web.places[stem.a], web.places[stem.b]);
    for (int cell = 0; cell < web.cells(); ++cell)
        if (cell != stem.a && cell != stem.b && !isClearOf(web.places[cell], line.p1(), line.p2()))
            return false;
    return std::ranges::none_of(web.spans, [&](Link span) {
        const bool meets = span.a == stem.a || span.a == stem.b || span.b == stem.a || span.b == stem.b;
        return !meets &&
               line.intersects({web.places[span.a], web.places[span.b]}) == QLineF::BoundedIntersection;
    });
}

} // namespace

void linkNeighbours(Web& web, const Ground& ground) {
    web.links.resize(web.cells());
    web.isPinned.resize(web.cells());
    web.across.assign(web.cells(), Web::noCell);
    for (const Link span : web.spans)
        linkSpan(web, span);
    for (const Bridge& bridge : web.bridges)
        for (const auto [a, b] : {bridge.over, bridge.under}) {
            web.across[a] = b;
            web.across[b] = a;
        }
    const Buckets buckets(extentOf(ground), longestLink, web.places);
    const auto isOpenWay = [&](int a, int b) {
        const QPointF from = web.places[a];
        const QPointF to = web.places[b];
        if (dot(to - from, to - from) > longestLink * longestLink || !ground.carries(from, to))
            return false;
        bool isClear = true;
        buckets.forEachNear((from + to) / 2, [&](int other) {
            isClear = isClear && (other == a || other == b || isClearOf(web.places[other], from, to));
        });
        return isClear;
    };
    for (int a = 0; a < web.cells(); ++a)
        buckets.forEachNear(web.places[a], [&](int b) {
            if (a < b && mayLead(web, a, b) && mayLead(web, b, a) && isOpenWay(a, b))
                link(web, {a, b});
        });
}

void linkPieces(Web& web, const Job& job) {
    DisjointSets pieces(web.cells());
    std::vector<int> shore;
    for (int cell = 0; cell < web.cells(); ++cell) {
        for (const int other : web.links[cell])
            pieces.join(cell, other);
        constexpr size_t allRound = 6;
        if (mayBeLinked(cell) && web.across[cell] == Web::noCell && web.links[cell].size() < allRound)
            shore.push_back(cell);
    }
    // Each cell offers its nearest in another piece, until the pieces are one or no offer can be taken.
    for (bool joinedAny = true; joinedAny && !job.cancelled();) {
        std::vector<int> pieceOf(web.cells());
        for (const int cell : shore)
            pieceOf[cell] = pieces.rootOf(cell);
        std::vector<std::tuple<double, int, int>> stems;
        for (const int a : shore) {
            std::tuple nearest(std::numeric_limits<double>::max(), a, a);
            for (const int b : shore)
                if (const QPointF gap = web.places[b] - web.places[a]; pieceOf[a] != pieceOf[b])
                    nearest = std::min(nearest, {dot(gap, gap), a, b});
            if (std::get<2>(nearest) == a || job.cancelled())
                return;
            stems.push_back(nearest);
        }
        std::ranges::sort(stems);
        joinedAny = false;
        for (const auto& [squared, a, b] : stems)
            if (pieces.rootOf(a) != pieces.rootOf(b) && isClearStem(web, {a, b})) {
                joinedAny = pieces.join(a, b);
                linkSpan(web, web.spans.emplace_back(Link{a, b}));
            }
    }
}

} // namespace puzzlebox::maze
