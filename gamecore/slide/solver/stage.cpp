#include "gamecore/slide/solver/stage.h"

namespace puzzlebox::slide {

std::vector<Neighbours> neighboursOf(Size size, const Stage& stage) {
    std::vector<Neighbours> all = neighboursOf(size);
    for (const int tile : stage.kept)
        for (const int cell : Neighbours(size, tile - 1))
            all[cell].remove(tile - 1);
    return all;
}

} // namespace puzzlebox::slide
