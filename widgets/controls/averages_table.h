#pragma once

#include "gamecore/play/averages.h"
#include "widgets/controls/text_table.h"

namespace puzzlebox {

/// A player's current and best averages, a row for each length.
class AveragesTable final : public TextTable {
    Q_OBJECT

public:
    void setAverages(const std::vector<Average>& averages);
    static QString titleOf(const Average& average);
    static QString timeText(std::int64_t ms);
};

} // namespace puzzlebox
