#pragma once

#include "gamecore/maze/game/journey_progress.h"
#include "gamecore/maze/generate/spec.h"

#include <QAbstractButton>

namespace puzzlebox {
class Preferences;
}

namespace puzzlebox::maze {

/// One level on the Journey's map: what it brings, its number, and its stars or the player's character.
class JourneyStop : public QAbstractButton {
public:
    /// What it covers around its place on the road, in the units of the lands' drawings.
    static constexpr QRectF room{-38, -46, 76, 80};

    JourneyStop(int level, const JourneyProgress& progress, const Preferences& preferences, QWidget* parent);

private:
    void describe();
    double unit() const { return width() / room.width(); }
    QPointF middle() const { return -room.topLeft() * unit(); }
    bool hitButton(const QPoint& point) const override;
    void paintEvent(QPaintEvent* event) override;
    void paintDisc(QPainter& painter, double radius) const;
    void paintThings(QPainter& painter, double radius) const;

    int level_;
    int stars_;
    bool isNext_;
    const Preferences& preferences_;
    Spec spec_;
};

/// Words on a rounded ground, which keeps them readable over any drawing.
void paintMapTag(QPainter& painter, QPointF middle, const QString& words, const QColor& ground,
                 const QColor& ink);

} // namespace puzzlebox::maze
