#include "gamecore/slide/solver/beam_search.h"

#include "gamecore/slide/solver/disorder.h"

#include <bit>
#include <limits>

// Children are priced without being made. Counting the prices gives the cut-off, and only the children under
// it are copied. They stay in their parents' order, so boards with a common past lie side by side.

namespace puzzlebox::slide {
namespace {

/// The ways that the gap took to each board. A board carries its last steps, two bits each. Earlier ones are
/// shared, and few, because most boards soon have no descendant left.
class Trails {
public:
    struct End {
        std::uint64_t recent = 0;
        int link = -1;
    };

    /// Whether the ends must be shortened before they take another step.
    bool isFull(int length) const { return length - linked_ == 2 * linkSteps; }

    template <typename Nodes>
    void shorten(Nodes& nodes) {
        const std::size_t before = links_.size();
        for (auto& node : nodes) {
            const Link link{node.trail.link, static_cast<std::uint32_t>(node.trail.recent >> 32U)};
            if (links_.size() == before || links_.back() != link)
                links_.push_back(link);
            node.trail.link = static_cast<int>(links_.size()) - 1;
        }
        linked_ += linkSteps;
    }

    std::vector<int> waysTo(End end, int length) const {
        int first = 0;
        for (int link = end.link; link >= 0; link = links_[link].earlier)
            first += linkSteps;
        std::vector<int> ways(length);
        for (int step = length - 1; step >= 0; --step, end.recent >>= 2U) {
            if (step < first) {
                end = {links_[end.link].ways, links_[end.link].earlier};
                first -= linkSteps;
            }
            ways[step] = static_cast<int>(end.recent % 4);
        }
        return ways;
    }

private:
    static constexpr int linkSteps = 16;

    struct Link {
        int earlier = 0;
        std::uint32_t ways = 0;

        friend bool operator==(Link, Link) = default;
    };

    std::vector<Link> links_;
    int linked_ = 0;
};

/// Each place of the gap is forgiven some of what its best board lags by, lest all the boards kept be alike.
/// On a long board, or among tiles that do not matter, the gap has far to go for no gain, and needs more.
int forgivenSixteenths(Size size, const Stage& stage) {
    const bool hasIdleTiles = std::ssize(stage.tiles) + std::ssize(stage.kept) < size.cells() - 1;
    return hasIdleTiles ? 14 : std::clamp(std::max(size.columns, size.rows) * 3 / 2 - 6, 3, 13);
}

class Beam {
public:
    Beam(const Board& board, const Stage& stage, BeamSpec spec)
        : disorder_(board.size(), stage, spec.power), firstGap_(board.gap()), width_(spec.width),
          forgiven_(forgivenSixteenths(board.size(), stage)), codes_(disorder_.codesOf(board)),
          stride_(codes_.size()), counts_(std::min(16 * width_, 1024)), cheapestByGap_(stride_, none),
          seen_(std::bit_ceil(static_cast<unsigned>(width_) * slotsPerNode)) {
        best_ = nodes_.emplace_back(Node{{}, disorder_.hashOf(codes_), 0, firstGap_});
        codes_.resize(stride_ * width_);
        nextCodes_.resize(codes_.size());
        nodes_.reserve(width_);
        nextNodes_.reserve(width_);
        children_.reserve(std::size_t{3} * width_);
        ranks_.reserve(children_.capacity());
    }

    bool hasArrived() const { return best_.hash == 0; }
    bool isEmpty() const { return nodes_.empty(); }
    int stepsSinceBest() const { return length_ - bestLength_; }

    void advance(Budget& budget) {
        for (std::size_t count = nodes_.size(); count > 0; --count)
            budget.spend();
        if (trails_.isFull(length_))
            trails_.shorten(nodes_);
        priceChildren();
        ++length_;
        if (!hasArrived())
            keepCheapest();
    }

    Steps wayToBest() const {
        Steps steps = trails_.waysTo(best_.trail, bestLength_);
        int gap = firstGap_;
        for (int& step : steps)
            step = gap = disorder_.stepFrom(gap, step).cell;
        return steps;
    }

private:
    // Repeats are nearly always a few steps apart, so a small table that forgets catches them.
    static constexpr unsigned slotsPerNode = 8;
    static constexpr int none = std::numeric_limits<int>::max();

    struct Node {
        Trails::End trail;
        std::uint64_t hash = 0;
        int cost = 0; ///< Counted from the first board's.
        int gap = 0;
    };

    struct Child {
        int parent = 0;
        int cost = 0;
        std::uint16_t gap = 0;
        std::uint16_t way = 0;
    };

