#include "gamecore/slide/solver/stage.h"

namespace puzzlebox::slide {

bool isDone(const Board& board, const Stage& stage) {
    const auto isHome = [&](int tile) { return board.isHome(tile - 1); };
    return std::ranges::all_of(stage.tiles, isHome) && std::ranges::all_of(stage.kept, isHome);
}

std::vector<Neighbours> neighboursOf(Size size, const Stage& stage) {
    std::vector<Neighbours> all = neighboursOf(size);
    for (const int tile : stage.kept)
        for (const int cell : Neighbours(size, tile - 1))
            all[cell].remove(tile - 1);
    return all;
}

} // namespace puzzlebox::slide
