#pragma once

#include <QWidget>

namespace puzzlebox {

/// The times of recent wins, oldest on the left, with the best of them starred.
class TimeChart final : public QWidget {
    Q_OBJECT

public:
    void setTimes(std::vector<qint64> times);

private:
    void paintEvent(QPaintEvent* event) override;

    std::vector<qint64> times_;
};

} // namespace puzzlebox
