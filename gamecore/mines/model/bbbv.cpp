#include "gamecore/mines/model/bbbv.h"

namespace puzzlebox::mines {
namespace {

/// Opens every opening of a covered field. Leaves the islands uncounted.
BbbvParts openOpenings(Field& field) {
    BbbvParts metrics;
    for (int cell = 0; cell < field.size().cells(); ++cell)
        if (field.layout().isBlank(cell) && !field.isOpen(cell)) {
            field.open(cell);
            ++metrics.openings;
        }
    metrics.bbbv = metrics.openings + field.safeCells() - field.openSafeCells();
    return metrics;
}

} // namespace

int bbbvOf(const Layout& layout) {
    Field field(layout);
    return openOpenings(field).bbbv;
}

BbbvParts bbbvPartsOf(const Layout& layout) {
    const Size size = layout.size();
    Field field(layout);
    BbbvParts metrics = openOpenings(field);
    std::vector<int> shore;
    const auto land = [&](int cell) {
        if (!layout.isMine(cell) && !field.open(cell).empty())
            shore.push_back(cell);
    };
    for (int cell = 0; cell < size.cells(); ++cell) {
        land(cell);
        metrics.islands += shore.empty() ? 0 : 1;
        while (!shore.empty()) {
            const int reached = shore.back();
            shore.pop_back();
            size.forEachAround(reached, land);
        }
    }
    return metrics;
}

int solvedBbbv(const Field& field) {
    const Layout& layout = field.layout();
    const Size size = layout.size();
    const auto isDone = [&](int cell) { return field.isOpen(cell) || !layout.isBlank(cell); };
    Field visited(layout);
    int solved = 0;
    for (int cell = 0; cell < size.cells(); ++cell)
        if (field.isOpen(cell) && layout.isBlank(cell) && !visited.isOpen(cell))
            solved += std::ranges::all_of(visited.open(cell), isDone) ? 1 : 0;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (!field.isOpen(cell) || visited.isOpen(cell) || layout.isMine(cell))
            continue;
        bool borders = false;
        size.forEachAround(cell, [&](int other) { borders = borders || layout.isBlank(other); });
        solved += borders ? 0 : 1;
    }
    return solved;
}

} // namespace puzzlebox::mines
