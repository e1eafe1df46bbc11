#pragma once

#include "widgets/controls/button.h"
#include "widgets/controls/counters.h"

#include <QToolBar>

namespace puzzlebox {

/// The row above a board: one button, the counters, and buttons that lose their words when room runs out.
class TopBar : public QToolBar {
public:
    /// The last action is the primary one.
    TopBar(QToolButton* first, const QList<QAction*>& actions);

    void setCounters(std::vector<Counter> counters) { counters_->setCounters(std::move(counters)); }

    QSize sizeHint() const override {
        return {0, std::max(first_->sizeHint().height(), counters_->sizeHint().height())};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    bool event(QEvent* event) override;
    void fit();

    QToolButton* first_;
    Counters* counters_;
    QWidget* spacer_;
    /// Each with the action by which the bar shows it.
    QList<std::pair<QToolButton*, QAction*>> buttons_;
};

} // namespace puzzlebox
