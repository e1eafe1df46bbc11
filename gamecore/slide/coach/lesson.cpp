#include "gamecore/slide/coach/lesson.h"

#include "gamecore/base/text.h"

namespace puzzlebox::slide {
namespace {

QString explainPair(const Aim& aim) {
    switch (aim.kind) {
    case Aim::Kind::Park:
        if (aim.inColumn && aim.inFringe)
            return SlideText::tr("The last two of the column finish the fringe together. First park %1 at "
                                 "the bottom, where %2 belongs.");
        return aim.inColumn
                   ? SlideText::tr("The last two rows go in by columns, two tiles at a time. First park "
                                   "%1 at the bottom, where %2 belongs.")
                   : SlideText::tr("The last two of a row go in together. First park %1 in the corner, "
                                   "where %2 belongs.");
    case Aim::Kind::Follow:
        return aim.inColumn ? SlideText::tr("Leave %2 parked, and bring %1 to its right.")
                            : SlideText::tr("Leave %2 parked, and bring %1 just below it.");
    case Aim::Kind::Untangle:
        return aim.inColumn
                   ? SlideText::tr("%1 is shut in behind %2. Take both round until %1 is to the right of %2.")
                   : SlideText::tr("%1 is shut in behind %2. Take both round until %1 is below %2.");
    default:
        return aim.tile < aim.partner
                   ? SlideText::tr("Bring the gap round to the home of %1. Slide %1 in, and %2 follows.")
                   : SlideText::tr("%2 is home, and %1 follows it in.");
    }
}

} // namespace

QString describeStep(const Board& board, int cell) {
    const Point way = board.size().pointOf(board.gap()) - board.size().pointOf(cell);
    const int tile = board.tileAt(cell);
    if (way.x != 0)
        return (way.x < 0 ? SlideText::tr("Slide %1 left.") : SlideText::tr("Slide %1 right.")).arg(tile);
    return (way.y < 0 ? SlideText::tr("Slide %1 up.") : SlideText::tr("Slide %1 down.")).arg(tile);
}

QString explain(const Aim& aim) {
    switch (aim.kind) {
    case Aim::Kind::Shortcut: return {};
    case Aim::Kind::Place:
        if (aim.inFringe)
            return (aim.inColumn ? SlideText::tr("The row is done, so work down its left column. Bring the "
                                                 "gap in front of %1, and slide it until it is home.")
                                 : SlideText::tr("A fringe is the top row, then the left column. Bring the "
                                                 "gap in front of %1, and slide it until it is home."))
                .arg(aim.tile);
        return SlideText::tr(
                   "Tile %1 is next. Bring the gap in front of it, slide it forward, and repeat until "
                   "it is home.")
            .arg(aim.tile);
    case Aim::Kind::Circle:
        return SlideText::tr("Three tiles are left. Take them round in a circle until they are home.");
    default: return explainPair(aim).arg(aim.tile).arg(aim.partner);
    }
}

} // namespace puzzlebox::slide
