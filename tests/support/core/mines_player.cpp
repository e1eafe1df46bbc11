#include "tests/support/core/mines_player.h"

namespace puzzlebox::testing {

bool winsByBestCells(mines::Trial& trial, const mines::Layout& layout, int start) {
    for (bool won = trial.play(layout, start).has_value(); !won;) {
        const mines::Position position = trial.position(layout);
        const int cell = *bestCell(position, *oddsOf(position));
        if (layout.isMine(cell))
            return false;
        won = trial.playOn(layout, cell).has_value();
    }
    return true;
}

} // namespace puzzlebox::testing
