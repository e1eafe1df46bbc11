#pragma once

class QMenuBar;
class QString;
class QWidget;

namespace puzzlebox {

class Workspace;

/// How to play each game, every shortcut in the menus, and where games are kept.
void showHelp(Workspace& workspace, const QMenuBar& menus, const QString& storePath);
void showAbout(QWidget& parent);

} // namespace puzzlebox
