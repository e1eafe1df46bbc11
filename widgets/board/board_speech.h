#pragma once

#include "widgets/board/board_view.h"

namespace puzzlebox {

/// What a screen reader is told about a board. Making one, as the board's child, is all that it takes.
class BoardSpeech : public QObject {
    Q_OBJECT

public:
    explicit BoardSpeech(BoardView& board);

    /// The cells numbered below this can be explored. With none, only the cursor's cell is offered.
    virtual int explorableCells() const;
    /// The cell that has the focus while the board does.
    virtual int cursor() const = 0;
    /// Where the cell is in the board widget.
    virtual QRectF placeOf(int cell) const;
    /// What a press on the cell plays, if anything.
    virtual std::optional<Move> moveAt(int /*cell*/) const { return {}; }

    BoardView& board() const { return board_; }
    Session& session() const { return session_; }
    /// What the cell shows, unless the game is paused.
    QString nameOf(int cell) const;
    /// The board's size and how the game stands.
    QString summary() const;

protected:
    virtual QString describe(int cell) const = 0;
    /// "Row 2, column 3", counted from 1.
    QString whereIs(int cell) const;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void announce();

    BoardView& board_;
    Session& session_;
    int announcedCell_ = -1;
    QString announcedName_;
};

} // namespace puzzlebox
