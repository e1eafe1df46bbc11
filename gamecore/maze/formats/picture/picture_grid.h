#pragma once

#include "gamecore/maze/formats/picture/rhythm.h"

namespace puzzlebox::maze::scan {

/// Where each block of a maze lies in its picture. Rows and columns are bands of wall and floor in turn,
/// or equal squares.
class PictureGrid {
public:
    /// Nothing if the drawing's edges stray too far from the rhythms.
    static std::optional<PictureGrid> of(const Drawing& drawing, const std::array<Rhythm, 2>& rhythms);

    Size size() const {
        return {static_cast<int>(edges_[0].size()) - 1, static_cast<int>(edges_[1].size()) - 1};
    }
    /// Then the outermost bands are walls. Thicker walls are judged as blocks, posts and all.
    bool hasThinWalls() const;
    /// Whether all blocks are about the same size, as they must be where there are no posts.
    bool isEven() const;
    /// In the flat plane.
    QRectF boxOf(Point block) const;
    const Slant& slant() const { return slant_; }

private:
    PictureGrid(const Drawing& drawing, const std::array<Rhythm, 2>& rhythms);

    /// How far curled paper or a lens has moved a place from where the rhythms put it.
    QPointF driftAt(QPointF flat) const;
    template <typename Visit>
    void forEachKnotAround(QPointF flat, Visit visit) const;
    void measureDrift(const Edges& edges);
    void placeBands(const Edges& edges, int axis);
    bool explains(const Edges& edges, int axis) const;

    Slant slant_;
    QRectF box_;
    std::array<Rhythm, 2> rhythms_;
    Size knots_;
    std::vector<QPointF> drifts_; ///< By knot. Empty if there is no drift.
    std::array<std::vector<double>, 2> edges_;
};

} // namespace puzzlebox::maze::scan
