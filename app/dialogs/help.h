#pragma once

class QMenuBar;
class QString;
class QWidget;

namespace puzzlebox {

class GamePage;

/// How to play the game, every shortcut in the menus, and where games are kept.
void showHelp(GamePage& game, const QMenuBar& menus, const QString& storePath);
void showAbout(QWidget& parent);

} // namespace puzzlebox
