#pragma once

#include "widgets/paint/maze/play_painter.h"

#include <QVariantAnimation>

namespace puzzlebox::maze {

/// The walkers as they are shown. The game moves at once, and this catches up with it.
class Motion : public QObject {
    Q_OBJECT

public:
    Motion();

    /// Stands still where the game is. The game must outlive this, or the next call.
    void reset(const MazeGame& game);
    /// The player walked through these cells, or leapt where two of them are not joined.
    void walk(const Route& cells, int ms);
    void bump(QPointF direction, int ms);

    bool isGliding() const { return glide_.state() == QAbstractAnimation::Running; }
    QPointF place() const;
    void show(Moment& moment) const;
    /// The boxes on the plane within which the walkers' places move.
    std::vector<QRectF> sweep() const;

signals:
    void moved();

private:
    double share() const { return isGliding() ? glide_.currentValue().toDouble() : 1; }
    /// How many steps along the path the player is shown.
    double progress() const;
    size_t step() const;
    QPointF enemyPlace(size_t enemy) const;
    void showTrail(Band& trail) const;

    const MazeGame* game_ = nullptr;
    Route path_;
    double begunAt_ = 0;
    bool leaps_ = false;
    Pose pose_;
    std::vector<QPointF> enemiesFrom_;
    int beat_ = 0;
    QPointF bumpDirection_;
    QVariantAnimation glide_;
    QVariantAnimation bump_;
};

} // namespace puzzlebox::maze
