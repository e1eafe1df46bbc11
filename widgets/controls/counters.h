#pragma once

#include <QWidget>
#include <cstdint>
#include <vector>

namespace puzzlebox {

/// A number with its caption.
struct Counter {
    QString caption;
    QString value;

    friend bool operator==(const Counter&, const Counter&) = default;
};

/// "1:05", or "1:01:05" past an hour, with up to three decimals. It never rounds up.
QString clockText(std::int64_t ms, int decimals = 0);

/// Counters side by side. Every digit takes the same room, so a running clock does not jitter.
class Counters : public QWidget {
public:
    /// `scale` is the size of the numbers against ordinary text.
    explicit Counters(double scale, QWidget* parent = nullptr);

    const std::vector<Counter>& counters() const { return counters_; }
    void setCounters(std::vector<Counter> counters);
    /// Lets the counters flow onto more rows where one is too narrow.
    void setWrapping(bool wrapping);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int advanceOf(QChar character) const;
    int widthOf(const QString& value) const;
    int rowHeight() const;
    std::vector<int> columnWidths(size_t columns) const;
    std::vector<QRect> arrange(int width) const;

    QFont captionFont_;
    int digitWidth_ = 0;
    std::vector<Counter> counters_;
    std::vector<int> captionWidths_;
    std::vector<int> widths_;
};

} // namespace puzzlebox
