#pragma once

#include "gamecore/play/game.h"
#include "gamecore/slide/model/board.h"

namespace puzzlebox::slide {

/// The only move: push the tile in `cell`, and any between it and the gap.
constexpr Move pushOf(int cell) {
    return {0, cell};
}

class SlideGame final : public Game {
public:
    /// `picture` is as picture.h describes.
    SlideGame(const Board& start, QString picture);

    const Board& start() const { return start_; }
    const Board& board() const { return board_; }
    const QString& picture() const { return picture_; }

    QJsonObject puzzle() const override;
    GamePtr restarted() const override { return std::make_unique<SlideGame>(start_, picture_); }
    GamePtr copy() const override { return std::make_unique<SlideGame>(*this); }
    Size size() const override { return board_.size(); }
    Status status() const override { return board_.isSolved() ? Status::Won : Status::Playing; }
    std::optional<Change> play(Move move) override;
    Change takeBack() override;

private:
    Change push(int cell);

    Board start_;
    Board board_;
    QString picture_;
    std::vector<int> earlierGaps_;
};

} // namespace puzzlebox::slide
