#pragma once

#include "gamecore/base/grid.h"

#include <QImage>
#include <memory>

class QPainter;

namespace puzzlebox::slide {

/// A puzzle's picture as it is printed. Any thread may use it.
class PaperPicture {
public:
    /// `picture` is as picture.h describes. A photo is cut to the board's proportions.
    PaperPicture(QString picture, Size board, bool inColour);

    /// The same one for all who ask while it lives. So a book holds its photo once, and so does its PDF,
    /// where Qt embeds an image only the first time that it is drawn.
    static std::shared_ptr<const PaperPicture> shared(const QString& picture, Size board, bool inColour);

    bool isNumbers() const;
    /// It covers `box`, and is cut off at its edges.
    void paint(QPainter& painter, const QRectF& box) const;

private:
    QString picture_;
    Size board_;
    bool inColour_;
    QImage photo_;
};

} // namespace puzzlebox::slide
