#include "gamecore/mines/solver/frontier.h"

#include <utility>

namespace puzzlebox::mines {
namespace {

/// The neighbours of the cell in `direction`, as bits of one 5x5 square, so that two cells' can be compared.
unsigned inSquare(int direction, unsigned around) {
    const unsigned spread =
        (around & 0x07U) | (around & 0x08U) << 2U | (around & 0x10U) << 3U | (around & 0xE0U) << 5U;
    return spread << (5 * directionY[direction] + directionX[direction] + 6);
}

} // namespace

Frontier::Frontier(Size size)
    : columns_(size.columns), compass_(size.columns), cluesAround_(size.cells()), clueAt_(size.cells()) {}

void Frontier::build(std::span<const Clue> clues) {
    const int clueCount = static_cast<int>(clues.size());
    links_.assign(clueCount, {});
    unordered_.clear();
    boxes_.clear();
    parts_.clear();
    cellCount_ = 0;
    for (int index = 0; index < clueCount; ++index) {
        const Clue& clue = clues[index];
        clueAt_[clue.cell] = index;
        links_[index].cell = clue.cell;
        forEachDirection(clue.around, [&](int direction) {
            cluesAround_[clue.cell + compass_.step(direction)] |= backFrom(direction);
        });
    }
    for (const Clue& clue : clues)
        makeBoxesAround(clue);
    lastOrdering_.assign(unordered_.size(), 0);
    orderings_ = 0;
    for (int index = 0; index < clueCount; ++index)
        if (!links_[index].reached)
            addPart(index);
}

void Frontier::makeBoxesAround(const Clue& clue) {
    const int first = static_cast<int>(unordered_.size());
    std::array<unsigned, 8> signatures{};
    int made = 0;
    forEachDirection(clue.around, [&](int direction) {
        const int cell = clue.cell + compass_.step(direction);
        const Around touching = std::exchange(cluesAround_[cell], 0);
        if (touching == 0)
            return;
        signatures[made] = inSquare(direction, touching);
        int same = 0;
        while (signatures[same] != signatures[made])
            ++same;
        if (same == made) {
            Box& box = unordered_.emplace_back();
            box.anchor = clue.cell;
            compass_.forEach(cell, touching, [&](int number) {
                Links& links = links_[clueAt_[number]];
                links.boxes[links.boxCount++] = first + made;
                box.clues[box.clueCount++] = clueAt_[number];
            });
            ++made;
        }
        unordered_[first + same].cells |= 1U << direction;
        ++cellCount_;
    });
}

/// A sweep that began in the middle of a part would have to remember both ends.
int Frontier::farthestFrom(int clue) {
    members_.assign(1, clue);
    links_[clue].reached = true;
    for (size_t next = 0; next < members_.size(); ++next) {
        const Links& links = links_[members_[next]];
        for (const int index : std::span(links.boxes).first(links.boxCount))
            for (const int other : std::span(unordered_[index].clues).first(unordered_[index].clueCount))
                if (!std::exchange(links_[other].reached, true))
                    members_.push_back(other);
    }
    return members_.back();
}

/// Finishing the clue with the fewest boxes left suits the thin lines that play makes. A wide tangle is
/// better crossed in one straight front, so there the best of three orders is kept.
void Frontier::addPart(int clue) {
    constexpr int thin = 6;
    const int start = farthestFrom(clue);
    int narrowest = orderFrom(start, [this](int begun) { return links_[begun].boxesLeft; });
    std::swap(order_, bestOrder_);
    const auto tryAlong = [&](auto place) {
        const int width = orderFrom(std::ranges::min(members_, {}, place), place);
        if (width < narrowest)
            std::swap(order_, bestOrder_);
        narrowest = std::min(narrowest, width);
    };
    if (narrowest > thin) {
        tryAlong([this](int begun) { return links_[begun].cell; });
        tryAlong([this](int begun) { return std::pair(links_[begun].cell % columns_, links_[begun].cell); });
    }
    const int firstBox = static_cast<int>(boxes_.size());
    for (const int box : bestOrder_)
        boxes_.push_back(unordered_[box]);
    parts_.push_back({firstBox, static_cast<int>(boxes_.size())});
}

template <typename Rank>
int Frontier::orderFrom(int clue, Rank rank) {
    for (const int member : members_)
        links_[member].boxesLeft = links_[member].boxCount;
    ++orderings_;
    order_.clear();
    begun_.assign(1, clue);
    size_t width = 0;
    while (!begun_.empty()) {
        const Links& next = links_[std::ranges::min(begun_, {}, rank)];
        for (const int box : std::span(next.boxes).first(next.boxCount)) {
            if (std::exchange(lastOrdering_[box], orderings_) == orderings_)
                continue;
            order_.push_back(box);
            for (const int other : std::span(unordered_[box].clues).first(unordered_[box].clueCount))
                if (links_[other].boxesLeft-- == links_[other].boxCount && other != clue)
                    begun_.push_back(other);
        }
        std::erase_if(begun_, [this](int other) { return links_[other].boxesLeft == 0; });
        width = std::max(width, begun_.size());
    }
    return static_cast<int>(width);
}

} // namespace puzzlebox::mines
