#include "gamecore/slide/solver/beam_search.h"

#include "gamecore/base/random.h"

#include <bit>

// A board's promise is a cost that is 0 only at the goal: each tile's distance from home, counted more
// the further it is and the further its home is from the gap's, and a charge for each two tiles that are
// in their own line but in the wrong order.
// A step changes the cost of one tile, so children are priced without being made; counting the prices
// gives the cut-off, and only the children under it are copied.

namespace puzzlebox::slide {
namespace {

struct Node {
    std::array<std::uint8_t, mostBeamCells> tiles{};
    std::uint16_t cost = 0;
    std::uint8_t gap = 0;
    std::uint8_t previousGap = 0;
    std::uint64_t hash = 0;
};

struct Child {
    std::uint32_t parent : 24;
    std::uint32_t cell : 8;
};

// Tuned on random 4x4 and 5x5 boards.
constexpr int perStep = 6;
constexpr int perStepSquared = 2;
constexpr int perCrossing = 28;

class Costs {
public:
    explicit Costs(Size size) : size_(size) {
        Random random(1);
        for (int cell = 0; cell < size.cells(); ++cell)
            points_[cell] = size.pointOf(cell);
        for (int tile = 1; tile < size.cells(); ++tile) {
            homes_[tile] = points_[tile - 1];
            const int depth = cellsApart(size, tile - 1, size.cells() - 1);
            for (int cell = 0; cell < size.cells(); ++cell) {
                const int distance = cellsApart(size, cell, tile - 1);
                alone_[tile][cell] = distance * (perStep + depth + perStepSquared * distance);
                keys_[tile][cell] = random.next();
            }
        }
    }

    Node nodeOf(const Board& board) const {
        Node node;
        node.gap = node.previousGap = board.gap();
        for (int cell = 0; cell < size_.cells(); ++cell) {
            if (const int tile = board.tileAt(cell); tile != 0) {
                node.cost += alone_[tile][cell] + inRow(node, tile, cell) + inColumn(node, tile, cell);
                node.hash ^= keys_[tile][cell];
                node.tiles[cell] = tile;
            }
        }
        return node;
    }

    int costAfter(const Node& node, int from) const {
        const int tile = node.tiles[from];
        const int crossings = points_[from].x == points_[node.gap].x
                                  ? inRow(node, tile, node.gap) - inRow(node, tile, from)
                                  : inColumn(node, tile, node.gap) - inColumn(node, tile, from);
        return node.cost + alone_[tile][node.gap] - alone_[tile][from] + crossings;
    }

    std::uint64_t hashAfter(const Node& node, int from) const {
        return node.hash ^ keys_[node.tiles[from]][from] ^ keys_[node.tiles[from]][node.gap];
    }

private:
    int inRow(const Node& node, int tile, int cell) const {
        return inLine<&Point::y>(node, tile, cell, cell - points_[cell].x, 1, size_.columns);
    }
    int inColumn(const Node& node, int tile, int cell) const {
        return inLine<&Point::x>(node, tile, cell, points_[cell].x, size_.columns, size_.rows);
    }

    template <int Point::*line>
    int inLine(const Node& node, int tile, int cell, int first, int stride, int length) const {
        if (homes_[tile].*line != points_[cell].*line)
            return 0;
        int count = 0;
        for (int at = first; length > 0; --length, at += stride) {
            const int other = node.tiles[at];
            const bool belongs = homes_[other].*line == points_[cell].*line;
            const bool crosses = (at < cell) != (other < tile);
            count += static_cast<int>(belongs) & static_cast<int>(crosses);
        }
        return count * perCrossing;
    }

    Size size_;
    std::array<Point, mostBeamCells> points_{};
    std::array<Point, mostBeamCells> homes_{Point{-1, -1}}; ///< The gap belongs in no line.
    std::array<std::array<int, mostBeamCells>, mostBeamCells> alone_{};
    std::array<std::array<std::uint64_t, mostBeamCells>, mostBeamCells> keys_{};
};

class Beam {
public:
    Beam(const Board& board, int width)
        : costs_(board.size()), neighbours_(neighboursOf(board.size())), width_(width),
          nodes_{costs_.nodeOf(board)}, seen_(std::bit_ceil(static_cast<unsigned>(width) * slotsPerNode)) {}

    bool isEmpty() const { return nodes_.empty(); }

    void advance() {
        priceChildren();
        keepCheapest();
    }

    std::optional<Steps> solution() const {
        auto index = std::ranges::find(nodes_, 0, &Node::cost) - nodes_.begin();
        if (index == std::ssize(nodes_))
            return {};
        Steps steps(history_.size());
        for (std::size_t step = steps.size(); step-- > 0;) {
            steps[step] = history_[step][index].cell;
            index = history_[step][index].parent;
        }
        return steps;
    }

private:
    // Repeats are nearly always a few steps apart, so a small table that forgets catches them.
    static constexpr unsigned slotsPerNode = 16;

    struct Priced {
        Child child;
        int cost;
    };

    void priceChildren() {
        priced_.clear();
        for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
            const Node& node = nodes_[index];
            for (const int cell : neighbours_[node.gap]) {
                if (cell == node.previousGap)
                    continue;
                const std::uint64_t hash = costs_.hashAfter(node, cell);
                const auto check = static_cast<std::uint32_t>(hash >> 32U);
                if (std::exchange(seen_[hash & (seen_.size() - 1)], check) != check)
                    priced_.push_back(
                        {{index, static_cast<std::uint8_t>(cell)}, costs_.costAfter(node, cell)});
            }
        }
    }

    void keepCheapest() {
        counts_.clear();
        for (const Priced& priced : priced_) {
            if (priced.cost >= std::ssize(counts_))
                counts_.resize(priced.cost + 1);
            ++counts_[priced.cost];
        }
        int cutOff = 0;
        int room = width_;
        for (; cutOff < std::ssize(counts_) && counts_[cutOff] <= room; ++cutOff)
            room -= counts_[cutOff];

        std::swap(nodes_, parents_);
        nodes_.clear();
        std::vector<Child>& kept = history_.emplace_back();
        kept.reserve(width_);
        for (const auto [child, cost] : priced_) {
            if (cost > cutOff || (cost == cutOff && --room < 0))
                continue;
            const Node& parent = parents_[child.parent];
            Node& node = nodes_.emplace_back(parent);
            node.hash = costs_.hashAfter(parent, child.cell);
            std::swap(node.tiles[parent.gap], node.tiles[child.cell]);
            node.cost = cost;
            node.previousGap = parent.gap;
            node.gap = child.cell;
            kept.push_back(child);
        }
    }

    Costs costs_;
    std::vector<Neighbours> neighbours_;
    int width_;
    std::vector<Node> nodes_;
    std::vector<Node> parents_;
    std::vector<std::uint32_t> seen_;
    std::vector<Priced> priced_;
    std::vector<int> counts_;
    std::vector<std::vector<Child>> history_;
};

} // namespace

std::optional<Steps> beamSearch(const Board& board, int width, int longest, const Job& job) {
    Beam beam(board, width);
    for (int length = 0; length <= longest && !beam.isEmpty() && !job.cancelled(); ++length) {
        if (std::optional<Steps> steps = beam.solution())
            return steps;
        beam.advance();
    }
    return {};
}

} // namespace puzzlebox::slide
