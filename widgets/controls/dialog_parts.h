#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace puzzlebox {

/// Close, alone.
QDialogButtonBox* makeCloseButton(QDialog& dialog);
/// Cancel and, if it has a title, the default button, which accepts.
QDialogButtonBox* makeDialogButtons(QDialog& dialog, const QString& acceptTitle = {});

/// As large as that, where the screen has room.
void resizeOnScreen(QDialog& dialog, QSize size);

/// It is not seen unless its content is too tall for it.
QScrollArea* makeScroller(QWidget* content);

} // namespace puzzlebox
