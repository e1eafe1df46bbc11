#include "widgets/mines/mines_speech.h"

#include "gamecore/base/text.h"
#include "widgets/mines/mines_board_view.h"

namespace puzzlebox::mines {
namespace {

QString wordsFor(Face face) {
    const auto past = [face](Face first) { return static_cast<int>(face) - static_cast<int>(first); };
    if (face >= Face::FlaggedOdds)
        return Text::tr("Flagged, %1% a mine").arg(past(Face::FlaggedOdds));
    if (face >= Face::Odds)
        return Text::tr("Covered, %1% a mine").arg(past(Face::Odds));
    switch (face) {
    case Face::Blank: return Text::tr("Empty");
    case Face::Covered:
    case Face::Hovered: return Text::tr("Covered");
    case Face::Start: return Text::tr("Covered, the safe start");
    case Face::Flag: return Text::tr("Flagged");
    case Face::Question: return Text::tr("Question mark");
    case Face::ProvedSafe: return Text::tr("Covered, certainly safe");
    case Face::ProvedMine: return Text::tr("Covered, certainly a mine");
    case Face::Mine: return Text::tr("Mine");
    case Face::Exploded: return Text::tr("Exploded mine");
    case Face::WrongFlag: return Text::tr("Wrong flag");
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
