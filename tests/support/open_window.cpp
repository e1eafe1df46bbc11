#include "tests/support/open_window.h"

#include "tests/support/autoplayer.h"

#include <QAbstractButton>
#include <QClipboard>

namespace puzzlebox::testing {

QString wordsOn(const QWidget& widget) {
    QStringList words;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        if (label->isVisible())
            words << label->text();
    return words.join(' ');
}

QAbstractButton* buttonOn(const QWidget& widget, const QString& name, const QString& description) {
    for (QAbstractButton* button : widget.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->window() == widget.window() &&
            (button->accessibleName() == name || button->text().remove('&') == name) &&
            (description.isEmpty() || button->accessibleDescription() == description))
            return button;
    return nullptr;
}

Opening openingWith(std::optional<Playthrough> game) {
    if (!game)
        return {};
    const auto kept = std::make_shared<const Playthrough>(std::move(*game));
    return {.make = [kept](const Job&) { return kept->copy(); }};
}

OpenWindow::OpenWindow(const QString& dataDir, std::optional<Playthrough> game, Store::Timing timing)
    : application(dataDir, "en", openingWith(std::move(game)), timing) {
    activate();
    waitForGame();
}

void OpenWindow::activate() {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active.");
}

void OpenWindow::waitForGame() const {
    if (!QTest::qWaitFor([this] { return !window.workspace().isWaiting(); }, 60'000))
        qFatal("The game did not arrive.");
}

GamePage& OpenWindow::page() const {
    waitForGame();
    return window.workspace().game();
}

void OpenWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    waitForGame();
}

QAction* OpenWindow::find(const QList<QAction*>& actions, const QString& title) {
    for (QAction* action : actions) {
        QAction* found = action->menu() != nullptr ? find(action->menu()->actions(), title) : nullptr;
        if (found != nullptr || action->text().remove('&') == title)
            return found != nullptr ? found : action;
    }
    return nullptr;
}

void OpenWindow::choose(const QString& title) const {
    QAction* action = find(window.menuBar()->actions(), title);
    if (action == nullptr || !action->isEnabled())
        qFatal("The menus do not offer “%s”.", qPrintable(title));
    action->trigger();
    waitForGame();
}

void OpenWindow::click(const QString& words) const {
    QAbstractButton* found = nullptr;
    const auto isInSight = [&] {
        for (auto* button : window.findChildren<QAbstractButton*>())
            found = button->isVisible() && button->text() == words ? button : found;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(isInSight, 60'000))
        qFatal("No button says “%s”.", qPrintable(words));
    QTest::mouseClick(found, Qt::LeftButton);
    waitForGame();
}

void OpenWindow::paste(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

void OpenWindow::drop(const QString& path) {
    const DraggedFile file(path);
    file.enter(&window);
    file.drop(&window);
}

void OpenWindow::win() const {
    for (Autoplayer hands(1); hands.play(board());) {
    }
    QCOMPARE(session().game().status(), Status::Won);
}

QStringList OpenWindow::notices() const {
    QStringList texts;
    for (const Notice* notice : window.findChildren<Notice*>())
        if (notice->isVisible())
            texts << notice->text();
    return texts;
}

} // namespace puzzlebox::testing
