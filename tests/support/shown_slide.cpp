#include "tests/support/shown_slide.h"

namespace puzzlebox::testing {

ShownSlide::ShownSlide(const slide::Board& board, const QString& picture)
    : ShownView({&slide::rules(),
                 {{}, board.size()},
                 Origin::Fresh,
                 History(std::make_unique<slide::SlideGame>(board, picture))}) {
    // The window's menus do this, which is what makes the shortcuts work.
    view.addActions(view.commands().help);
}

void ShownSlide::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(view.windowHandle(), key, modifiers);
}

void ShownSlide::click(Point cell) const {
    QTest::mouseClick(view.windowHandle(), Qt::LeftButton, {}, centreOf(cell));
}

bool ShownSlide::says(const QString& words) const {
    return std::ranges::any_of(view.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(words);
    });
}

QImage ShownSlide::look(Point cell) const {
    board().grab();
    if (!QTest::qWaitFor([this] { return board().hasSharpTiles(); }))
        qFatal("The tiles were not cut.");
    return board().grab({at(cell.x, cell.y), at(cell.x + 1, cell.y + 1) - QPoint(1, 1)}).toImage();
}

} // namespace puzzlebox::testing
