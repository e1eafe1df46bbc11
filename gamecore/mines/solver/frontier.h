#pragma once

#include "gamecore/base/grid.h"
#include "gamecore/mines/solver/around.h"

#include <span>
#include <vector>

namespace puzzlebox::mines {

/// Cells that touch exactly the same clues, so that only the count of mines among them matters.
struct Box {
    int anchor = 0;   ///< The cell of one of its clues.
    Around cells = 0; ///< Around the anchor.
    int clueCount = 0;
    std::array<int, 8> clues{};

    int size() const { return countOf[cells]; }
};

/// The cells that clues touch, merged into boxes and split into parts that share no clue. Within a part the
/// boxes are in an order that keeps few clues half decided. It keeps its memory from one use to the next.
class Frontier {
public:
    struct Part {
        int firstBox = 0;
        int endBox = 0;
    };

    explicit Frontier(Size size);
    void build(std::span<const Clue> clues);

    std::span<const Box> boxes() const { return boxes_; }
    std::span<const Part> parts() const { return parts_; }
    int cellCount() const { return cellCount_; }

    template <typename Visit>
    void forEachCell(int box, Visit&& visit) const {
        compass_.forEach(boxes_[box].anchor, boxes_[box].cells, visit);
    }

private:
    struct Links {
        int cell = 0;
        std::array<int, 8> boxes{};
        int boxCount = 0;
        int boxesLeft = 0;
        bool reached = false;
    };

    void makeBoxesAround(const Clue& clue);
    int farthestFrom(int clue);
    void addPart(int clue);
    /// Fills `order_`, always finishing the begun clue of least rank. Returns the most begun at once.
    template <typename Rank>
    int orderFrom(int clue, Rank rank);

    int columns_;
    Compass compass_;
    std::vector<Around> cluesAround_; ///< By cell; all zero between uses.
    std::vector<int> clueAt_;         ///< By cell.
    std::vector<Links> links_;        ///< By clue.
    std::vector<int> members_;        ///< The clues of the part in hand.
    std::vector<int> begun_;
    std::vector<int> order_;
    std::vector<int> bestOrder_;
    std::vector<int> lastOrdering_; ///< By box: the last of the `orderings_` to take it.
    int orderings_ = 0;
    std::vector<Box> unordered_;
    std::vector<Box> boxes_;
    std::vector<Part> parts_;
    int cellCount_ = 0;
};

} // namespace puzzlebox::mines
