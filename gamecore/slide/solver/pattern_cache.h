#pragma once

#include "gamecore/slide/solver/patterns.h"

#include <QString>

namespace puzzlebox::slide {

/// Fills the tables from their file in `folder`. If that is missing or fails its checksum, builds them and
/// stores them where it can. An empty `folder` means no file. False only if the job was cancelled.
bool loadOrBuild(Patterns& patterns, const QString& folder, const Job& job);

} // namespace puzzlebox::slide
