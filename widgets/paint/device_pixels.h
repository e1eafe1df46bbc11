#pragma once

#include <QPainter>

namespace puzzlebox {

/// While it lives, the painter counts in the device's own pixels.
/// On a screen scaled by a fraction, pictures placed in any other unit leave seams between them.
class DevicePixels {
public:
    explicit DevicePixels(QPainter& painter) : painter_(painter), toDevice_(painter.deviceTransform()) {
        painter.save();
        painter.setTransform(toDevice_.inverted(), true);
    }
    ~DevicePixels() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(DevicePixels)

    /// The pixel at a point given in the painter's usual units.
    QPoint at(QPointF point) const { return toDevice_.map(point).toPoint(); }

private:
    QPainter& painter_;
    QTransform toDevice_;
};

} // namespace puzzlebox
