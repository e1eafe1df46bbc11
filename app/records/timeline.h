#pragma once

#include "gamecore/play/remark.h"

#include <QSlider>

namespace puzzlebox {

/// A review's slider, with a mark to click for each remark. Wasted clicks are many, so they hang below it.
class Timeline final : public QSlider {
    Q_OBJECT

public:
    struct Mark {
        int position = 0;
        Remark::Kind kind = Remark::Kind::Mistake;
        QString text;
    };

    explicit Timeline(int length);

    void setMarks(std::vector<Mark> marks);
    /// The mark that is drawn large.
    void setOpened(std::optional<size_t> mark);
    QPointF placeOf(size_t mark) const;

signals:
    void markClicked(size_t mark);

private:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    double xOf(int position) const;
    std::optional<size_t> markAt(QPointF point) const;

    std::vector<Mark> marks_;
    std::optional<size_t> opened_;
};

} // namespace puzzlebox
