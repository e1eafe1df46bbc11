#include "widgets/controls/averages_table.h"

#include "widgets/controls/counters.h"

namespace puzzlebox {

QString AveragesTable::titleOf(const Average& average) {
    return tr("Average of %1").arg(average.count);
}

QString AveragesTable::timeText(std::int64_t ms) {
    //: "Did not finish", as speed solvers write it.
    return ms == notFinished ? tr("DNF") : clockText(ms, 3);
}

void AveragesTable::setAverages(const std::vector<Average>& averages) {
    std::vector<QStringList> rows{{tr("Average"), tr("Now"), tr("Best")}};
    for (const Average& average : averages)
        rows.push_back({tr("of %1").arg(average.count), timeText(average.current), timeText(average.best)});
    setRows(rows);
}

} // namespace puzzlebox
