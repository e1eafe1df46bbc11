#pragma once

class QMenuBar;
class QString;
class QWidget;

namespace puzzlebox {

class Game;
class GameModule;
class Preferences;

/// How to play each game, every shortcut in the menus, and where games are kept.
/// `shown` is the game of `first` that is on screen, if one is.
void showHelp(const QMenuBar& menus, const GameModule& first, const Game* shown, Preferences& preferences,
              const QString& storePath);
void showAbout(QWidget& parent);

} // namespace puzzlebox
