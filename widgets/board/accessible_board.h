#pragma once

class QAccessibleInterface;
class QObject;
class QString;

namespace puzzlebox {

/// A QAccessible factory for any board that has a BoardSpeech. Its children are the board's cells.
QAccessibleInterface* makeAccessibleBoard(const QString& className, QObject* object);

} // namespace puzzlebox
