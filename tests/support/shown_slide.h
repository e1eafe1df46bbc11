#pragma once

#include "gamecore/slide/slide_rules.h"
#include "tests/support/shown_view.h"
#include "widgets/slide/slide_board_view.h"
#include "widgets/slide/slide_view.h"

#include <QAbstractButton>
#include <QLabel>

namespace puzzlebox::testing {

struct ShownSlide : ShownView<slide::SlideView> {
    explicit ShownSlide(const slide::Board& board, const QString& picture = "farm");

    slide::SlideBoardView& board() const { return static_cast<slide::SlideBoardView&>(view.board()); }
    const slide::Board& tiles() const { return session.gameAs<slide::SlideGame>().board(); }
    int steps() const { return session.history().steps(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void click(Point cell) const;

    bool says(const QString& words) const;

    const ResultText& resultText() const { return view.findChild<ResultCard*>()->resultText(); }

    /// What is on screen in a cell, once the tiles are cut.
    QImage look(Point cell) const;
};

} // namespace puzzlebox::testing
