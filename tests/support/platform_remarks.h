#pragma once

namespace puzzlebox::testing {

/// The offscreen platform remarks on each thing that it cannot do, such as raising a window. Call this once.
void dropPlatformRemarks();

} // namespace puzzlebox::testing
