#include "gamecore/slide/solver/placements.h"

#include "gamecore/slide/solver/steps.h"

#include <bit>
#include <numeric>

namespace puzzlebox::slide {

Placements::Placements(Size size, int tileCount) : size_(size), tileCount_(tileCount) {
    listShapes();
    listOrders();
}

std::size_t Placements::bytes() const {
    return shapes_.size() * sizeof(Shape) + (shapeOf_.size() + reordered_.size()) * sizeof(std::uint16_t);
}

int Placements::orderOf(const std::vector<int>& tiles) {
    int order = 0;
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
        const auto smallerLater = std::count_if(tile, tiles.end(), [&](int other) { return other < *tile; });
        order = static_cast<int>(order * (tiles.end() - tile) + smallerLater);
    }
    return order;
}

std::vector<Placements::Slide> Placements::slidesFrom(int shape) const {
    const auto [filled, room] = shapes_[shape];
    std::vector<Slide> slides;
    for (int to = 0; to < size_.cells(); ++to)
        if ((room & only(to)) != 0)
            for (const int from : Neighbours(size_, to))
                if ((filled & only(from)) != 0)
                    slides.push_back(slide(filled, from, to));
    return slides;
}

void Placements::listShapes() {
    const std::vector<Neighbours> neighbours = neighboursOf(size_);
    const unsigned sets = 1U << static_cast<unsigned>(size_.cells());
    shapeOf_.resize(sets * mostCells);
    for (unsigned filled = 0; filled < sets; ++filled) {
        if (std::popcount(filled) != tileCount_)
            continue;
        for (unsigned unvisited = sets - 1 - filled; unvisited != 0; unvisited &= ~shapes_.back().room) {
            CellSet room = 0;
            for (unsigned edge = only(std::countr_zero(unvisited)); edge != 0; edge &= ~room) {
                const int cell = std::countr_zero(edge);
                room |= only(cell);
                shapeOf_[filled * mostCells + cell] = static_cast<std::uint16_t>(shapes_.size());
                for (const int next : neighbours[cell])
                    edge |= only(next) & unvisited;
            }
            shapes_.push_back({static_cast<CellSet>(filled), room});
        }
    }
}

void Placements::listOrders() {
    for (int count = 2; count <= tileCount_; ++count)
        orderCount_ *= count;
    reordered_.resize(tileCount_ * tileCount_ * orderCount_);
    std::vector<int> tiles(tileCount_);
    std::iota(tiles.begin(), tiles.end(), 0);
    std::vector<int> moved;
    for (int order = 0; order < orderCount_; ++order) {
        for (int before = 0; before < tileCount_; ++before) {
            for (int after = 0; after < tileCount_; ++after) {
                moved = tiles;
                moved.erase(moved.begin() + before);
                moved.insert(moved.begin() + after, tiles[before]);
                reordered_[(before * tileCount_ + after) * orderCount_ + order] =
                    static_cast<std::uint16_t>(orderOf(moved));
            }
        }
        std::ranges::next_permutation(tiles);
    }
}

} // namespace puzzlebox::slide
