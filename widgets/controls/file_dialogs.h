#pragma once

#include <QStringList>
#include <functional>

class QWidget;

/// File dialogs that return at once and open in the folder last used.
namespace puzzlebox {

class Preferences;
using PathChosen = std::function<void(const QString& path)>;

void askForFile(QWidget& parent, Preferences& preferences, const QString& title, const QStringList& filters,
                const PathChosen& chosen);

void askForFolder(QWidget& parent, Preferences& preferences, const QString& title, const PathChosen& chosen);

/// A name typed without an extension gets that of the suggested `name`.
void askWhereToSave(QWidget& parent, Preferences& preferences, const QString& title, const QString& filter,
                    const QString& name, const PathChosen& chosen);

} // namespace puzzlebox