    Node nodeOf(const Child& child) const {
        const Node& parent = nodes_[child.parent];
        const Disorder::Step step{parent.gap, child.gap, child.way};
        return {{parent.trail.recent << 2U | child.way, parent.trail.link},
                parent.hash + disorder_.hashChange(&codes_[child.parent * stride_], step),
                child.cost,
                child.gap};
    }

    bool isNew(std::uint64_t hash, int gap) {
        const std::uint64_t mixed = (hash + gap + 1) * 0x9E3779B97F4A7C15U;
        const auto check = static_cast<std::uint32_t>(mixed);
        return std::exchange(seen_[(mixed >> 32U) & (seen_.size() - 1)], check) != check;
    }

    void priceChildren() {
        children_.clear();
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            const Node& node = nodes_[index];
            const Disorder::Code* codes = &codes_[index * stride_];
            const int back = length_ == 0 ? -1 : static_cast<int>((node.trail.recent % 4) ^ 1U);
            for (int way = 0; way < 4; ++way) {
                const Disorder::Step step = disorder_.stepFrom(node.gap, way);
                if (way == back || !disorder_.isOpen(step))
                    continue;
                const std::uint64_t hash = node.hash + disorder_.hashChange(codes, step);
                if (!isNew(hash, step.cell))
                    continue;
                const Child child{index, node.cost + disorder_.change(codes, step),
                                  static_cast<std::uint16_t>(step.cell), static_cast<std::uint16_t>(way)};
                children_.push_back(child);
                cheapestByGap_[step.cell] = std::min(cheapestByGap_[step.cell], child.cost);
                if (hash == 0 || (child.cost < best_.cost && !hasArrived())) {
                    best_ = nodeOf(child);
                    bestLength_ = length_ + 1;
                }
            }
        }
    }

    void rankChildren() {

        int cheapest = none;
        for (const Child& child : children_)
            cheapest = std::min(cheapest, child.cost);
        int last = 0;
        ranks_.resize(children_.size());
        for (std::size_t index = 0; index < children_.size(); ++index) {
            const Child& child = children_[index];
            ranks_[index] = child.cost - cheapest - (cheapestByGap_[child.gap] - cheapest) * forgiven_ / 16;
            last = std::max(last, ranks_[index]);
        }
        const auto shift = std::bit_width(static_cast<std::size_t>(last) / counts_.size());
        for (int& rank : ranks_)
            rank >>= shift;
        for (const Child& child : children_)
            cheapestByGap_[child.gap] = none;
    }

    void keepCheapest() {
        rankChildren();
        std::ranges::fill(counts_, 0);
        for (const int rank : ranks_)
            ++counts_[rank];
        int cutOff = 0;
        int room = width_;
        for (; cutOff < std::ssize(counts_) && counts_[cutOff] <= room; ++cutOff)
            room -= counts_[cutOff];

        nextNodes_.clear();
        for (std::size_t index = 0; index < children_.size(); ++index) {
            if (ranks_[index] > cutOff || (ranks_[index] == cutOff && --room < 0))
                continue;
            const Child& child = children_[index];
            Disorder::Code* codes = &nextCodes_[nextNodes_.size() * stride_];
            std::copy_n(&codes_[child.parent * stride_], stride_, codes);
            disorder_.make(codes, {nodes_[child.parent].gap, child.gap, child.way});
            nextNodes_.push_back(nodeOf(child));
        }
        std::swap(nodes_, nextNodes_);
        std::swap(codes_, nextCodes_);
    }

    Disorder disorder_;
    int firstGap_;
    int width_;
    int forgiven_;
    std::vector<Disorder::Code> codes_; ///< The nodes' boards, one after another.
    std::size_t stride_;
    std::vector<Disorder::Code> nextCodes_;
    std::vector<Node> nodes_;
    std::vector<Node> nextNodes_;
    std::vector<Child> children_;
    std::vector<int> ranks_;
    std::vector<int> counts_; ///< Of children, by rank.
    std::vector<int> cheapestByGap_;
    std::vector<std::uint32_t> seen_;
    Trails trails_;
    int length_ = 0;
    Node best_;
    int bestLength_ = 0;
};

} // namespace

int widestBeam(Size size) {
    constexpr int bytesBesideBoards = 160;
    return 6'000'000 / (2 * static_cast<int>(sizeof(Disorder::Code)) * size.cells() + bytesBesideBoards);
}

Approach beamSearch(const Board& board, const Stage& stage, BeamSpec spec, Budget& budget) {
    // Enough to untangle a pair. Waiting longer buys small gains with long walks.
    const int patience = 26 + (board.size().columns + board.size().rows) / 4;
    Beam beam(board, stage, spec);
    while (!beam.hasArrived() && !beam.isEmpty() && beam.stepsSinceBest() < patience && !budget.ranOut())
        beam.advance(budget);
    return {beam.wayToBest(), beam.hasArrived()};
}

} // namespace puzzlebox::slide
