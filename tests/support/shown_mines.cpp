#include "tests/support/shown_mines.h"

namespace puzzlebox::testing {

Playthrough minesBoard(const QString& rows, QJsonObject rest) {
    rest["layout"] = QJsonArray::fromStringList(rows.split(' '));
    GamePtr game = *mines::rules().load(rest);
    const Recipe recipe = mines::rules().recipeOf(*game);
    return {&mines::rules(), recipe, Origin::File, History(std::move(game))};
}

void ShownMines::press(Point cell, Qt::MouseButton button) {
    QTest::mousePress(view.windowHandle(), button, {}, inWindow(cell));
}

void ShownMines::release(Point cell, Qt::MouseButton button) {
    QTest::mouseRelease(view.windowHandle(), button, {}, inWindow(cell));
}

void ShownMines::click(Point cell, Qt::MouseButton button) {
    press(cell, button);
    release(cell, button);
}

QString ShownMines::words() const {
    QStringList texts;
    for (const QLabel* label : view.findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    return texts.join('\n');
}

} // namespace puzzlebox::testing
