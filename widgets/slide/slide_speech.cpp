#include "widgets/slide/slide_speech.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/game/slide_game.h"

namespace puzzlebox::slide {

int SlideSpeech::cursor() const {
    return session().gameAs<SlideGame>().board().gap();
}

std::optional<Move> SlideSpeech::moveAt(int cell) const {
    const bool canSlide = !session().gameAs<SlideGame>().board().runFrom(cell).empty();
    return canSlide ? std::optional(pushOf(cell)) : std::nullopt;
}

QString SlideSpeech::describe(int cell) const {
    const Board& tiles = session().gameAs<SlideGame>().board();
    if (cell != tiles.gap())
        return (tiles.isHome(cell) ? SlideText::tr("Tile %1, home") : SlideText::tr("Tile %1"))
                   .arg(tiles.tileAt(cell)) +
               ". " + whereIs(cell);
    QStringList parts{SlideText::tr("Gap"), whereIs(cell)};
    for (const auto& [step, words] : {std::pair(Point{0, -1}, SlideText::tr("%1 above")),
                                      std::pair(Point{1, 0}, SlideText::tr("%1 on the right")),
                                      std::pair(Point{0, 1}, SlideText::tr("%1 below")),
                                      std::pair(Point{-1, 0}, SlideText::tr("%1 on the left"))})
        if (const Point next = tiles.size().pointOf(cell) + step; tiles.size().contains(next))
            parts << words.arg(tiles.tileAt(tiles.size().cellAt(next)));
    return parts.join(". ");
}

} // namespace puzzlebox::slide
