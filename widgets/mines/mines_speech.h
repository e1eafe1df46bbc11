#pragma once

#include "widgets/board/board_speech.h"

namespace puzzlebox {

class MinesBoard;

class MinesSpeech final : public BoardSpeech {
public:
    MinesSpeech(MinesBoard& board, Session& session);

private:
    int cursor() const override;
    std::optional<Move> moveAt(int cell) const override;
    QString describe(int cell) const override;

    const MinesBoard& mines_;
};

} // namespace puzzlebox
