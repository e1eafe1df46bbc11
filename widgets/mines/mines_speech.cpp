#include "gamecore/base/text.h"
#include "widgets/board/board_speech.h"
#include "widgets/mines/mines_board_view.h"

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
    case Face::ProvedSafe: return MinesText::tr("Covered, certainly safe");
    case Face::ProvedMine: return MinesText::tr("Covered, certainly a mine");
    case Face::Mine: return MinesText::tr("Mine");
    case Face::Exploded: return MinesText::tr("Exploded mine");
    case Face::WrongFlag: return MinesText::tr("Wrong flag");
    default: return QString::number(past(Face::Blank));
    }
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
        return wordsFor(view_.faces().of(cell)) + ". " + whereIs(cell);
    }

    const MinesBoardView& view_;
};

} // namespace

void addSpeech(MinesBoardView& view) {
    new MinesSpeech(view);
}

} // namespace puzzlebox::mines
