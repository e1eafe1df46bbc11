#include "widgets/controls/averages_table.h"

#include "widgets/controls/counters.h"
#include "widgets/controls/label.h"

#include <QGridLayout>

namespace puzzlebox {

AveragesTable::AveragesTable() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(14);
    grid_->setVerticalSpacing(6);
    setRow(0, {tr("Average"), tr("Now"), tr("Best")});
}

QString AveragesTable::titleOf(const Average& average) {
    return tr("Average of %1").arg(average.count);
}

QString AveragesTable::timeText(std::int64_t ms) {
    //: "Did not finish", as speed solvers write it.
    return ms == notFinished ? tr("DNF") : clockText(ms, 3);
}

void AveragesTable::setAverages(const std::vector<Average>& averages) {
    int row = 1;
    for (const Average& average : averages)
        setRow(row++, {tr("of %1").arg(average.count), timeText(average.current), timeText(average.best)});
    while (row < grid_->rowCount())
        setRow(row++, {{}, {}, {}});
}

void AveragesTable::setRow(int row, const QStringList& texts) {
    for (int column = 0; column < texts.size(); ++column) {
        if (grid_->itemAtPosition(row, column) == nullptr) {
            auto* label = new Label({}, row == 0 || column == 0 ? Label::Tone::Dim
                                        : column == 1           ? Label::Tone::Strong
                                                                : Label::Tone::Body);
            label->setWordWrap(false);
            grid_->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
        static_cast<Label*>(grid_->itemAtPosition(row, column)->widget())->say(texts[column]);
    }
}

} // namespace puzzlebox
