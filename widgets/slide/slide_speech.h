#pragma once

#include "widgets/board/board_speech.h"

namespace puzzlebox::slide {

/// The focus is on the gap, whose name lists the tiles that can slide into it.
class SlideSpeech final : public BoardSpeech {
public:
    using BoardSpeech::BoardSpeech;

private:
    int cursor() const override;
    std::optional<Move> moveAt(int cell) const override;
    QString describe(int cell) const override;
};

} // namespace puzzlebox::slide
