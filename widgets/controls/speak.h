#pragma once

class QAccessibleInterface;
class QString;
class QWidget;

namespace puzzlebox {

/// Has a screen reader say the words now, as news from `source`, unless they were the last that it said.
void speak(QWidget& source, const QString& words);

/// Has it say the name of what has the focus, because that has changed.
void speakNewName(QAccessibleInterface& focused);

} // namespace puzzlebox
