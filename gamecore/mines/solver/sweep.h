#pragma once

#include "gamecore/mines/solver/frontier.h"

#include <optional>

namespace puzzlebox::mines {

/// What some set of layouts allows in a cell.
struct Possible {
    bool mine = true;
    bool safe = true;

    bool certain() const { return mine != safe; }
};

/// Every way to satisfy some clues, as a graph rather than a list.
///
/// The boxes of a part are decided in order. All that the rest of the part needs to know is how many mines
/// each half-decided clue still lacks, so choices that leave the same lacks meet in one node. A path from a
/// part's first node to its last is a layout of the part.
class Sweep {
public:
    struct Edge {
        int from = 0;
        int to = 0;
        int box = 0;
        int mines = 0;
    };
    struct Ends {
        int first = 0;
        int last = 0;
    };

    Sweep(Size size, int nodeBudget) : frontier_(size), nodeBudget_(nodeBudget) {}
    void run(std::span<const Clue> clues);

    const Frontier& frontier() const { return frontier_; }
    /// A number in a part that has no layout.
    std::optional<int> conflict() const { return conflict_; }
    /// False if a part was given up as too wide. Anything is then possible in its boxes.
    bool complete() const { return complete_; }
    Possible possible(int box) const { return possible_[box]; }

    int nodeCount() const { return static_cast<int>(states_.size()); }
    /// Only those on a whole path, each after every edge that leads to it.
    std::span<const Edge> edges() const { return edges_; }
    /// By part, if complete.
    std::span<const Ends> ends() const { return ends_; }

private:
    /// The lack of each half-decided clue, three bits to a slot.
    using State = std::uint64_t;

    struct Progress {
        int shift = -1; ///< Of its slot; negative until the clue is begun.
        int room = 0;   ///< Its cells not yet decided.
    };
    /// What deciding one box does to a state.
    struct Step {
        State begun = 0;   ///< The needs of the clues that this box begins.
        State perMine = 0; ///< A one in the slot of each of its clues.
        std::array<Progress, 8> clues;
    };

    bool sweepPart(Frontier::Part part, std::span<const Clue> clues);
    std::optional<Step> stepFor(const Box& box, std::span<const Clue> clues, unsigned& freeSlots);
    void addLayer(int box, const Step& step, int layerStart);
    void dropDeadEnds(Frontier::Part part, size_t firstEdge);

    Frontier frontier_;
    int nodeBudget_;
    std::optional<int> conflict_;
    bool complete_ = true;
    std::vector<Possible> possible_;
    std::vector<Progress> progress_;
    std::vector<State> states_;
    std::vector<Edge> edges_;
    std::vector<Ends> ends_;
    std::vector<int> table_;
    std::vector<std::uint8_t> alive_;
};

} // namespace puzzlebox::mines
