#pragma once

#include "gamecore/maze/generate/lands.h"
#include "widgets/paint/theme.h"

#include <QImage>

namespace puzzlebox::maze {

/// A land's drawing on the Journey's map, in that drawing's units. docs/develop/mazes.md gives the format.
class LandPicture {
public:
    /// What the land takes of the map. The next land lies above it.
    static constexpr QSizeF ground{400, 220};
    /// The drawing overlaps its neighbours, so that no border is straight.
    static constexpr QRectF drawn{0, -40, 400, 280};

    explicit LandPicture(const QString& land);

    /// Where the land's levels lie along its road, from 0.
    QPointF stop(int index) const { return marks_.value(QStringLiteral("stop-%1").arg(index + 1)); }
    /// Where its name goes.
    QPointF sign() const { return marks_.value("sign"); }
    /// All of `drawn`. The last one asked for is kept.
    const QImage& image(int width, const Theme& theme);

private:
    QString svg_;
    QHash<QString, QPointF> marks_;
    QImage image_;
    bool isDusk_ = false;
};

} // namespace puzzlebox::maze
