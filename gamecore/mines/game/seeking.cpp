#include "gamecore/mines/game/seeking.h"

namespace puzzlebox::mines {

int stillHiddenAround(const Field& field, int cell) {
    int hidden = field.layout().number(cell);
    field.size().forEachAround(cell, [&](int next) { hidden -= field.markOf(next) == Mark::Flag ? 1 : 0; });
    return hidden;
}

std::optional<int> clueAbout(const Field& field, int cell) {
    std::optional<int> clue;
    field.size().forEachAround(cell, [&](int number) {
        if (clue || !field.isOpen(number))
            return;
        int places = 0;
        field.size().forEachAround(number, [&](int next) { places += field.canOpen(next) ? 1 : 0; });
        if (const int hidden = stillHiddenAround(field, number); hidden == 0 || hidden == places)
            clue = number;
    });
    return clue;
}

std::optional<Lead> nextLead(const MinesGame& game) {
    const Field& field = game.field();
    std::optional<Lead> best;
    int bestWorth = 0;
    for (int cell = 0; cell < field.size().cells() && game.status() == Status::Playing; ++cell) {
        if (!field.canOpen(cell))
            continue;
        const Lead lead{cell, clueAbout(field, cell)};
        if (const int worth = (lead.clue ? 2 : 0) + (field.layout().isMine(cell) ? 1 : 0);
            worth > bestWorth) {
            best = lead;
            bestWorth = worth;
        }
    }
    return best;
}

} // namespace puzzlebox::mines
