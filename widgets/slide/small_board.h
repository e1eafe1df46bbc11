#pragma once

#include "gamecore/slide/model/board.h"

#include <QWidget>
#include <optional>

namespace puzzlebox::slide {

/// A board that is only looked at, in plain numbers. Tiles that are home are filled in.
class SmallBoard final : public QWidget {
public:
    SmallBoard();

    const std::optional<Board>& board() const { return board_; }
    void setBoard(std::optional<Board> board);
    QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;

    std::optional<Board> board_;
};

} // namespace puzzlebox::slide
