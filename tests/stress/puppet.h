#pragma once

namespace puzzlebox::testing {

/// Holds the data folder, the player's name and a seed, as a JSON array.
inline constexpr auto puppetVariable = "PUZZLEBOX_TEST_PUPPET";

/// In a process that an OtherWindow started, this opens the app and never returns. It reads one order a line,
/// prints its frames, and ends each order with a line of "=" and any refusal.
void becomePuppetIfAsked();

} // namespace puzzlebox::testing
