#pragma once

#include "gamecore/play/averages.h"

#include <QWidget>

class QGridLayout;

namespace puzzlebox {

/// A player's current and best averages, a row for each length.
class AveragesTable final : public QWidget {
    Q_OBJECT

public:
    AveragesTable();

    void setAverages(const std::vector<Average>& averages);
    static QString titleOf(const Average& average);
    static QString timeText(std::int64_t ms);

private:
    void setRow(int row, const QStringList& texts);

    QGridLayout* grid_;
};

} // namespace puzzlebox
