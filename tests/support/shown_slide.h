#pragma once

#include "gamecore/slide/slide_rules.h"
#include "tests/support/shown_view.h"
#include "widgets/slide/slide_board_view.h"
#include "widgets/slide/slide_view.h"

#include <QAbstractButton>
#include <QLabel>

namespace puzzlebox::testing {

struct ShownSlide : ShownView<slide::SlideView> {
    explicit ShownSlide(const slide::Board& board, const QString& picture = "farm")
        : ShownView({&slide::rules(),
                     {{}, board.size()},
                     Origin::Fresh,
                     History(std::make_unique<slide::SlideGame>(board, picture))}) {
        // The window's menus do this, which is what makes the shortcuts work.
        view.addActions(view.commands().help);
    }

    slide::SlideBoardView& board() const { return static_cast<slide::SlideBoardView&>(view.board()); }
    const slide::Board& tiles() const { return session.gameAs<slide::SlideGame>().board(); }
    int steps() const { return session.history().steps(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(view.windowHandle(), key, modifiers);
    }
    void click(Point cell) const {
        QTest::mouseClick(view.windowHandle(), Qt::LeftButton, {}, centreOf(cell));
    }

    /// False if no such button is on show.
    bool clickButton(const QString& text) const {
        for (QAbstractButton* button : view.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                return true;
            }
        }
        return false;
    }

    bool says(const QString& words) const {
        return std::ranges::any_of(view.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }

    const ResultText& resultText() const { return view.findChild<ResultCard*>()->resultText(); }

    /// What is on screen in a cell, once the tiles are cut.
    QImage look(Point cell) const {
        board().grab();
        if (!QTest::qWaitFor([this] { return board().hasSharpTiles(); }))
            qFatal("The tiles were not cut.");
        return board().grab({at(cell.x, cell.y), at(cell.x + 1, cell.y + 1) - QPoint(1, 1)}).toImage();
    }
};

} // namespace puzzlebox::testing
