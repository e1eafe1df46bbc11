#pragma once

#include <QWidget>

namespace puzzlebox {

/// A slim bar that fills from the left.
class Meter : public QWidget {
public:
    explicit Meter(QWidget* parent = nullptr);

    /// From 0 to 1.
    void setShare(double share);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double share_ = 0;
};

} // namespace puzzlebox
