#pragma once

#include "app/cli/commands.h"

/// A call with no subcommand, which opens the window.
namespace puzzlebox::cli {

Failure checkWindowCall(const Call& call);
/// Needs a QApplication, and returns when the window is closed.
Exit runWindow(const Call& call, const QString& language);

} // namespace puzzlebox::cli
