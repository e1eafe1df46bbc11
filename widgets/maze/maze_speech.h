#pragma once

#include "widgets/board/board_speech.h"

namespace puzzlebox::maze {

class MazeBoardView;

/// Tells only of the player's own cell: the open ways, and what lies one step along each.
class MazeSpeech final : public BoardSpeech {
public:
    MazeSpeech(MazeBoardView& board, Session& session);

private:
    int explorableCells() const override { return 0; }
    int cursor() const override;
    QRectF placeOf(int cell) const override;
    QString describe(int cell) const override;

    const MazeBoardView& maze_;
};

} // namespace puzzlebox::maze
