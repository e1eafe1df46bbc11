#include "gamecore/mines/model/layout.h"

namespace puzzlebox::mines {

Layout::Layout(Size size, std::span<const int> mines)
    : size_(size), mineCount_(static_cast<int>(mines.size())), cells_(size.cells()) {
    for (const int mine : mines) {
        cells_[mine] |= mineBit;
        size.forEachAround(mine, [this](int cell) { ++cells_[cell]; });
    }
}

} // namespace puzzlebox::mines
