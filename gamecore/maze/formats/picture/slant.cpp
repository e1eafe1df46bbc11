// Parallel walls meet in one point of a photo. Seen from that point, their edges pile up in a few directions.
// The search for it begins with the middle of the maze, where a rough angle will do, and takes in more and
// more.
#include "gamecore/maze/formats/picture/slant.h"

#include "gamecore/maze/model/plane.h"

#include <numeric>

namespace puzzlebox::maze::scan {
namespace {

constexpr double steepestLean = 0.8;
/// Keeps a place beyond the horizon from coming out on the other side.
constexpr double leastScale = 0.25;

/// Lines that cross the middle row at `lean` from the upright, and draw apart by `spread` a pixel.
struct Fan {
    double lean = 0;
    double spread = 0;
};

/// Edges from the middle, with x across their walls.
class Pile {
public:
    Pile(std::span<const QPointF> edges, double bin) : radius_(normOf(edges.back()) + 1), bin_(bin) {
        constexpr size_t mostPiled = 2500;
        for (size_t index = 0; index < edges.size(); index += 1 + edges.size() / mostPiled)
            edges_.push_back(edges[index]);
        heights_.resize(static_cast<size_t>(6 * radius_ / bin_) + 4);
    }

    double sharpness(Fan fan) {
        std::ranges::fill(heights_, 0);
        const auto last = static_cast<double>(heights_.size() - 2);
        const double middle = std::floor(last / 2);
        for (const QPointF edge : edges_) {
            const double place = (edge.x() - fan.lean * edge.y()) / ((1 + fan.spread * edge.y()) * bin_);
            const double bin = std::clamp(middle + place, 0.0, last);
            const auto first = static_cast<int>(bin);
            heights_[first] += first + 1 - bin;
            heights_[first + 1] += bin - first;
        }
        return std::inner_product(heights_.begin(), heights_.end(), heights_.begin(), 0.0);
    }

    /// The sharpest of the fans that move the farthest edge by `bins`.
    std::pair<Fan, double> bestNear(Fan fan, double bins) {
        const double step = bins * bin_ / radius_;
        std::pair<Fan, double> best{fan, 0};
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            const Fan next{fan.lean + way.x * step, fan.spread + 2 * way.y * step / radius_};
            if (std::abs(next.spread) * radius_ > 0.5 || std::abs(next.lean) > steepestLean)
                continue;
            if (const double found = sharpness(next); found > best.second)
                best = {next, found};
        }
        return best;
    }

    Fan climbFrom(Fan fan, double bins) {
        fan.spread = std::clamp(fan.spread, -0.4 / radius_, 0.4 / radius_);
        double height = sharpness(fan);
        for (int step = 0; step < 12; ++step) {
            const auto next = bestNear(fan, bins);
            if (next.second <= height)
                break;
            std::tie(fan, height) = next;
        }
        return fan;
    }

    Fan bestLean() {
        const int steps = std::min(400, static_cast<int>(1.5 * steepestLean * radius_ / bin_) + 1);
        std::pair<Fan, double> best;
        for (int step = -steps; step <= steps; ++step)
            if (const Fan fan{steepestLean * step / steps}; sharpness(fan) > best.second)
                best = {fan, sharpness(fan)};
        return best.first;
    }

private:
    std::vector<QPointF> edges_;
    std::vector<double> heights_;
    double radius_;
    double bin_;
};

Fan fanOf(std::vector<QPointF> edges, double spacing) {
    if (edges.empty())
        return {};
    std::ranges::sort(edges, {}, [](QPointF edge) { return dot(edge, edge); });
    Pile exact(edges, 1);
    const double upright = exact.sharpness({});
    if (upright > 1.5 * exact.bestNear({}, 3).second)
        return {};

    const double bin = std::max(1.0, spacing / 8);
    const auto near = std::ranges::count_if(edges, [&](QPointF edge) { return normOf(edge) < 4 * spacing; });
    size_t count = std::min(edges.size(), std::max<size_t>(near, 400));
    Fan fan = Pile({edges.data(), count}, bin).bestLean();
    for (; count < edges.size(); count += count * 2 / 3) {
        Pile pile({edges.data(), count}, bin);
        fan = pile.climbFrom(pile.climbFrom(fan, 1), 0.4);
    }
    Pile all(edges, bin);
    for (const double bins : {1.5, 0.5, 0.2})
        fan = all.climbFrom(fan, bins);
    return upright > 0.95 * exact.sharpness(fan) && all.sharpness({}) > 0.9 * all.sharpness(fan) ? Fan()
                                                                                                 : fan;
}

} // namespace

Slant::Slant(const Edges& edges) {
    const std::vector<QPointF>& some = edges.places[0][0];
    if (!some.empty())
        middle_ = (std::reduce(some.begin(), some.end()) / static_cast<double>(some.size())).toPoint();
    std::array<Fan, 2> fans;
    for (const int axis : {0, 1}) {
        std::vector<QPointF> fromMiddle;
        for (const QPointF edge : edges.places[axis][0])
            fromMiddle.emplace_back(along(edge - middle_, axis), along(edge - middle_, 1 - axis));
        fans[axis] = fanOf(std::move(fromMiddle), edges.spacing);
    }
    lean_ = {fans[0].lean, fans[1].lean};
    // The horizon passes through the points where each fan meets.
    depth_.rx() = (fans[1].spread - lean_.y() * fans[0].spread) / (1 - lean_.x() * lean_.y());
    depth_.ry() = fans[0].spread - lean_.x() * depth_.x();
}

QPointF Slant::flatOf(QPointF pixel) const {
    const QPointF at = pixel - middle_;
    return middle_ + QPointF(at.x() - lean_.x() * at.y(), at.y() - lean_.y() * at.x()) /
                         std::max(leastScale, 1 + dot(depth_, at));
}

QPointF Slant::pixelOf(QPointF flat) const {
    const QPointF at = flat - middle_;
    const QPointF leaning =
        QPointF(at.x() + lean_.x() * at.y(), at.y() + lean_.y() * at.x()) / (1 - lean_.x() * lean_.y());
    return middle_ + leaning / std::max(leastScale, 1 - dot(depth_, leaning));
}

} // namespace puzzlebox::maze::scan
