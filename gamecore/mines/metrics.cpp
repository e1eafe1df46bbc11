#include "gamecore/mines/metrics.h"

#include "gamecore/mines/field.h"

namespace puzzlebox::mines {

Metrics metricsOf(const Layout& layout) {
    const Size size = layout.size();
    Field field(layout);
    Metrics metrics;
    for (int cell = 0; cell < size.cells(); ++cell)
        if (layout.isBlank(cell) && !field.open(cell).empty())
            ++metrics.openings;
    metrics.bbbv = metrics.openings + field.safeCells() - field.openSafeCells();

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

} // namespace puzzlebox::mines
