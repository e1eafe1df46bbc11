#pragma once

#include <QAction>
#include <functional>

namespace puzzlebox {

/// `icon` names a drawing in `art/icons`, which its button shows; it may be empty.
QAction* makeAction(QObject* owner, const QString& text, const QString& icon = {},
                    const QKeySequence& shortcut = {}, const std::function<void()>& run = {});

void setIconName(QAction* action, const QString& icon);
QString iconName(const QAction* action);

QAction* makeSeparator(QObject* owner);

/// A title from a menu, for use outside it. Chinese menus add their key in brackets, which Qt leaves in.
QString withoutMnemonic(QString title);

} // namespace puzzlebox
