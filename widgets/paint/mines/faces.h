#pragma once

#include "gamecore/mines/mines_game.h"
#include "widgets/paint/theme.h"

#include <QRectF>

class QPainter;

namespace puzzlebox {

/// Every way that a cell can look. The first nine are an open cell's numbers.
enum class Face : std::uint8_t {
    Blank,
    Covered = 9,
    Hovered,
    Start,
    Flag,
    Question,
    Mine,
    Exploded,
    WrongFlag
};
constexpr int faceCount = static_cast<int>(Face::WrongFlag) + 1;

/// How each cell of a game looks.
class Faces {
public:
    explicit Faces(const mines::MinesGame& game, bool withSolution = false);

    Size size() const { return field_.size(); }
    Face of(int cell) const;

private:
    const mines::Field& field_;
    Status status_;
    bool withSolution_;
    int markedStart_;
};

/// Paints over the whole of `cell`, the gap around it included.
void paintFace(QPainter& painter, Face face, const QRectF& cell, const Theme& theme);

/// The rounded square inside a cell's gap, and its corner radius.
QRectF faceRect(const QRectF& cell);
double faceRadius(const QRectF& cell);

} // namespace puzzlebox
