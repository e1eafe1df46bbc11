#include "gamecore/base/text.h"
#include "widgets/board/board_speech.h"
#include "widgets/mines/mines_board_view.h"
#include "widgets/mines/mines_coach.h"

namespace puzzlebox::mines {
namespace {

QString wordsFor(Face face) {
    const auto past = [face](Face first) { return static_cast<int>(face) - static_cast<int>(first); };
    if (face >= Face::FlaggedOdds)
        return MinesText::tr("Flagged, %1% a mine").arg(past(Face::FlaggedOdds));
    if (face >= Face::Odds)
        return MinesText::tr("Covered, %1% a mine").arg(past(Face::Odds));
    switch (face) {
    case Face::Blank: return MinesText::tr("Empty");
    case Face::Covered:
    case Face::Hovered: return MinesText::tr("Covered");
    case Face::Start: return MinesText::tr("Covered, the safe start");
    case Face::Flag: return MinesText::tr("Flagged");
    case Face::Question: return MinesText::tr("Question mark");
    case Face::Mine: return MinesText::tr("Mine");
    case Face::Exploded: return MinesText::tr("Exploded mine");
    case Face::WrongFlag: return MinesText::tr("Wrong flag");
    default: return QString::number(past(Face::Blank));
    }
}

/// What the page on show says of a cell that the board shows as `face`.
QString wordsFor(Face face, int cell, const Explanation& page) {
    const std::array<std::pair<const std::vector<int>*, QString>, 10> marks{
        {{&page.ringed, HintText::tr("Ringed")},
         {&page.boxed, HintText::tr("Boxed")},
         {&page.shaded, HintText::tr("Yellow")},
         {&page.striped, HintText::tr("Striped")},
         {&page.supposedMines, HintText::tr("Assumed to be a mine")},
         {&page.supposedSafe, HintText::tr("Assumed to be safe")},
         {&page.foundMines, HintText::tr("Certainly a mine")},
         {&page.mined, HintText::tr("Certainly a mine")},
         {&page.foundSafe, HintText::tr("Certainly safe")},
         {&page.safe, HintText::tr("Certainly safe")}}};
    QString words = wordsFor(face);
    if (face == Face::Exploded)
        return words;
    for (const auto& [cells, mark] : marks)
        if (std::ranges::count(*cells, cell) > 0)
            words += ". " + mark;
    return words;
}

class MinesSpeech final : public BoardSpeech {
public:
    explicit MinesSpeech(MinesBoardView& view) : BoardSpeech(view), view_(view) {}

private:
    int cursor() const override { return view_.cursorCell(); }

    std::optional<Move> moveAt(int cell) const override {
        return moveOf(view_.game().field().isOpen(cell) ? Action::Chord : Action::Open, cell);
    }

    QString describe(int cell) const override {
        return wordsFor(view_.faces().of(cell), cell, view_.coach().lit()) + ". " + whereIs(cell);
    }

    const MinesBoardView& view_;
};

} // namespace

void addSpeech(MinesBoardView& view) {
    new MinesSpeech(view);
}

} // namespace puzzlebox::mines
