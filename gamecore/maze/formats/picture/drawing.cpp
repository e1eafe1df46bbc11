// The way through a maze cuts its walls in two, and each loop cuts off an island. Those strokes reach into
// each other's boxes, unless the way is straight: then the other half lies a corridor's width away.
#include "gamecore/maze/formats/picture/drawing.h"

namespace puzzlebox::maze::scan {
namespace {

/// Visits enough of a stroke's outline, in the flat plane, to tell where it lies.
template <typename Visit>
void traceStroke(const Stroke& stroke, const Slant& slant, Visit visit) {
    for (const PixelRun& run : stroke.runs) {
        visit(slant.flatOf(QPointF(run.from, run.y)));
        visit(slant.flatOf(QPointF(run.end, run.y + 1)));
    }
}

QRectF flatBox(const Stroke& stroke, const Slant& slant) {
    if (slant.isUpright())
        return stroke.box;
    QPointF least(1e9, 1e9);
    QPointF most = -least;
    traceStroke(stroke, slant, [&](QPointF at) {
        least = {std::min(least.x(), at.x()), std::min(least.y(), at.y())};
        most = {std::max(most.x(), at.x()), std::max(most.y(), at.y())};
    });
    return {least, most};
}

bool reachesInto(const Stroke& stroke, const Slant& slant, const QRectF& box) {
    bool reaches = false;
    traceStroke(stroke, slant, [&](QPointF at) { reaches = reaches || box.contains(at); });
    return reaches;
}

class Gathering {
public:
    Gathering(const Stroke& seed, const std::vector<Stroke>& strokes, const Slant& slant)
        : taken{&seed}, box(flatBox(seed, slant)), slant_(slant) {
        for (const Stroke& stroke : strokes)
            if (&stroke != &seed)
                others_.emplace_back(&stroke, flatBox(stroke, slant));
    }

    /// Takes the strokes of that length that come within `reach`, but for a frame. False if there is none.
    bool take(double reach, double length) {
        const QMarginsF margins(reach, reach, reach, reach);
        return 0 < std::erase_if(others_, [&](const auto& other) {
                   const auto& [stroke, its] = other;
                   const bool isFrame = its.marginsRemoved(margins / 4).contains(box);
                   if (std::max(its.width(), its.height()) < length || isFrame ||
                       !its.intersects(box + margins) || !reachesInto(*stroke, slant_, box + margins))
                       return false;
                   taken.push_back(stroke);
                   box |= its;
                   return true;
               });
    }

    std::vector<const Stroke*> taken;
    QRectF box;

private:
    const Slant& slant_;
    std::vector<std::pair<const Stroke*, QRectF>> others_;
};

Drawing drawingOf(const std::vector<const Stroke*>& strokes, const Inks& inks) {
    Edges edges(inks, strokes);
    const Slant slant(edges);
    QRectF box;
    for (const Stroke* stroke : strokes)
        box |= flatBox(*stroke, slant);
    return {strokes, std::move(edges), slant, box};
}

} // namespace

std::vector<Drawing> drawingsAround(const Stroke& seed, const std::vector<Stroke>& strokes,
                                    const Inks& inks) {
    const Drawing alone = drawingOf({&seed}, inks);
    const double spacing = alone.edges.spacing;
    Gathering gathering(seed, strokes, alone.slant);
    const auto takeOverlapping = [&] {
        for (int round = 0; round < 4; ++round)
            if (!gathering.take(spacing / 10, 0.9 * spacing))
                break;
        return gathering.taken.size() == 1 ? alone : drawingOf(gathering.taken, inks);
    };
    std::vector<Drawing> drawings;
    drawings.push_back(takeOverlapping());
    if (gathering.take(1.3 * spacing, 0.7 * std::min(gathering.box.width(), gathering.box.height()))) {
        drawings.insert(drawings.begin(), takeOverlapping());
        drawings.front().hasOutlier = true;
    }
    return drawings;
}

} // namespace puzzlebox::maze::scan
