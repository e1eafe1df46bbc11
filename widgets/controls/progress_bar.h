#pragma once

#include <QProgressBar>

namespace puzzlebox {

/// A slim bar with no words.
QProgressBar* makeProgressBar();
/// From 0 to 1.
void setShare(QProgressBar& bar, double share);

} // namespace puzzlebox
