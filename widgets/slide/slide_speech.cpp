#include "gamecore/base/text.h"
#include "gamecore/slide/game/slide_game.h"
#include "widgets/board/board_speech.h"
#include "widgets/slide/slide_board_view.h"

namespace puzzlebox::slide {
namespace {

/// The focus is on the gap, whose name lists the tiles that can slide into it.
class SlideSpeech final : public BoardSpeech {
public:
    explicit SlideSpeech(SlideBoardView& view) : BoardSpeech(view), view_(view) {}

private:
    int cursor() const override { return view_.game().board().gap(); }

    std::optional<Move> moveAt(int cell) const override {
        return view_.game().board().runFrom(cell).empty() ? std::nullopt : std::optional(pushOf(cell));
    }

    QString describe(int cell) const override {
        const Board& tiles = view_.game().board();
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

    const SlideBoardView& view_;
};

} // namespace

void addSpeech(SlideBoardView& view) {
    new SlideSpeech(view);
}

} // namespace puzzlebox::slide
