#pragma once

class QMenuBar;
class QString;
class QWidget;

namespace puzzlebox {

class GameModule;
class Preferences;

/// How to play each game, every shortcut in the menus, and where games are kept.
void showHelp(const QMenuBar& menus, const GameModule& first, Preferences& preferences,
              const QString& storePath);
void showAbout(QWidget& parent);

} // namespace puzzlebox
