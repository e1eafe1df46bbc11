#pragma once

#include "app/cli/commands.h"

/// A call with no subcommand, which opens the window.
namespace puzzlebox::cli {

Result<> checkWindowArguments(const Arguments& arguments);
/// Needs a QApplication, and returns when the window is closed.
Exit runWindow(const Arguments& arguments, const QString& language);

} // namespace puzzlebox::cli
