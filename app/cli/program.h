#pragma once

namespace puzzlebox::cli {

/// Runs a subcommand or the window, and returns the exit status.
int runProgram(int argc, char** argv);

} // namespace puzzlebox::cli
