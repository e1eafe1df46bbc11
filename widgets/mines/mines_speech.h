#pragma once

#include "widgets/board/board_speech.h"

namespace puzzlebox::mines {

class MinesBoardView;

class MinesSpeech final : public BoardSpeech {
public:
    MinesSpeech(MinesBoardView& board, Session& session);

private:
    int cursor() const override;
    std::optional<Move> moveAt(int cell) const override;
    QString describe(int cell) const override;

    const MinesBoardView& mines_;
};

} // namespace puzzlebox::mines
