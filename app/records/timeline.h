#pragma once

#include <QSlider>

namespace puzzlebox {

/// A replay's slider, with a mark at each position that has a remark.
class Timeline final : public QSlider {
public:
    explicit Timeline(int length);

    void setMarks(std::vector<int> positions);

private:
    void paintEvent(QPaintEvent* event) override;
    double xOf(int position) const;

    std::vector<int> marks_;
};

} // namespace puzzlebox
