#include "gamecore/mines/metrics.h"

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

int clicksLeft(const Field& field) {
    const Layout& layout = field.layout();
    Field rest(layout);
    int clicks = 0;
    for (int cell = 0; cell < layout.size().cells(); ++cell)
        if (layout.isBlank(cell) && !field.isOpen(cell) && !rest.open(cell).empty())
            ++clicks;
    for (int cell = 0; cell < layout.size().cells(); ++cell)
        clicks += layout.isMine(cell) || field.isOpen(cell) || rest.isOpen(cell) ? 0 : 1;
    return clicks;
}

} // namespace puzzlebox::mines
