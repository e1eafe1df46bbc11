#include "widgets/controls/progress_bar.h"

namespace puzzlebox {

QProgressBar* makeProgressBar() {
    auto* bar = new QProgressBar;
    bar->setRange(0, 1'000'000);
    bar->setTextVisible(false);
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    bar->setFixedHeight(10);
    return bar;
}

void setShare(QProgressBar& bar, double share) {
    const int value = qRound(std::clamp(share, 0.0, 1.0) * bar.maximum());
    if (value == bar.value())
        return;
    // Otherwise Qt paints the window at once, in the middle of a move, or skips a small step.
    bar.setUpdatesEnabled(false);
    bar.setValue(value);
    bar.setUpdatesEnabled(true);
}

} // namespace puzzlebox
