#pragma once

#include "widgets/parts/button.h"
#include "widgets/parts/readings.h"

namespace puzzlebox {

/// The row above a board: one button, the counters, and buttons that lose their words when room runs out.
class TopBar : public QWidget {
public:
    /// The last action is the primary one.
    TopBar(Button* first, const QList<QAction*>& actions);

    void setReadings(std::vector<Reading> readings) { readings_->setReadings(std::move(readings)); }

    QSize sizeHint() const override {
        return {0, std::max(first_->sizeHint().height(), readings_->sizeHint().height())};
    }

private:
    bool event(QEvent* event) override;
    void arrange();

    Button* first_;
    Readings* readings_;
    QList<Button*> buttons_;
};

} // namespace puzzlebox
