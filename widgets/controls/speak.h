#pragma once

class QString;
class QWidget;

namespace puzzlebox {

/// Has a screen reader say the words now, as news from `source`, unless they were the last that it said.
void speak(QWidget& source, const QString& words);

} // namespace puzzlebox
