#pragma once

#include "widgets/controls/button.h"
#include "widgets/controls/counters.h"

namespace puzzlebox {

/// The row above a board: one button, the counters, and buttons that lose their words when room runs out.
class TopBar : public QWidget {
public:
    /// The last action is the primary one.
    TopBar(Button* first, const QList<QAction*>& actions);

    void setCounters(std::vector<Counter> counters) { counters_->setCounters(std::move(counters)); }

    QSize sizeHint() const override {
        return {0, std::max(first_->sizeHint().height(), counters_->sizeHint().height())};
    }

private:
    bool event(QEvent* event) override;
    void arrange();

    Button* first_;
    Counters* counters_;
    QList<Button*> buttons_;
};

} // namespace puzzlebox
