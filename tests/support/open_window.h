#pragma once

#include "app/files/game_files.h"
#include "app/window/application.h"
#include "tests/support/dragged_file.h"
#include "tests/support/stored_games.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/notice.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QTest>

namespace puzzlebox::testing {

/// The visible labels.
QString wordsOn(const QWidget& widget);

/// The visible button with those words or that name for a screen reader, or null.
QAbstractButton* buttonOn(const QWidget& widget, const QString& name, const QString& description = {});

/// Opens the window on that game, if there is one.
Opening openingWith(std::optional<Playthrough> game);

/// The whole app on a data folder, as the command line puts it together, but quicker to try a failed write
/// again.
struct OpenWindow {
    explicit OpenWindow(const QString& dataDir, std::optional<Playthrough> game = {},
                        Store::Timing timing = {.retryMs = 20});

    void activate();

    /// It waits for a game that is on its way.
    GamePage& page() const;
    Session& session() const { return page().session(); }
    BoardView& board() const { return page().view().board(); }
    GameId gameId() const { return page().recorder().entry().id; }

    /// Through the window, so that shortcuts and the focus decide where it goes.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    static QAction* find(const QList<QAction*>& actions, const QString& title);
    /// Triggers the menu bar's entry with that title.
    void choose(const QString& title) const;
    /// Clicks the button with those words, once it is in sight.
    void click(const QString& words) const;
    void paste(const QString& text) const;
    void drop(const QString& path);
    /// Plays the game on the board to its end, by mouse.
    void win() const;

    QStringList notices() const;

    Application application;
    Player& player = application.player();
    Store& store = player.store();
    Preferences& preferences = application.preferences();
    MainWindow& window = application.window();

private:
    void waitForGame() const;
};

} // namespace puzzlebox::testing
