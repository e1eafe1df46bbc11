#include "gamecore/slide/solver/pattern_table.h"

#include <bit>

namespace puzzlebox::slide {
namespace {

/// A breadth-first search that moves all orders of a shape at once, as a row of bits. A slide that keeps
/// the order is an OR of two rows; any other scatters bits inside one row, which stays in the cache.
class Flood {
public:
    Flood(const Placements& placements, std::size_t words, int homeShape)
        : words_(words), seen_(placements.shapeCount() * words), arriving_(seen_.size()),
          result_(seen_.size()), waiting_(placements.shapeCount()), shapes_{homeShape}, row_(words) {
        for (int shape = 0; shape < placements.shapeCount(); ++shape)
            slides_.push_back(placements.slidesFrom(shape));
        arriving_[homeShape * words] = 1;
    }

    /// Visits all placements at the next distance; false if there were none.
    bool advance(bool bit) {
        // Shapes alternate like the squares of a chessboard, so one array holds this distance and the next.
        for (const int shape : std::exchange(shapes_, {})) {
            waiting_[shape] = false;
            if (takeNewOrders(shape, bit))
                for (const Placements::Slide& slide : slides_[shape])
                    send(slide);
        }
        std::ranges::sort(shapes_);
        return !shapes_.empty();
    }

    PatternTable::Bits takeResult() { return std::move(result_); }

private:
    bool takeNewOrders(int shape, bool bit) {
        orders_.clear();
        for (std::size_t word = 0, at = shape * words_; word < words_; ++word, ++at) {
            row_[word] = std::exchange(arriving_[at], 0) & ~seen_[at];
            seen_[at] |= row_[word];
            result_[at] |= bit ? row_[word] : 0;
            for (std::uint64_t rest = row_[word]; rest != 0; rest &= rest - 1)
                orders_.push_back(static_cast<std::uint16_t>(word * 64 + std::countr_zero(rest)));
        }
        return !orders_.empty();
    }

    void send(const Placements::Slide& slide) {
        std::uint64_t* target = &arriving_[slide.shape * words_];
        if (slide.keepsOrder) {
            std::transform(row_.begin(), row_.end(), target, target, std::bit_or());
        } else {
            for (const std::uint16_t order : orders_)
                target[slide.orders[order] / 64] |= std::uint64_t{1} << (slide.orders[order] % 64U);
        }
        if (!waiting_[slide.shape])
            shapes_.push_back(slide.shape);
        waiting_[slide.shape] = true;
    }

    std::size_t words_;
    std::vector<std::vector<Placements::Slide>> slides_;
    PatternTable::Bits seen_;
    PatternTable::Bits arriving_;
    PatternTable::Bits result_;
    std::vector<bool> waiting_;
    std::vector<int> shapes_;
    PatternTable::Bits row_;
    std::vector<std::uint16_t> orders_;
};

} // namespace

PatternTable::PatternTable(std::shared_ptr<const Placements> placements, std::vector<int> tiles)
    : placements_(std::move(placements)), tiles_(std::move(tiles)),
      wordsPerShape_((placements_->orderCount() + 63) / 64) {}

bool PatternTable::build(const Job& job) {
    Flood flood(*placements_, wordsPerShape_, homeShape());
    for (int distance = 0; flood.advance(secondBit(distance) != 0); ++distance)
        if (job.cancelled())
            return false;
    bits_ = flood.takeResult();
    return true;
}

int PatternTable::homeShape() const {
    CellSet filled = 0;
    for (const int tile : tiles_)
        filled |= only(tile - 1);
    return placements_->shapeOf(filled, size().cells() - 1);
}

PatternTable::Position PatternTable::positionOn(const Board& board) const {
    Position position;
    std::vector<int> inReadingOrder;
    int manhattan = 0;
    for (int cell = 0; cell < size().cells(); ++cell) {
        if (const int tile = board.tileAt(cell); std::ranges::binary_search(tiles_, tile)) {
            position.filled |= only(cell);
            inReadingOrder.push_back(tile);
            manhattan += cellsApart(size(), cell, tile - 1);
        }
    }
    position.order = static_cast<std::uint16_t>(Placements::orderOf(inReadingOrder));

    // The distance modulo 4 is enough to tell which slides lead down, so count them all the way home.
    constexpr int beyondAnyDistance = 255;
    const int home = homeShape();
    int shape = placements_->shapeOf(position.filled, board.gap());
    unsigned order = position.order;
    int remainder = static_cast<int>(storedBit(shape, order)) * 2 + manhattan % 2;
    for (; (shape != home || order != 0) && position.distance < beyondAnyDistance; ++position.distance) {
        remainder = (remainder + 3) % 4;
        for (const Placements::Slide& slide : placements_->slidesFrom(shape)) {
            if (storedBit(slide.shape, slide.orders[order]) == secondBit(remainder)) {
                shape = slide.shape;
                order = slide.orders[order];
                break;
            }
        }
    }
    return position;
}

} // namespace puzzlebox::slide
