#include "gamecore/maze/solver/giveaway.h"

#include "gamecore/maze/model/geometry.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

struct Stretch {
    double least = std::numeric_limits<double>::max();
    double most = std::numeric_limits<double>::lowest();

    void include(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    bool endsNear(double value, double reach) const { return value - least < reach || most - value < reach; }
};

/// Where a maze's cells lie, as seen by a route whose steps are `step` long.
class Spread {
public:
    Spread(const Maze& maze, double step) : lattice_(maze.lattice), step_(step) {
        centres_.reserve(lattice_.cells());
        for (int cell = 0; cell < lattice_.cells(); ++cell)
            if (maze.has(cell)) {
                const QPointF centre = centres_.emplace_back(centreOf(lattice_, cell));
                across_.include(centre.x());
                down_.include(centre.y());
            }
    }

    /// The share of the route with no cell beyond it, to one side or above or below.
    double shareOnRim(const Route& route) const {
        std::vector<Stretch> rows(bandOf(down_, down_.most) + 1);
        std::vector<Stretch> columns(bandOf(across_, across_.most) + 1);
        for (const QPointF centre : centres_) {
            rows[bandOf(down_, centre.y())].include(centre.x());
            columns[bandOf(across_, centre.x())].include(centre.y());
        }
        const auto isOnRim = [&, reach = 0.6 * step_](int cell) {
            const QPointF centre = centreOf(lattice_, cell);
            return rows[bandOf(down_, centre.y())].endsNear(centre.x(), reach) ||
                   columns[bandOf(across_, centre.x())].endsNear(centre.y(), reach);
        };
        return static_cast<double>(std::ranges::count_if(route, isOnRim)) / std::ssize(route);
    }

    /// How many ninths the route stays out of. A crowded one counts for more, and a nearly empty one for
    /// less.
    double ninthsMissed(const Route& route) const {
        std::array<int, 9> cells{};
        for (const QPointF centre : centres_)
            ++cells[ninthOf(centre)];
        for (const int cell : route)
            cells[ninthOf(centreOf(lattice_, cell))] = 0;
        double missed = 0;
        for (const int count : cells) {
            const double weight = 9.0 * count / std::ssize(centres_);
            missed += std::max(weight, std::min(2 * weight, 1.0));
        }
        return missed;
    }

private:
    int bandOf(Stretch whole, double value) const { return qRound((value - whole.least) / step_); }

    int ninthOf(QPointF centre) const {
        const auto third = [this](Stretch whole, double value) {
            return static_cast<int>(3 * (value - whole.least) / (whole.most - whole.least + step_));
        };
        return 3 * third(down_, centre.y()) + third(across_, centre.x());
    }

    const Lattice& lattice_;
    double step_;
    std::vector<QPointF> centres_;
    Stretch across_;
    Stretch down_;
};

/// What a value costs for lying above `allowed`, where it cannot be above `worst`.
double excess(double value, double allowed, double worst) {
    return value > allowed ? 1 + std::min((value - allowed) / (worst - allowed), 1.0) : 0;
}

} // namespace

double giveawayOf(const Maze& maze, const Route& route, Demand demand) {
    constexpr double everythingMissed = 8;
    if (demand == Demand::None)
        return 0;
    if (route.size() < 2)
        return everythingMissed;
    constexpr int leastTurns = 3;
    const Spread spread(maze, lengthOf(maze.lattice, route) / (std::ssize(route) - 1));
    double missed = excess(leastTurns - turnCount(maze.lattice, route), 0, leastTurns) +
                    excess(spread.shareOnRim(route), 0.8, 1);
    if (demand >= Demand::Misleads && lureCount(maze, route) == 0)
        missed += 2;
    if (demand >= Demand::Tours)
        missed += excess(spread.ninthsMissed(route), 2.5, 9);
    return missed;
}

int turnCount(const Lattice& lattice, const Route& route) {
    constexpr double cosineOfATurn = 0.26; // 75 degrees
    int turns = 0;
    QPointF before;
    for (size_t step = 1; step < route.size(); ++step) {
        const QPointF way = centreOf(lattice, route[step]) - centreOf(lattice, route[step - 1]);
        const QPointF heading = way / std::sqrt(QPointF::dotProduct(way, way));
        if (QPointF::dotProduct(heading, before) < cosineOfATurn) {
            turns += step > 1 ? 1 : 0;
            before = heading;
        }
    }
    return turns;
}

int lureCount(const Maze& maze, const Route& route) {
    const auto remoteness = [&](int cell) {
        const QPointF gap = centreOf(maze.lattice, cell) - centreOf(maze.lattice, route.back());
        return QPointF::dotProduct(gap, gap);
    };
    int lures = 0;
    for (size_t step = 0; step + 1 < route.size(); ++step) {
        bool isLured = false;
        maze.forEachJoined(route[step], [&](int way) {
            const bool isWrong = way != route[step + 1] && (step == 0 || way != route[step - 1]);
            // A tie lures nobody.
            isLured = isLured || (isWrong && countOf(maze.open[way]) > 1 &&
                                  remoteness(way) < remoteness(route[step + 1]) - 1e-6);
        });
        lures += isLured ? 1 : 0;
    }
    return lures;
}

double lengthOf(const Lattice& lattice, const Route& route) {
    double length = 0;
    for (size_t step = 1; step < route.size(); ++step)
        length += QLineF(centreOf(lattice, route[step - 1]), centreOf(lattice, route[step])).length();
    return length;
}

} // namespace puzzlebox::maze
