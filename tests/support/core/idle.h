#pragma once

class QObject;

// A test proves that nothing more happens by showing that nothing is left to happen.
namespace puzzlebox::testing {

/// Returns once every job has handed in its answer and no event is waiting. It waits for no timer.
void waitUntilIdle();

/// Whether any QTimer among the object's descendants is yet to fire.
bool hasRunningTimer(const QObject& object);

} // namespace puzzlebox::testing
