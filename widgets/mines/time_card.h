#pragma once

#include "gamecore/play/remark.h"
#include "widgets/controls/card.h"

namespace puzzlebox::mines {

/// Where one game's time went: a bar for each pattern, the dearest first, in as many columns as fit.
class TimeCard final : public Card {
    Q_OBJECT

public:
    TimeCard();

    void setTimeSpent(std::vector<TimeSpent> spent);
    bool isEmpty() const { return bars_.empty(); }
    QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;
    int rowHeight() const;

    std::vector<TimeSpent> bars_;
};

} // namespace puzzlebox::mines
