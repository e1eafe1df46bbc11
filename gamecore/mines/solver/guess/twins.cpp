#include "gamecore/mines/solver/guess/twins.h"

namespace puzzlebox::mines {
namespace {

/// The cells of a swap, and those that could tell its two sides apart and so must all be mines.
struct Shape {
    std::vector<Point> side;
    std::vector<Point> otherSide;
    std::vector<Point> watchers;
    size_t fewWatchers; ///< With no more than these unknown, opening a watcher counts too.
};

const std::array<Shape, 3>& shapes() {
    static const std::array<Shape, 3> all{{
        {{{0, 0}}, {{1, 0}}, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}, 1},
        {{{0, 0}}, {{0, 1}}, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}, 1},
        {{{0, 0}, {1, 1}}, {{1, 0}, {0, 1}}, {{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}, 2},
    }};
    return all;
}

/// A swap that needs more mines than this around it is too unlikely to matter.
constexpr size_t mostWatchers = 3;

class Finder {
public:
    explicit Finder(Outlook& outlook) : outlook_(outlook), size_(outlook.known().size()) {}

    Twins find() {
        twins_.settles.assign(size_.cells(), 0);
        for (const int cell : outlook_.unknownCells())
            for (const Shape& shape : shapes())
                if (!twins_.unavoidable && !outlook_.exhausted() && fits(shape, size_.pointOf(cell)))
                    weigh(shape);
        return std::move(twins_);
    }

private:
    bool fits(const Shape& shape, Point origin) {
        mines_.clear();
        safe_.clear();
        const Reasoner& known = outlook_.known();
        for (const Point watcher : shape.watchers) {
            const int cell = size_.cellAt(origin + watcher);
            if (!size_.contains(origin + watcher) || known.fact(cell) == Reasoner::Fact::Mine)
                continue;
            if (!known.isUnknown(cell) || mines_.size() == mostWatchers)
                return false;
            mines_.push_back(cell);
        }
        const auto addAll = [&](const std::vector<Point>& side, std::vector<int>& cells) {
            return std::ranges::all_of(side, [&](Point offset) {
                cells.push_back(size_.cellAt(origin + offset));
                return size_.contains(origin + offset) && known.isUnknown(cells.back());
            });
        };
        return addAll(shape.side, mines_) && addAll(shape.otherSide, safe_);
    }

    double chanceOfSwap() {
        const auto inSea = [this](int cell) { return outlook_.inSea(cell); };
        if (!std::ranges::all_of(mines_, inSea) || !std::ranges::all_of(safe_, inSea))
            return outlook_.chanceOf(mines_, safe_);
        // The cells of the sea are nearly independent, and counting for each of them would be slow.
        double chance = 1;
        for (const int cell : mines_)
            chance *= outlook_.chance(cell);
        for (const int cell : safe_)
            chance *= 1 - outlook_.chance(cell);
        return chance;
    }

    void weigh(const Shape& shape) {
        const double chance = chanceOfSwap();
        const size_t watchers = mines_.size() - shape.side.size();
        for (const int cell : std::span(mines_).first(watchers <= shape.fewWatchers ? watchers : 0))
            twins_.settles[cell] += chance;
        safe_.insert(safe_.end(), mines_.begin() + static_cast<std::ptrdiff_t>(watchers), mines_.end());
        for (const int cell : safe_) {
            twins_.settles[cell] += chance;
            if (chance > outlook_.chance(cell) * (1 - 1e-9) &&
                (watchers == 0 || !tellsNothing(outlook_.known(), cell)))
                twins_.unavoidable = cell;
        }
    }

    Outlook& outlook_;
    Size size_;
    Twins twins_;
    std::vector<int> mines_; ///< The unknown watchers, then one side.
    std::vector<int> safe_;
};

} // namespace

Twins findTwins(Outlook& outlook) {
    return Finder(outlook).find();
}

} // namespace puzzlebox::mines
