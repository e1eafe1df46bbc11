#pragma once

#include "app/files/game_files.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "tests/support/dragged_file.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/notice.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QTest>

namespace puzzlebox::testing {

/// The visible labels.
inline QString wordsOn(const QWidget& widget) {
    QStringList words;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        if (label->isVisible())
            words << label->text();
    return words.join(' ');
}

/// The whole app on a data folder, as the command line puts it together.
struct OpenWindow {
    explicit OpenWindow(const QString& dataDir, std::optional<Playthrough> game = {})
        : preferences(dataDir + "/settings.ini"), store(dataDir),
          window(store, styled(preferences), {nullptr, std::move(game)}) {
        window.show();
        activate();
    }

    static Preferences& styled(Preferences& preferences) {
        setUpAppearance(preferences);
        return preferences;
    }

    void activate() {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not become active.");
    }

    GamePage& page() const { return window.workspace().game(); }
    Session& session() const { return page().session(); }
    BoardView& board() const { return page().view().board(); }

    /// Through the window, so that shortcuts and the focus decide where it goes.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    static QAction* find(const QList<QAction*>& actions, const QString& title) {
        for (QAction* action : actions) {
            QAction* found = action->menu() != nullptr ? find(action->menu()->actions(), title) : nullptr;
            if (found != nullptr || action->text().remove('&') == title)
                return found != nullptr ? found : action;
        }
        return nullptr;
    }

    /// Triggers the menu bar's entry with that title.
    void choose(const QString& title) const {
        QAction* action = find(window.menuBar()->actions(), title);
        if (action == nullptr || !action->isEnabled())
            qFatal("The menus do not offer “%s”.", qPrintable(title));
        action->trigger();
    }

    void drop(const QString& path) {
        const DraggedFile file(path);
        file.enter(&window);
        file.drop(&window);
    }

    QStringList notices() const {
        QStringList texts;
        for (const Notice* notice : window.findChildren<Notice*>())
            if (notice->isVisible())
                texts << notice->text();
        return texts;
    }

    Preferences preferences;
    Store store;
    MainWindow window;
};

} // namespace puzzlebox::testing
