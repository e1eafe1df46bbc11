#pragma once

#include <QLineF>
#include <QRect>
#include <cstdint>
#include <span>
#include <vector>

class QColor;
class QPainter;

namespace puzzlebox::maze {

/// How much of each device pixel in a rectangle is inked, from 0 to 255.
///
/// QPainter takes microseconds for each smooth line, and a frame can hold a hundred thousand walls.
/// Here shapes merge by taking the greater coverage, so that overlaps never show, and the colour is
/// applied once at the end.
class Coverage {
public:
    explicit Coverage(const QRect& bounds);

    const QRect& bounds() const { return bounds_; }
    /// The pixels of a row, from the left of the bounds. Sixteen more on each side may be written.
    std::uint8_t* row(int y) { return pixels_.data() + offsetOf(y); }
    const std::uint8_t* row(int y) const { return pixels_.data() + offsetOf(y); }

    /// Every point within `radius` of the line.
    void addLine(const QLineF& line, double radius);
    /// The same with blunt ends, several times faster, for lines a few pixels long.
    void addDash(const QLineF& line, double radius);
    void addBox(const QRect& box);
    /// In each row, all between the edges that cross it. It is not smoothed.
    void addConvex(std::span<const QLineF> edges);
    void addStamp(const Coverage& stamp, QPoint shift);

    void paint(QPainter& painter, const QColor& colour) const;

private:
    /// Stamps are merged this many pixels at a time, so each row has this much to spare on each side.
    static constexpr int chunk = 16;

    bool hasInk(const QRect& part) const;
    std::ptrdiff_t offsetOf(int y) const { return (y - bounds_.top()) * stride_ + chunk; }

    QRect bounds_;
    std::ptrdiff_t stride_;
    std::vector<std::uint8_t> pixels_;
};

} // namespace puzzlebox::maze
