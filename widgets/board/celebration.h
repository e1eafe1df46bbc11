#pragma once

#include <QImage>
#include <QVariantAnimation>

class QPainter;

namespace puzzlebox {

struct Theme;

/// A burst of paper over a won board, and a picture that pops up in it. Both are gone when it ends.
class Celebration : public QVariantAnimation {
public:
    Celebration();

    /// `art` names the picture, and may be empty.
    void begin(const QString& art);
    /// Paints nothing unless it is running.
    void paint(QPainter& painter, const QRectF& area, const Theme& theme);

private:
    QString art_;
    QImage picture_;
};

} // namespace puzzlebox
