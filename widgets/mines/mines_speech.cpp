#include "widgets/mines/mines_speech.h"

#include "gamecore/base/text.h"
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

} // namespace

MinesSpeech::MinesSpeech(MinesBoardView& board, Session& session)
    : BoardSpeech(board, session), mines_(board) {}

int MinesSpeech::cursor() const {
    return mines_.cursorCell();
}

std::optional<Move> MinesSpeech::moveAt(int cell) const {
    const bool isOpen = session().gameAs<MinesGame>().field().isOpen(cell);
    return moveOf(isOpen ? Action::Chord : Action::Open, cell);
}

QString MinesSpeech::describe(int cell) const {
    return wordsFor(mines_.faces().of(cell)) + ". " + whereIs(cell);
}

} // namespace puzzlebox::mines
