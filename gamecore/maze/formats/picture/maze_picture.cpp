// A picture is taken as it is and then in even light, with dark walls and then with light ones. Each time,
// its most intricate strokes are tried in turn as the walls of a maze.
#include "gamecore/base/text.h"
#include "gamecore/maze/formats/blocks.h"
#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/maze/formats/picture/reading.h"

#include <set>

namespace puzzlebox::maze {
namespace scan {
namespace {

constexpr size_t mostSeeds = 4;

QRect boxOf(const Tracing& tracing) {
    QRect box;
    for (const QPointF corner : tracing.corners)
        box |= QRect(corner.toPoint(), QSize(1, 1));
    return box;
}

/// Between the walls of a light maze on a dark ground lies what may pass for a smaller, dark one. The ground
/// around it may also pass for the outer wall of a larger one.
bool isBetter(const Reading& later, const Reading& earlier) {
    const Size size = later.tracing.size;
    if (size == earlier.tracing.size)
        return later.tracing.doubts.size() < earlier.tracing.doubts.size();
    if (later.hasThinWalls && !earlier.hasThinWalls && boxOf(later.tracing).contains(boxOf(earlier.tracing)))
        return true;
    if (earlier.hasOpenRing && earlier.tracing.size == Size{size.columns + 1, size.rows + 1})
        return true;
    return !later.hasOpenRing &&
           size == Size{earlier.tracing.size.columns + 1, earlier.tracing.size.rows + 1};
}

class MazeSearch {
public:
    /// Looks for a maze in one way of seeing the picture.
    void look(const Inks& inks) {
        std::optional<Reading> found = readStrokes(inks);
        if (!found)
            return;
        if (!best_ || isBetter(*found, *best_))
            best_ = std::move(found);
    }

    bool hasFound() const { return best_.has_value(); }
    bool hasDoubts() const { return best_ && !best_->tracing.doubts.empty(); }
    bool mayBeNegative(const Inks& inks) const {
        const QPointF corner = best_->tracing.corners.front();
        return inks.isWall(0) && !best_->hasThinWalls &&
               (best_->hasOpenRing ||
                corner.x() * 2 * best_->tracing.size.columns > boxOf(best_->tracing).width());
    }

    Finding finding() && {
        if (best_ && !hasSeveral_) {
            Imported imported = *importedOf(std::move(best_->maze));
            imported.tracing = std::move(best_->tracing);
            return imported;
        }
        const QString reason = hasSeveral_
                                   ? FileText::tr("It holds more than one. Crop it to the one that you want.")
                                   : nearest_.reason;
        if (reason.isEmpty())
            return std::nullopt;
        return Error{FileText::tr("The picture cannot be read as a maze. %1").arg(reason)};
    }

private:
    std::optional<Reading> readStrokes(const Inks& inks) {
        const std::vector<Stroke> strokes = strokesOf(inks);
        std::optional<Reading> first;

        QRect taken;
        std::set<std::set<const Stroke*>> tried;
        for (const Stroke& seed : std::span(strokes).first(std::min(strokes.size(), mostSeeds))) {
            // A letter of a caption can look like a tiny maze.
            if (seed.runs.size() * 6 < strokes.front().runs.size() ||
                std::min(seed.box.width(), seed.box.height()) < 3 || taken.contains(seed.box.center()))
                continue;
            for (const Drawing& drawing : drawingsAround(seed, strokes, inks)) {
                if (!tried.emplace(drawing.strokes.begin(), drawing.strokes.end()).second)
                    continue;
                auto found = readDrawing(inks, drawing);
                if (const auto* refusal = std::get_if<Refusal>(&found)) {
                    note(*refusal, inks, drawing);
                    continue;
                }
                auto& reading = std::get<Reading>(found);
                const QRect box = boxOf(reading.tracing);
                if (first) {
                    hasSeveral_ = hasSeveral_ || !box.intersects(taken);
                } else {
                    first = std::move(reading);
                    taken = box;
                }
                break;
            }
        }
        return first;
    }

    /// Only what is a line drawing is spoken of as a maze.
    void note(const Refusal& refusal, const Inks& inks, const Drawing& drawing) {
        const bool isIntricate =
            drawing.box.width() > 3 * drawing.edges.spacing && drawing.box.width() * 5 > inks.size().columns;
        if (refusal.progress > nearest_.progress && inks.isPlain() && isIntricate)
            nearest_ = refusal;
    }

    std::optional<Reading> best_;
    Refusal nearest_;
    bool hasSeveral_ = false;
};

} // namespace
} // namespace scan

Finding readMazePicture(const Bitmap& picture) {
    using namespace scan;
    if (std::min(picture.size.columns, picture.size.rows) < 5)
        return std::nullopt;
    MazeSearch search;
    bool isEvenlyLit = false;
    if (auto inks = Inks::of(shadesOf(picture)); inks && inks->isPlain()) {
        isEvenlyLit = inks->isEvenlyLit();
        search.look(*inks);
        if (!search.hasFound() || search.mayBeNegative(*inks)) {
            inks->invert();
            search.look(*inks);
        }
    }
    if (!search.hasFound() || (search.hasDoubts() && !isEvenlyLit))
        if (const auto inks = Inks::of(evenlyLit(picture, Ground::Light)))
            search.look(*inks);
    if (!search.hasFound() && !isEvenlyLit)
        if (auto inks = Inks::of(evenlyLit(picture, Ground::Dark))) {
            inks->invert();
            search.look(*inks);
        }
    return std::move(search).finding();
}

} // namespace puzzlebox::maze
